#include "ui/library/scorebook.h"

#include "core/record/players.h"
#include "ui/library/files.h"
#include "ui/library/record_file.h"

#include <QSet>

namespace diamond::ui {
namespace {

/// A seat with an id was taken here. Earlier releases wrote none. An online game's id ends in its table's
/// epoch, and there only the owner's name can tell. Offline, someone without a name counts only if they
/// played alone.
std::vector<Seat> seatsHere(const QString& id, const Record& record, const QString& ownerKey) {
    const std::vector<Player> players = playersOf(record);
    const bool hasIds =
        std::ranges::any_of(players, [](const Player& one) { return !one.persona.id.empty(); });
    const bool isAlone = isSolo(players);
    std::vector<Seat> here;
    for (Seat seat = 0; seat < std::ssize(players); ++seat)
        if (const Player& player = players[seat];
            !player.persona.id.empty() || (id.contains('-') ? !hasIds && nameKey(player.name) == ownerKey
                                                            : isAlone || !player.name.empty()))
            here.push_back(seat);
    return here;
}

/// Of practice, only the id is kept.
GameResult resultOf(const QString& id, const Record& record, const std::vector<Seat>& here,
                    const QDateTime& at) {
    GameResult result =
        isPractice(record) ? GameResult{id.toStdString()} : GameResult::of(id.toStdString(), record, here);
    result.at = at.toMSecsSinceEpoch();
    return result;
}

} // namespace

Scorebook::Scorebook(QString file, const History& history, People& people, const SystemClock& clock)
    : m_file(std::move(file)), m_history(history), m_people(people), m_clock(clock) {
    connect(&people, &People::changed, this, [this] {
        std::vector<std::string> names;
        for (const Person& person : m_people.all())
            names.push_back(person.id + person.name + std::to_string(person.also.size()));
        if (std::exchange(m_names, names) != names)
            m_standings.clear();
    });
    // The History may tell of people who are not known yet.
    connect(this, &Scorebook::loaded, this, &Scorebook::games, Qt::QueuedConnection);
}

Scorebook::~Scorebook() {
    m_isClosing = true;
}

void Scorebook::load() {
    m_standings.clear();
    m_loading =
        std::async(std::launch::async, &Scorebook::readAll, this, nameKey(m_people.all().front().name));
}

ProgressFile Scorebook::readAll(const QString& ownerKey) {
    QString trouble;
    ProgressFile file = ProgressFile::read(m_file, trouble);
    if (!trouble.isEmpty())
        Q_EMIT damaged(trouble);
    QSet<QString> known;
    for (const GameResult& result : file.games)
        known << qstring(result.id);
    for (const QString& path : m_history.paths()) {
        const QString id = m_isClosing ? QString() : gameIdIn(QFileInfo(path).completeBaseName());
        if (m_isClosing || known.contains(id) || History::isAnalysis(path))
            continue;
        if (const Result<Record, QString> record = RecordFile::read(path); record && record->match.isOver()) {
            known << id;
            file.games.push_back(
                resultOf(id, *record, seatsHere(id, *record, ownerKey), QFileInfo(path).lastModified()));
            m_hasUnsaved = true;
        }
    }
    m_version = QFileInfo(m_file).lastModified();
    Q_EMIT loaded();
    return file;
}

bool Scorebook::isReady() const {
    return !m_loading.valid() ||
           m_loading.wait_for(std::chrono::milliseconds(10)) == std::future_status::ready;
}

std::vector<GameResult>& Scorebook::games() {
    if (!m_loading.valid() && m_version != QFileInfo(m_file).lastModified())
        load();
    if (m_loading.valid()) {
        m_contents = m_loading.get();
        for (GameResult& result : m_contents.games)
            m_hasUnsaved |= identify(result);
        // If this fails, the next change says so.
        if (std::exchange(m_hasUnsaved, false) && m_people.keep())
            std::ignore = m_contents.write(m_file);
        m_version = QFileInfo(m_file).lastModified();
    }
    return m_contents.games;
}

bool Scorebook::identify(GameResult& result) {
    bool isNews = false;
    for (SeatResult& seat : result.seats) {
        if (!seat.here || m_people.find(seat.person))
            continue;
        isNews = true;
        if (m_people.wasRemoved(seat.person)) {
            seat = {.place = seat.place};
            continue;
        }
        const Player seated{seat.name, {}, {seat.person}};
        const Person* taker = showsNothing(seat.name) ? &m_people.all().front() : m_people.takerOf(seated);
        seat.person = (taker ? *taker : m_people.admit(seated)).id;
    }
    return isNews;
}

void Scorebook::save() {
    m_standings.clear();
    // An earlier format's solved puzzles must be with their people before they go from here.
    const std::optional<QString> error =
        m_people.keep() ? m_contents.write(m_file) : Files::obstacleTo(m_file + ".copy");
    m_version = QFileInfo(m_file).lastModified();
    if (const bool hadFailed = std::exchange(m_hasFailed, error.has_value()); error && !hadFailed)
        Q_EMIT failed(*error);
}

Standing Scorebook::standingOf(const Person& person) {
    const std::string id = person.id;
    const std::vector<GameResult>& all = games();
    if (const auto known = m_standings.find(id); known != m_standings.end())
        return known->second;
    Standing standing;
    for (GameResult result : all) {
        for (SeatResult& seat : result.seats) {
            // One of the family may have played from their phone.
            if (const Person* known = m_people.at({seat.name, {}, {seat.person}}))
                std::tie(seat.person, seat.name) = std::tie(known->id, known->name);
            else if (seat.person.empty() && !seat.name.empty())
                seat.person = idByName(seat.name);
        }
        standing.add(id, result);
    }
    return m_standings[id] = standing;
}

PerSeat<int> Scorebook::evenHeadStarts(const std::vector<Player>& players, Lineup lineup) {
    games();
    std::vector<Standing> standings;
    std::vector<std::optional<int>> ratings;
    std::vector<std::string> keys;
    for (const Player& player : players) {
        const Person* person = m_people.at(player);
        keys.push_back(person ? person->id : idByName(player.name));
        standings.push_back(person ? standingOf(*person) : Standing());
        ratings.push_back(player.cpu ? ratingOf(*player.cpu) : standings.back().rated());
    }
    PerSeat<int> steps{};
    for (Seat seat = 0; seat < std::ssize(players); ++seat) {
        for (Seat rival = 0; rival < std::ssize(players); ++rival) {
            if (!lineup.areRivals(seat, rival))
                continue;
            const int even =
                evenHeadStart(ratings[seat], ratings[rival], standings[seat].friends[keys[rival]].lead);
            // CPUs get none unless they are given one.
            if (const Seat weaker = even > 0 ? seat : rival; !players[weaker].cpu)
                steps[weaker] = std::max(steps[weaker], std::abs(even));
        }
    }
    return steps;
}

CarriedProgress Scorebook::carriedBy(const Person& person) {
    // Loading may move the people, so the copy comes first.
    const Person own = Person(person);
    return CarriedProgress::of(own, games());
}

void Scorebook::noteGame(const QString& id, const Record& record, const std::vector<Seat>& here) {
    std::vector<GameResult>& all = games();
    GameResult result = resultOf(
        id, record, here.empty() ? seatsHere(id, record, nameKey(m_people.all().front().name)) : here,
        m_clock.date());
    const auto earlier = std::ranges::find(all, result.id, &GameResult::id);
    if (earlier == all.end()) {
        identify(all.emplace_back(std::move(result)));
        return save();
    }
    // Another window of this PC may have sat at the same table. A game that was erased has no seats.
    for (std::size_t seat = 0; seat < std::min(earlier->seats.size(), result.seats.size()); ++seat)
        if (result.seats[seat].here && !earlier->seats[seat].here)
            earlier->seats[seat] = result.seats[seat];
    identify(*earlier);
    save();
}

std::string Scorebook::takeIn(const CarriedProgress& carried) {
    std::vector<GameResult>& all = games();
    // On a new PC, they take the place of its nameless first person.
    const Person first = m_people.all().front();
    const bool isUnused = m_people.all().size() == 1 && first.name.empty() && first.puzzles.empty() &&
                          carriedBy(first).games.empty();
    std::string id = m_people.takeIn(carried.person);
    if (isUnused && id != first.id)
        m_people.merge(first.id, id);
    carried.addTo(all);
    save();
    return id;
}

void Scorebook::erase(const Person& person) {
    const Person gone = Person(person);
    for (GameResult& result : games()) {
        for (SeatResult& seat : result.seats)
            if (gone.answersTo(seat.person))
                seat = {.place = seat.place};
        if (std::ranges::none_of(result.seats, &SeatResult::here))
            result.seats.clear();
    }
    save();
    m_people.remove(gone.id);
}

} // namespace diamond::ui
