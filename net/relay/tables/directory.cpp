#include "net/relay/tables/directory.h"

#include "net/protocol/invite.h"
#include "net/table/quick_play.h"
#include "net/table/view.h"

namespace diamond {
namespace {

/// A table that has had nobody for this long no longer counts against the address that opened it.
constexpr auto IdleAfter = std::chrono::hours(1);

std::chrono::days lifetimeOf(Phase phase) {
    return std::chrono::days(phase == Phase::Playing ? 30 : 1);
}

} // namespace

Directory::Directory(Lobby& lobby, Metrics& metrics, int perAddress, int maxTables, Clock clock)
    : m_lobby(lobby), m_metrics(metrics), m_perAddress(perAddress), m_maxTables(maxTables),
      m_clock(std::move(clock)) {
    m_sweep.callOnTimeout([this] { sweep(); });
    m_sweep.start(std::chrono::hours(1));
}

WallTime Directory::systemTime() {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

std::optional<RelayError> Directory::load(const QString& folder) {
    if (folder.isEmpty())
        return std::nullopt;
    Result<std::vector<Store::Row>, RelayError> rows = m_store.open(folder);
    if (!rows)
        return rows.error();
    for (Store::Row& row : *rows)
        run(std::move(row.table), row.used, {});
    sweep();
    return std::nullopt;
}

void Directory::close() {
    sweep();
    m_tables.clear();
    m_quick.clear();
}

TableRunner* Directory::find(const QString& code) const {
    const auto found = m_tables.find(code);
    return found == m_tables.end() ? nullptr : found->second.runner.get();
}

TableRunner* Directory::findSeat(const std::optional<Options>& rules, const GuestKey& guest,
                                 const KnownOptions& knows) const {
    TableRunner* best = nullptr;
    QuickFit bestFit = QuickFit::None;
    for (const QString& code : m_quick) {
        TableRunner* runner = find(code);
        if (const QuickFit fit = quickFit(runner->table(), rules, guest, knows); fit > bestFit) {
            best = runner;
            bestFit = fit;
        }
    }
    return best;
}

Result<TableRunner*, Reason> Directory::add(Table table, const QHostAddress& opener) {
    if (m_perAddress != 0) {
        const auto [first, last] = std::as_const(m_opened).equal_range(opener);
        const auto stillOpen = [this](const QString& code) { return isOpen(m_tables.at(code)); };
        if (std::count_if(first, last, stillOpen) >= m_perAddress)
            return Reason::TooManyTables;
    }
    if (std::ssize(m_tables) >= m_maxTables && !makeRoom())
        return Reason::RelayFull;
    do
        table.code = randomCode();
    while (m_tables.contains(table.code));
    m_opened.insert(opener, table.code);
    ++m_metrics.tablesOpened;
    return run(std::move(table), m_clock(), opener);
}

void Directory::remove(const QString& code) {
    const auto found = m_tables.find(code);
    if (found == m_tables.end())
        return;
    m_store.remove(code);
    m_lobby.update(code, std::nullopt);
    m_opened.remove(found->second.opener, code);
    m_quick.remove(code);
    m_tables.erase(found);
}

void Directory::sweep() {
    const WallTime now = m_clock();
    std::vector<QString> expired;
    std::vector<std::pair<QString, WallTime>> uses;
    for (auto& [code, entry] : m_tables) {
        const Table& table = entry.runner->table();
        if (entry.runner->hasOutlets())
            entry.used = now;
        if (table.isAbandoned() || entry.used <= now - lifetimeOf(table.phase))
            expired.push_back(code);
        else if (std::exchange(entry.usedOnDisk, entry.used) != entry.used)
            uses.emplace_back(code, entry.used);
    }
    for (const QString& code : expired)
        remove(code);
    m_store.touch(uses);
}

std::array<int, 3> Directory::census() const {
    std::array<int, 3> counts{};
    for (const auto& [code, entry] : m_tables)
        ++counts[static_cast<std::size_t>(entry.runner->table().phase)];
    return counts;
}

TableRunner* Directory::run(Table table, WallTime used, const QHostAddress& opener) {
    const QString code = table.code;
    if (table.quick && table.phase != Phase::Over)
        m_quick.insert(code);
    Entry& entry = m_tables[code] = {
        std::make_unique<TableRunner>(std::move(table), m_cpus, [this](const Table& t) { return save(t); }),
        opener, used, used};
    QObject::connect(entry.runner.get(), &TableRunner::changed, [this, code] { noticeChange(code); });
    return entry.runner.get();
}

bool Directory::save(const Table& table) {
    const WallTime now = m_clock();
    if (!m_store.save(table, now)) {
        ++m_metrics.storeFailures;
        return false;
    }
    Entry& entry = m_tables.at(table.code);
    entry.used = entry.usedOnDisk = now;
    m_metrics.moves += std::max(table.match.ply() - entry.runner->table().match.ply(), 0);
    return true;
}

void Directory::noticeChange(const QString& code) {
    Entry& entry = m_tables.at(code);
    const Table& table = entry.runner->table();
    m_lobby.update(code, lobbyRowOf(table));
    if (!table.quick || table.phase == Phase::Over)
        m_quick.remove(code);
    // Resumed guests are marked away after half a minute, and that is no use of the table.
    if (std::any_of(table.guests.begin(), table.guests.end(), [](const Guest& g) { return !g.away; }))
        entry.used = m_clock();
    if (table.isAbandoned()) {
        // The runner is still in the call that says so.
        entry.runner.release()->deleteLater();
        remove(code);
    }
}

bool Directory::isOpen(const Entry& entry) const {
    return entry.runner->table().phase != Phase::Over &&
           (entry.runner->hasOutlets() || entry.used > m_clock() - IdleAfter);
}

/// Lets the longest unused table go early, but never a game in progress.
bool Directory::makeRoom() {
    const Entry* oldest = nullptr;
    for (const auto& [code, entry] : m_tables)
        if ((!oldest || entry.used < oldest->used) && entry.runner->table().phase != Phase::Playing &&
            !entry.runner->hasOutlets() && !isOpen(entry))
            oldest = &entry;
    if (oldest)
        remove(QString(oldest->runner->table().code));
    return oldest != nullptr;
}

} // namespace diamond
