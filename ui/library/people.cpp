#include "ui/library/people.h"

#include "core/base/json.h"
#include "ui/library/files.h"
#include "ui/library/former_people.h"

#include <QFileInfo>
#include <QUuid>

namespace diamond::ui {
namespace {

struct PeopleFile {
    static constexpr int Format = 1;
    int format = Format;
    std::vector<Person> people;
    std::vector<std::string> erased = {};
    void fields(auto& f) { f.required("format", format).required("people", people).sparse("erased", erased); }
};

std::string newPersonId() {
    return QUuid::createUuid().toString(QUuid::Id128).right(16).toStdString();
}

/// `wanted` if it is free, or else the next one that is.
int faceOtherThan(const std::vector<int>& taken, int wanted) {
    for (int step = 0; step < FaceCount; ++step)
        if (!has(taken, (wanted + step) % FaceCount))
            return (wanted + step) % FaceCount;
    return wanted;
}

} // namespace

QString nameKey(std::string_view name) {
    constexpr auto Form = QString::NormalizationForm_KC;
    // Qt folds letter by letter, so the upper case comes first: it turns ß into SS.
    return qstring(cleanText(name)).normalized(Form).toUpper().toCaseFolded().normalized(Form).simplified();
}

std::string idByName(std::string_view name) {
    return '@' + nameKey(name).toStdString();
}

bool isSolo(const std::vector<Player>& players) {
    return std::ranges::count(players, std::optional<Rung>(), &Player::cpu) == 1;
}

People::People(const Settings& settings) : m_settings(settings), m_file(settings.folder() + "/people.json") {
    read();
    const Person* former = named(formerPlayer(settings).toStdString());
    m_inFront = settings.get(setting::LastPerson).toStdString();
    if (m_inFront.empty() && former)
        m_inFront = former->id;
}

void People::read() {
    const auto take = [this](const QByteArray& bytes) {
        PeopleFile file;
        const bool isWhole = json::fill(json::parse(bytes.toStdString()), file) && !file.people.empty();
        m_isNewer = file.format > PeopleFile::Format;
        if (isWhole) {
            m_erased = file.erased;
            m_people.clear();
            std::ranges::transform(file.people, std::back_inserter(m_people), &Person::checked);
        }
        return isWhole || m_isNewer;
    };
    m_trouble = Files::readOrItsCopy(m_file, take,
                                     tr("Everyone's games still count, but the solved puzzles are lost."));
    m_version = QFileInfo(m_file).lastModified();
    if (m_people.empty())
        m_people = formerPeople(m_settings, m_trouble);
    for (Person& person : m_people) {
        if (!person.id.empty())
            continue;
        person.id = newPersonId();
        // Or friends who have chosen none would all look alike.
        if (person.name.empty())
            person.face = static_cast<int>(qHash(qstring(person.id)) % FaceCount);
    }
}

std::optional<QString> People::write() {
    if (m_isNewer)
        return tr("A newer version of the game keeps your progress. Update to add to it.");
    std::optional<QString> error =
        Files::writeWithCopy(m_file, QByteArray::fromStdString(json::textOf(
                                         json::write(PeopleFile{.people = m_people, .erased = m_erased}))));
    m_version = QFileInfo(m_file).lastModified();
    return error;
}

bool People::keep() {
    return QFileInfo::exists(m_file) || !write();
}

void People::change(const std::function<void()>& how) {
    const std::vector<Person> before = m_people;
    if (m_version != QFileInfo(m_file).lastModified())
        read();
    how();
    if (m_people == before)
        return;
    const std::optional<QString> error = write();
    if (const bool hadFailed = std::exchange(m_hasFailed, error.has_value()); error && !hadFailed)
        Q_EMIT failed(*error);
    Q_EMIT changed();
}

const Person* People::find(const std::string& id) const {
    const auto found =
        std::ranges::find_if(m_people, [&](const Person& person) { return person.answersTo(id); });
    return found == m_people.end() ? nullptr : &*found;
}

const Person* People::named(std::string_view name) const {
    const auto found =
        std::ranges::find(m_people, nameKey(name), [](const Person& person) { return nameKey(person.name); });
    return found == m_people.end() || name.empty() ? nullptr : &*found;
}

const Person* People::at(const Player& player) const {
    const Person* known = find(player.persona.id);
    return player.cpu ? nullptr : known ? known : named(player.name);
}

const Person* People::takerOf(const Player& seated) const {
    const Person* former =
        seated.persona.id.empty() && !seated.name.empty() ? find(idByName(seated.name)) : nullptr;
    return former ? former : at(seated);
}

int People::freeFace() const {
    std::vector<int> taken;
    std::ranges::transform(m_people, std::back_inserter(taken), &Person::face);
    return faceOtherThan(taken, 0);
}

/// They begin with the language and text size that are on show.
Person People::newcomer() const {
    return {.id = newPersonId(), .language = inFront().language, .textSize = inFront().textSize};
}

const Person& People::admit(const Player& player) {
    if (const Person* known = at(player))
        return *known;
    Person person = newcomer();
    person.id = player.persona.id.empty() ? person.id : player.persona.id;
    person.name = player.name;
    person.face = player.persona.faceFor(player.name);
    // Another PC may have added them to the file meanwhile.
    change([&] {
        if (!at(player))
            m_people.push_back(person.checked());
    });
    return at(player) ? *at(player) : m_people.back();
}

std::vector<Player> People::cast(std::vector<Player> players) const {
    std::vector<int> taken;
    // Or a child would take a nameless seat for their own. A large family has no faces to spare.
    if (std::ssize(m_people) + std::ssize(players) <= FaceCount)
        std::ranges::transform(m_people, std::back_inserter(taken), &Person::face);
    for (Player& player : players) {
        if (const Person* person = at(player))
            player = {person->name, {}, person->persona()};
        if (player.persona.face)
            taken.push_back(*player.persona.face);
    }
    for (Player& player : players)
        if (!player.cpu && !player.persona.face)
            player.persona.face =
                taken.emplace_back(faceOtherThan(taken, player.persona.faceFor(player.name)));
    return players;
}

void People::edit(const std::string& id, const std::function<void(Person&)>& change) {
    this->change([&] {
        for (Person& person : m_people)
            if (person.answersTo(id))
                change(person);
    });
}

std::string People::takeIn(const Person& person) {
    std::string id;
    change([&] {
        // Two people here may have been merged on the other device.
        const auto isThem = [&](const Person& own) {
            return own.answersTo(person.id) || std::ranges::any_of(person.also, [&](const std::string& some) {
                       return !some.starts_with('@') && own.answersTo(some);
                   });
        };
        auto heir = std::ranges::find_if(m_people, isThem);
        if (const Person* namesake = named(person.name); heir == m_people.end() && namesake)
            heir = std::ranges::find(m_people, namesake->id, &Person::id);
        if (heir == m_people.end())
            heir = m_people.insert(heir, person);
        id = heir->id;
        for (const Person& own : m_people)
            if (own.id != id && isThem(own))
                heir->absorb(own);
        heir->absorb(person);
        std::erase_if(m_people, [&](const Person& own) { return own.id != id && isThem(own); });
    });
    return id;
}

void People::merge(const std::string& gone, const std::string& heir) {
    change([&] {
        const auto from = std::ranges::find(m_people, gone, &Person::id);
        const auto into = std::ranges::find(m_people, heir, &Person::id);
        if (from == m_people.end() || into == m_people.end() || from == into)
            return;
        into->absorb(*from);
        m_people.erase(from);
    });
}

void People::remove(const std::string& id) {
    change([&] {
        if (const Person* gone = find(id)) {
            m_erased.push_back(gone->id);
            std::ranges::copy_if(gone->also, std::back_inserter(m_erased),
                                 [](const std::string& some) { return !some.starts_with('@'); });
        }
        if (m_people.size() == 1)
            m_people.push_back(newcomer());
        std::erase_if(m_people, [&](const Person& person) { return person.id == id; });
    });
}

const Person& People::inFront() const {
    const Person* person = find(m_inFront);
    return person ? *person : m_people.front();
}

void People::bringToFront(const std::string& id) {
    if (std::exchange(m_inFront, id) != id)
        Q_EMIT changed();
}

} // namespace diamond::ui
