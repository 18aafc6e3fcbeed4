#include "net/relay/tables/directory.h"

#include "core/table/quick_play.h"
#include "core/table/view.h"
#include "net/invite/invite.h"
#include "net/runtime/strings.h"

namespace diamond {
namespace {

using namespace std::chrono_literals;

/// A table that has had nobody for this long no longer counts against the address that opened it.
constexpr auto IdleAfter = 1h;
/// Long enough for its chat, its passes and its absences to have run their course.
constexpr auto PutAwayAfter = 10min;
/// A full relay that stores nothing gives up a game that nobody has touched for this long.
constexpr auto ForgottenAfter = 24h;
/// A round takes so few rows at a time that no move waits for it.
constexpr int RowsAtATime = 20;
constexpr auto BetweenRows = 10ms;

constexpr std::chrono::days InvitesLast(14);
constexpr std::chrono::days GamesLast(180);

/// The keys, on all their devices, of those who are racing in a game with other people.
std::vector<GuestKey> contestantsAt(const Table& table) {
    std::vector<GuestKey> keys;
    if (table.phase == Phase::Playing && !table.isSolo())
        for (const Guest& guest : table.guests)
            if (table.isRacing(guest.key))
                std::ranges::copy(guest.allKeys(), std::back_inserter(keys));
    return keys;
}

} // namespace

Directory::Directory(Runtime& runtime, Lobby& lobby, Metrics& metrics, int perAddress, int maxTables,
                     bool keepsGames)
    : m_runtime(runtime), m_lobby(lobby), m_metrics(metrics), m_perAddress(perAddress),
      m_maxTables(maxTables), m_keepsGames(keepsGames) {
    m_tidying.callOnTimeout([this] { putAwayIdle(PutAwayAfter); });
    m_tidying.start(1min);
    m_round.callOnTimeout([this] {
        const bool goesOn = goRound(RowsAtATime);
        m_round.setInterval(goesOn ? BetweenRows : std::chrono::milliseconds(1h));
        m_isFirstRound &= goesOn;
    });
}

std::optional<RelayError> Directory::load(const QString& folder) {
    if (folder.isEmpty())
        return std::nullopt;
    if (std::optional<RelayError> error = m_store.take(folder))
        return error;
    const WallTime today(std::chrono::seconds(m_runtime.clock.date().toSecsSinceEpoch()));
    m_calendarOrigin += m_store.calendar(today).value_or(today) - now();
    m_started = now();
    m_store.noteCalendar(m_started);
    m_census = m_store.census();
    m_round.start(0);
    return std::nullopt;
}

void Directory::close() {
    putAwayIdle(PutAwayAfter);
    for (auto& [code, entry] : m_tables)
        if (entry.runner)
            entry.runner->retire();
}

Runner* Directory::find(const QString& code) {
    if (const auto found = m_tables.find(code); found != m_tables.end() && found->second.runner) {
        found->second.askedFor = now();
        return found->second.runner.get();
    }
    std::optional<Store::Row> row = m_store.read(code);
    if (!row || hasExpired(row->table.phase, row->used))
        return nullptr;
    // A game that is there is never refused, so this only keeps the memory down where it can.
    if (m_running >= m_maxTables)
        makeRoom();
    // Nobody has been here since its last use, as far as this run of the relay can tell.
    for (Guest& guest : row->table.guests)
        guest.goneSince = m_runtime.clock.now() - std::max(now() - std::max(row->used, m_started), 0s);
    m_tables[code].phase = row->table.phase;
    return run(std::move(row->table), row->used);
}

Runner* Directory::findSeat(const std::optional<Options>& rules, const GuestKey& guest,
                            const KnownOptions& knows) const {
    Runner* best = nullptr;
    QuickFit bestFit = QuickFit::None;
    for (const QString& code : m_quick) {
        Runner* runner = m_tables.at(code).runner.get();
        if (const QuickFit fit = quickFit(runner->table(), rules, guest, knows); fit > bestFit) {
            best = runner;
            bestFit = fit;
        }
    }
    return best;
}

Result<Runner*, Reason> Directory::add(Table table, const QHostAddress& opener) {
    if (m_perAddress != 0) {
        const auto [first, last] = std::as_const(m_opened).equal_range(opener);
        const auto stillOpen = [this](const QString& code) { return isOpen(m_tables.at(code)); };
        if (std::count_if(first, last, stillOpen) >= m_perAddress)
            return Reason::TooManyTables;
    }
    if (m_running >= m_maxTables && !makeRoom())
        return Reason::RelayFull;
    QString code = randomCode();
    while (m_tables.contains(code) || m_store.holds(code))
        code = randomCode();
    table.code = code.toStdString();
    m_opened.insert(opener, code);
    m_tables[code].opener = opener;
    ++m_metrics.tablesOpened;
    return run(std::move(table), now());
}

void Directory::remove(const QString& code) {
    const auto found = m_tables.find(code);
    if (found == m_tables.end())
        return;
    m_store.remove(code);
    m_lobby.update(code, std::nullopt);
    m_opened.remove(found->second.opener, code);
    m_quick.remove(code);
    count(found->second.phase, -1);
    if (found->second.runner) {
        --m_running;
        found->second.runner->retire();
        // It may still be in the call that led here.
        QTimer::singleShot(0, this, [kept = std::shared_ptr<Runner>(std::move(found->second.runner))] {});
    }
    m_tables.erase(found);
    Q_EMIT removed();
}

void Directory::putAwayIdle(std::chrono::seconds idleFor) {
    const WallTime time = now();
    std::vector<QString> expired;
    std::vector<QString> done;
    std::vector<std::pair<QString, WallTime>> uses;
    for (auto& [code, entry] : m_tables) {
        const bool attended = entry.runner && entry.runner->hasOutlets();
        entry.used = attended ? time : entry.used;
        if (hasExpired(entry.phase.value_or(Phase::Waiting), entry.used)) {
            expired.push_back(code);
            continue;
        }
        // Expiry is a matter of days, so an hour's use need not be written.
        if (entry.used > entry.usedOnDisk + (attended ? IdleAfter : 0s))
            uses.emplace_back(code, entry.usedOnDisk = entry.used);
        if (entry.runner && !attended && m_store.isOpen() &&
            std::max(entry.used, entry.askedFor) <= time - idleFor) {
            entry.runner.reset();
            --m_running;
            m_quick.remove(code);
        }
        if (!entry.runner && (entry.opener.isNull() || !isOpen(entry)))
            done.push_back(code);
    }
    for (const QString& code : expired)
        remove(code);
    for (const QString& code : done)
        m_opened.remove(m_tables.extract(code).mapped().opener, code);
    m_contests.removeIf(
        [this](QMultiHash<QString, QString>::iterator one) { return !contends(one.key(), one.value()); });
    m_store.touch(uses);
    m_store.noteCalendar(time);
}

bool Directory::goRound(int rows) {
    const std::vector<Store::Label> labels = m_store.labelsAfter(m_roundAt, rows);
    for (const Store::Label& label : labels) {
        if (m_tables.contains(label.code))
            continue;
        if (m_isFirstRound && !m_store.read(label.code)) {
            count(label.phase, -1);
        } else if (hasExpired(label.phase, label.used)) {
            m_store.remove(label.code);
            count(label.phase, -1);
            Q_EMIT removed();
        }
    }
    if (labels.empty()) {
        const bool hadResults = m_store.holdsSharedGames({});
        m_store.removeGamesBefore(now() - GamesLast);
        if (hadResults)
            Q_EMIT removed();
    }
    m_roundAt = labels.empty() ? 0 : labels.back().rowid;
    return !labels.empty();
}

void Directory::count(std::optional<Phase> phase, int change) {
    if (phase)
        m_census[static_cast<std::size_t>(*phase)] += change;
}

Runner* Directory::run(Table table, WallTime used) {
    const QString code = qstring(table.code);
    if (table.quick && table.phase != Phase::Over)
        m_quick.insert(code);
    noteContestants(table);
    Entry& entry = m_tables.at(code);
    entry.runner = std::make_unique<Runner>(
        std::move(table), m_runtime.surroundings,
        Runner::Hooks{std::bind_front(&Directory::save, this), [this, code] { noticeChange(code); }});
    entry.used = entry.usedOnDisk = used;
    entry.askedFor = now();
    ++m_running;
    return entry.runner.get();
}

bool Directory::save(const Table& table, const std::optional<PastGame>& finished) {
    const WallTime time = now();
    if (!m_store.save(table, time, finished)) {
        ++m_metrics.storeFailures;
        return false;
    }
    Entry& entry = m_tables.at(qstring(table.code));
    entry.used = entry.usedOnDisk = time;
    count(std::exchange(entry.phase, table.phase), -1);
    count(table.phase, 1);
    m_metrics.moves += std::max(table.match.ply() - entry.runner->table().match.ply(), 0);
    return true;
}

void Directory::noticeChange(const QString& code) {
    Entry& entry = m_tables.at(code);
    const Table& table = entry.runner->table();
    m_lobby.update(code, lobbyRowOf(table));
    noteContestants(table);
    if (!table.quick || table.phase == Phase::Over)
        m_quick.remove(code);
    // Absences run their course at a table that was only looked at, and that is no use of it.
    if (std::any_of(table.guests.begin(), table.guests.end(), [](const Guest& g) { return !g.missed; }))
        entry.used = now();
    if (table.isAbandoned())
        remove(code);
}

void Directory::noteContestants(const Table& table) {
    const QString code = qstring(table.code);
    for (const GuestKey& key : contestantsAt(table))
        if (!m_contests.contains(qstring(key), code))
            m_contests.insert(qstring(key), code);
}

bool Directory::contends(const QString& key, const QString& code) const {
    const auto found = m_tables.find(code);
    return found != m_tables.end() && found->second.runner &&
           has(contestantsAt(found->second.runner->table()), key.toStdString());
}

bool Directory::isInContest(const GuestKey& key) const {
    return std::ranges::any_of(m_contests.values(qstring(key)),
                               [&](const QString& code) { return contends(qstring(key), code); });
}

QStringList Directory::inPlay() const {
    QStringList codes;
    for (const auto& [code, entry] : m_tables)
        if (entry.runner && entry.phase != Phase::Over && entry.runner->table().anyPlayerConnected())
            codes << code;
    return codes;
}

std::vector<PastGame> Directory::gamesAt(const QString& code, int sinceEpoch) {
    std::vector<PastGame> games = m_store.gamesAt(code, sinceEpoch);
    // A table of an earlier release has its result only in its own row.
    const Runner* runner = find(code);
    if (const std::optional<PastGame> last = runner ? pastGameOf(runner->table()) : std::nullopt;
        last && last->epoch >= sinceEpoch && (games.empty() || games.back().epoch != last->epoch))
        games.push_back(*last);
    return games;
}

bool Directory::isWanted(const QString& code) {
    const bool hasTable = code.isEmpty() ? m_census != std::array<int, 3>{} : find(code) != nullptr;
    return hasTable || m_store.holdsSharedGames(code);
}

bool Directory::hasExpired(Phase phase, WallTime used) const {
    return !(m_keepsGames && phase == Phase::Playing) &&
           used <= now() - (phase == Phase::Waiting ? InvitesLast : GamesLast);
}

bool Directory::isOpen(const Entry& entry) const {
    return entry.phase != Phase::Over &&
           ((entry.runner && entry.runner->hasOutlets()) || entry.used > now() - IdleAfter);
}

/// With a store, nothing is lost by it. Without one the longest unused table goes, but no game in recent use.
bool Directory::makeRoom() {
    if (m_store.isOpen()) {
        putAwayIdle(0s);
        return m_running < m_maxTables;
    }
    const Entry* oldest = nullptr;
    for (const auto& [code, entry] : m_tables) {
        const bool isSpare =
            entry.phase == Phase::Playing ? entry.used <= now() - ForgottenAfter : !isOpen(entry);
        if (isSpare && !entry.runner->hasOutlets() && (!oldest || entry.used < oldest->used))
            oldest = &entry;
    }
    if (oldest)
        remove(qstring(oldest->runner->table().code));
    return oldest != nullptr;
}

} // namespace diamond
