#include "ui/storage/games.h"

#include "ui/storage/files.h"
#include "ui/storage/record_file.h"

namespace diamond::ui {

Games::Games(const QString& folder, const Profile& profile, const History& history)
    : m_folder(folder), m_profile(profile), m_history(history) {
    Files::makePrivateFolder(folder);
    m_reloading.setSingleShot(true);
    m_reloading.setInterval(std::chrono::milliseconds(50));
    m_reloading.callOnTimeout(this, &Games::reload);
    m_watcher.addPath(folder);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_reloading, qOverload<>(&QTimer::start));
}

std::optional<KeptGame> Games::find(const QString& path) const {
    const auto found =
        std::find_if(m_games.begin(), m_games.end(), [&](const KeptGame& game) { return game.path == path; });
    return found == m_games.end() ? std::nullopt : std::optional(*found);
}

std::vector<KeptGame> Games::seatsAt(const QString& code) const {
    std::vector<KeptGame> found;
    std::copy_if(m_games.begin(), m_games.end(), std::back_inserter(found),
                 [&](const KeptGame& game) { return game.seat && game.seat->code == code; });
    return found;
}

QStringList Games::files() const {
    QStringList paths;
    for (const QString& name : QDir(m_folder.path()).entryList({"*.diamond", "*.json"}, QDir::Files))
        paths << m_folder.filePath(name);
    for (const auto& copy : m_profile.everyCopy())
        paths << copy->autosavePath();
    return paths;
}

void Games::reload() {
    // A seat that was taken over from another window is free once that window has heard of it.
    for (const auto& [id, lock] : m_held)
        if (!lock->isLocked())
            lock->tryLock();

    QHash<QString, QByteArray> contents;
    std::vector<KeptGame> games;
    for (const QString& path : files()) {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            continue;
        const QByteArray& bytes = contents[path] = file.read(MaxRecordBytes + 1);
        const QDateTime changed = file.fileTime(QFileDevice::FileModificationTime);
        file.close();
        const bool isKnown = m_contents.contains(path) && m_contents[path] == bytes;
        if (std::optional<KeptGame> game = isKnown ? find(path) : parse(path, bytes)) {
            game->path = path;
            game->changed = changed;
            games.push_back(std::move(*game));
        }
    }
    std::stable_sort(games.begin(), games.end(),
                     [](const KeptGame& a, const KeptGame& b) { return a.changed > b.changed; });
    m_games = std::move(games);
    if (std::exchange(m_contents, contents) != contents)
        Q_EMIT changed();
}

std::optional<KeptGame> Games::parse(const QString& path, const QByteArray& bytes) {
    if (path.endsWith(".json")) {
        const Result<KeptGame, KeptGame::Unreadable> game = KeptGame::fromJson(bytes);
        if (game || game.error() == KeptGame::Unreadable::Newer)
            return game ? std::optional(*game) : std::nullopt;
    } else {
        const Result<Record> record = readRecord(bytes.toStdString());
        // An autosave is for its own window to move.
        if (record || record.error().kind == ReadError::Kind::NewerFormat ||
            QFileInfo(path).dir() != m_folder)
            return record ? std::optional(KeptGame::offline(*record)) : std::nullopt;
    }
    Q_EMIT damaged(tr("Its file is damaged.") + "\n\n" + Files::setAside(path, path + ".damaged"));
    return std::nullopt;
}

Result<Record, QString> Games::takeOut(const QString& path) {
    const QString autosave = m_profile.autosavePath();
    if (path != autosave) {
        if (const std::optional<QString> error = putAway(m_profile))
            return *error;
        const std::optional<QString> error = Files::move(path, autosave);
        reload();
        if (error)
            return QFileInfo::exists(path) ? *error : tr("Another window has just opened this game.");
    }
    return RecordFile::read(autosave);
}

std::optional<QString> Games::putAway(const Profile& profile) {
    const Result<std::optional<Record>, QString> record = profile.readAutosave();
    if (!record)
        Q_EMIT damaged(record.error());
    if (!record || !*record)
        return std::nullopt;
    std::optional<QString> error =
        (*record)->match.isOver()
            ? m_history.takeIn(profile.autosavePath())
            : Files::move(profile.autosavePath(), m_folder.filePath(History::newId() + ".diamond"));
    reload();
    return error;
}

bool Games::isOpenElsewhere(const KeptGame& game) const {
    return QFileInfo(game.path).dir() != m_folder && game.path != m_profile.autosavePath();
}

std::optional<QString> Games::note(const KeptSeat& seat, const event::Table& table, const Match& match) {
    const KeptGame game = KeptGame::online(seat, table, match);
    const bool isOver = table.phase == Phase::Over;
    if (!isOver && (table.youHost || !table.yours.empty()))
        return keep(game);
    if (isOver && !table.yours.empty()) {
        if (std::optional<QString> error = m_history.add(game.record, historyIdOf(table)))
            return error;
        Q_EMIT ended(historyIdOf(table), game.record, table.yours);
    }
    forget(seat);
    return std::nullopt;
}

std::optional<QString> Games::keep(const KeptGame& online) {
    const QString path = pathOf(*online.seat);
    const QByteArray bytes = online.toJson();
    if (m_contents.value(path) == bytes && QFileInfo::exists(path))
        return std::nullopt;
    std::optional<QString> error = Files::write(path, bytes);
    reload();
    return error;
}

void Games::noteMissing(const KeptSeat& seat) {
    const std::optional<KeptGame> game = find(pathOf(seat));
    if (!game || game->phase != Phase::Playing)
        return forget(seat);
    // No relay lets a game go within a day. So another one has that address for now, as can happen at home.
    if (!seat.isHosted() && QDateTime::currentDateTime() < game->changed.addDays(1))
        return;
    // Its end will never be known, but what was played is kept.
    if (game->record.match.ply() == 0 || !m_history.add(game->record, seat.id()))
        forget(seat);
}

void Games::forget(const KeptSeat& seat) {
    release(seat);
    if (QFile::remove(pathOf(seat)))
        reload();
}

std::optional<QString> Games::moveToHistory(const KeptGame& game) {
    std::optional<QString> error =
        game.seat ? m_history.add(game.record, History::newId()) : m_history.takeIn(game.path);
    if (game.seat && !error)
        forget(*game.seat);
    reload();
    return error;
}

std::unique_ptr<QLockFile> Games::lockOf(const KeptSeat& seat) const {
    return Files::lockAt(m_folder.filePath(seat.id() + ".lock"));
}

void Games::hold(const KeptSeat& seat) {
    if (!m_held.contains(seat.id()))
        (m_held[seat.id()] = lockOf(seat))->tryLock();
}

bool Games::isHeldElsewhere(const KeptSeat& seat) const {
    const std::unique_ptr<QLockFile> lock = lockOf(seat);
    return !m_held.contains(seat.id()) && QFile::exists(lock->fileName()) && !lock->tryLock();
}

} // namespace diamond::ui
