#include "ui/library/games.h"

#include "ui/kit/error_words.h"
#include "ui/library/files.h"

#include <QSet>

namespace diamond::ui {
namespace {

constexpr int ReadAtOnce = 24;

/// In UTC, which is quick to compare.
QDateTime versionOf(const QFileInfo& file) {
    return file.lastModified().toUTC();
}

} // namespace

Games::Games(const QString& folder, const History& history, const SystemClock& clock)
    : m_folder(folder), m_history(history), m_clock(clock) {
    Files::makePrivateFolder(folder);
    m_reading.setInterval(std::chrono::milliseconds(10));
    m_reading.callOnTimeout(this, [this] { readSome(ReadAtOnce); });
}

void Games::reload() {
    std::multimap<qint64, QFileInfo> fresh;
    QSet<QString> present;
    for (const QFileInfo& file :
         QDir(m_folder).entryInfoList({"*.diamond", "*.json"}, QDir::Files, QDir::Unsorted)) {
        present << file.filePath();
        if (const QDateTime version = versionOf(file); m_versions.value(file.filePath()) != version)
            fresh.emplace(version.toMSecsSinceEpoch(), file);
    }
    m_unread.clear();
    for (const auto& [time, file] : fresh)
        m_unread << file;
    m_versions.removeIf([&](const auto& entry) { return !present.contains(entry.key()); });
    if (std::erase_if(m_games, [&](const KeptGame& game) { return !present.contains(game.path); }) > 0)
        Q_EMIT changed();
    readSome(ReadAtOnce);
}

void Games::readSome(int count) {
    if (m_unread.isEmpty())
        return m_reading.stop();
    for (; count > 0 && !m_unread.isEmpty(); --count)
        take(m_unread.takeLast());
    if (!std::exchange(m_isReading, !m_unread.isEmpty()) || m_unread.isEmpty())
        Q_EMIT changed();
    m_reading.start();
}

void Games::take(const QFileInfo& file) {
    m_versions[file.filePath()] = versionOf(file);
    std::optional<KeptGame> game = parse(file.filePath());
    if (!game)
        return;
    game->path = file.filePath();
    game->changed = versionOf(file);
    constexpr int DaysAwaited = 180;
    if (game->awaitsResult && game->changed.addDays(DaysAwaited) < m_clock.date() &&
        QFile::remove(game->path))
        return;
    if (!game->seat && game->record.match.isOver()) {
        // It ended just before a crash.
        if (!m_history.takeIn(game->path, game->id))
            Q_EMIT ended(game->id, game->record, {});
        return;
    }
    // Of a game and a sync service's copy, the later goes on. The other may have moves of its own.
    if (const std::optional<KeptGame> twin = find(game->id); twin && twin->path != game->path) {
        const bool isLater = game->changed > twin->changed;
        const KeptGame& earlier = isLater ? *twin : *game;
        if (earlier.seat)
            QFile::remove(earlier.path);
        else
            std::ignore = m_history.takeIn(earlier.path, newGameId());
        if (!isLater)
            return;
    }
    list(std::move(*game));
}

std::optional<KeptGame> Games::parse(const QString& path) {
    const std::optional<QByteArray> bytes = Files::read(path, MaxRecordBytes + 1);
    if (!bytes)
        return std::nullopt;
    QString why = tr("Its file is damaged.");
    if (path.endsWith(".json")) {
        const Result<KeptGame, KeptGame::Unreadable> game = KeptGame::fromJson(*bytes);
        if (game || game.error() == KeptGame::Unreadable::Newer)
            return game ? std::optional(*game) : std::nullopt;
    } else {
        const Result<Record> record = readRecord(bytes->toStdString());
        if (record)
            return KeptGame::offline(gameIdIn(QFileInfo(path).completeBaseName()), *record);
        if (record.error().isFromNewerRelease())
            return std::nullopt;
        why = ErrorWords::readError(record.error());
    }
    Q_EMIT damaged(why + "\n\n" + Files::setAside(path));
    return std::nullopt;
}

void Games::list(KeptGame game) {
    for (std::vector<KeptGame>* games : {&m_games, &m_awaited})
        std::erase_if(*games, [&](const KeptGame& other) { return other.id == game.id; });
    if (game.awaitsResult)
        return m_awaited.push_back(std::move(game));
    const auto place = std::ranges::partition_point(
        m_games, [&](const KeptGame& other) { return other.changed > game.changed; });
    m_games.insert(place, std::move(game));
}

std::optional<KeptGame> Games::find(const QString& id) const {
    const auto found = std::ranges::find(m_games, id, &KeptGame::id);
    return found == m_games.end() ? std::nullopt : std::optional(*found);
}

std::vector<KeptGame> Games::seatsAt(const QString& code) {
    for (qsizetype index = m_unread.size(); index-- > 0;)
        if (m_unread[index].fileName().startsWith(code + '-'))
            take(m_unread.takeAt(index));
    std::vector<KeptGame> found;
    std::ranges::copy_if(m_games, std::back_inserter(found),
                         [&](const KeptGame& game) { return game.seat && game.seat->code == code; });
    return found;
}

std::optional<QString> Games::keep(KeptGame game) {
    const QByteArray bytes = game.toBytes();
    const std::optional<KeptGame> before = find(game.id);
    if (before && before->toBytes() == bytes)
        return std::nullopt;
    game.path = before ? before->path : m_folder + '/' + game.id + (game.seat ? ".json" : ".diamond");
    if (std::optional<QString> error = Files::write(game.path, bytes, m_clock.date()))
        return error;
    game.changed = m_versions[game.path] = versionOf(QFileInfo(game.path));
    list(std::move(game));
    Q_EMIT changed();
    return std::nullopt;
}

std::optional<QString> Games::note(const QString& id, const Record& record) {
    std::optional<QString> error = keep(KeptGame::offline(id, record));
    if (error || !record.match.isOver())
        return error;
    error = m_history.takeIn(find(id).value().path, id);
    if (!error) {
        forget(id);
        Q_EMIT ended(id, record, {});
    }
    return error;
}

std::optional<QString> Games::note(const KeptGame& game, bool isHost) {
    const bool isOver = game.phase == Phase::Over;
    if (!isOver && (isHost || !game.yours.empty()))
        return keep(game);
    if (isOver && !game.yours.empty()) {
        const QString id = historyIdOf(game.seat.value().code.toStdString(), game.historyEpoch);
        if (std::optional<QString> error = m_history.add(game.record, id))
            return error;
        Q_EMIT ended(id, game.record, game.yours);
    }
    if (isOver)
        forget(game.id);
    else
        setAside(game.id);
    return std::nullopt;
}

std::optional<QString> Games::note(const KeptSeat& seat, const event::Games& finished) {
    for (std::size_t index = 0; index < std::min(finished.records.size(), finished.facts.size()); ++index) {
        Result<Record> record = readRecord(finished.records[index]);
        const event::Games::Facts& facts = finished.facts[index];
        if (!record || !record->match.isOver())
            continue;
        for (std::size_t own = 0; own < std::min(facts.result.seats.size(), record->players.size()); ++own)
            record->players[own].persona.id = Persona{facts.result.seats[own].person}.checked().id;
        const QString id = historyIdOf(finished.code, facts.epoch);
        if (std::optional<QString> error = m_history.add(*record, id))
            return error;
        Q_EMIT ended(id, *record, facts.yours);
        // The seat stays until its table is heard from, since another game may have begun there.
        if (std::optional<KeptGame> game = find(seat.id()); !game) {
            m_history.removeUnfinished(seat.id());
            forget(seat.id());
        } else if (game->epoch <= facts.epoch) {
            std::tie(game->record, game->phase, game->epoch) = std::tuple(*record, Phase::Over, facts.epoch);
            std::erase_if(game->yours, [&](Seat own) { return own >= record->match.options().players; });
            std::ignore = keep(*game);
        }
    }
    return std::nullopt;
}

void Games::noteMissing(const KeptSeat& seat) {
    const std::optional<KeptGame> game = find(seat.id());
    if (!game || (seat.isHosted && m_expectsMissing))
        return;
    if (game->phase != Phase::Playing)
        return forget(seat.id());
    // No relay lets a game go so soon. So another one has that address for now, as can happen at home.
    if (!seat.isHosted && m_clock.date() < game->changed.addDays(1))
        return;
    // What was played is kept. If the result still comes, as it does after a removal, it takes that place.
    if (game->record.match.ply() == 0 || !m_history.add(game->record, seat.id()))
        setAside(seat.id());
}

void Games::forget(const QString& id) {
    for (std::vector<KeptGame>* games : {&m_games, &m_awaited}) {
        const auto found = std::ranges::find(*games, id, &KeptGame::id);
        if (found == games->end() || (!QFile::remove(found->path) && QFile::exists(found->path)))
            continue;
        m_versions.remove(found->path);
        games->erase(found);
        Q_EMIT changed();
    }
}

void Games::setAside(const QString& id) {
    std::optional<KeptGame> game = find(id);
    if (!game)
        return;
    game->awaitsResult = true;
    game->unsent.clear();
    if (game->phase != Phase::Playing || game->yours.empty() || !game->hasOtherPeople() || keep(*game))
        forget(id);
}

std::optional<QString> Games::moveToHistory(const KeptGame& game) {
    std::optional<QString> error =
        game.seat ? m_history.add(game.record, newGameId()) : m_history.takeIn(game.path, game.id);
    if (!error)
        forget(game.id);
    return error;
}

} // namespace diamond::ui
