#include "ui/library/former_people.h"

#include "ui/library/people.h"
#include "ui/library/progress_file.h"

namespace diamond::ui {
namespace {

const Setting<QString> OwnersName{"name"};
const Setting<QString> FormerWhoPlays{"whoPlays"};
const Setting<QString> FormerLanguage{"language"};
const Setting<bool> FormerEasyKana{"easyKana"};
const Setting<int> FormerTextSize{"textSize", 100};
const Setting<bool> FormerLessonSeen{"lessonSeen"};
const Setting<QString> FormerLessonPlace{"lessonPlace"};
/// Each entry is a colour's digit and then a name.
const Setting<QStringList> FormerColours{"colours"};

/// All of them had these in common.
Person withSharedChoices(const Settings& settings) {
    const QString language = settings.get(FormerLanguage);
    const QString place = settings.get(FormerLessonPlace);
    const bool isMidway = !place.isEmpty() && place != "end";
    return {.language = language == "ja" && settings.get(FormerEasyKana) ? "ja-Hrkt"
                        : language == "system"                           ? ""
                                                                         : language.toStdString(),
            .textSize = settings.get(FormerTextSize),
            .lesson = isMidway                         ? place.toStdString()
                      : settings.get(FormerLessonSeen) ? Person::LessonDone
                                                       : ""};
}

} // namespace

std::vector<Person> formerPeople(const Settings& settings, QString& trouble) {
    std::vector<Person> people;
    // What was done without a name is the owner's.
    const auto personNamed = [&](const std::string& name) -> Person& {
        for (Person& known : people)
            if (showsNothing(name) || nameKey(known.name) == nameKey(name))
                return known;
        Person person = withSharedChoices(settings);
        person.name = name;
        person.face = Persona().faceFor(name);
        // Their unfinished games know them only by this name.
        person.also = {idByName(name)};
        return people.emplace_back(person.checked());
    };
    personNamed(settings.get(OwnersName).toStdString());
    personNamed(formerPlayer(settings).toStdString());
    QString damage;
    const ProgressFile progress = ProgressFile::read(settings.folder() + "/progress.json", damage);
    trouble = damage.isEmpty() ? trouble : damage;
    for (const GameResult& game : progress.format == 1 ? progress.games : std::vector<GameResult>())
        for (const SeatResult& seat : game.seats)
            if (seat.here)
                personNamed(seat.name);
    for (const ProgressFile::Solved& solved : progress.solved)
        for (const std::string& puzzle : solved.puzzles)
            personNamed(solved.person).puzzles[puzzle].stars = MostStars;
    for (const QString& entry : settings.get(FormerColours))
        if (const int colour = entry.left(1).toInt(); colour < std::ssize(AllColours))
            personNamed(entry.mid(1).toStdString()).colour = colour;
    return people;
}

QString formerPlayer(const Settings& settings) {
    return settings.get(FormerWhoPlays);
}

} // namespace diamond::ui
