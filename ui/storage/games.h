#pragma once

#include "ui/storage/history.h"
#include "ui/storage/kept_game.h"
#include "ui/storage/profile.h"

#include <QFileSystemWatcher>
#include <QTimer>

#include <map>

namespace diamond::ui {

/// Your games: all that are unfinished, one file each, shared by every window.
///
/// A window plays an offline game by moving its file into its own Profile, and moves it back afterwards.
/// So no game is ever in two places or in none, and no two windows can write to the same one.
class Games : public QObject {
    Q_OBJECT

public:
    Games(const QString& folder, const Profile& profile, const History& history);

    /// The latest first.
    const std::vector<KeptGame>& all() const { return m_games; }
    std::optional<KeptGame> find(const QString& path) const;
    /// The player's seats at one table: more than one, if two windows sat there.
    std::vector<KeptGame> seatsAt(const QString& code) const;
    /// Takes in what other windows have changed. That also happens by itself, a moment later.
    void reload();

    /// Makes an offline game this window's autosave.
    Result<Record, QString> takeOut(const QString& path);
    /// Moves the autosave of a locked Profile back, or into the History if it is over.
    [[nodiscard]] std::optional<QString> putAway(const Profile& profile);
    /// From there it can still be continued, offline.
    [[nodiscard]] std::optional<QString> moveToHistory(const KeptGame& game);
    /// Whether the offline game is the autosave of another window.
    bool isOpenElsewhere(const KeptGame& game) const;

    /// Notes what an online table has confirmed. A game that is over moves into the History.
    [[nodiscard]] std::optional<QString> note(const KeptSeat& seat, const event::Table& table,
                                              const Match& match);
    [[nodiscard]] std::optional<QString> keep(const KeptGame& online);
    /// The relay at the seat's address does not know it.
    void noteMissing(const KeptSeat& seat);
    void forget(const KeptSeat& seat);

    /// Tells the other windows that this one uses the seat, so that a link makes them another guest.
    void hold(const KeptSeat& seat);
    void release(const KeptSeat& seat) { m_held.erase(seat.id()); }
    bool isHeldElsewhere(const KeptSeat& seat) const;

Q_SIGNALS:
    void changed();
    /// An online game has gone into the History under this id.
    void ended(const QString& id, const diamond::Record& record, const std::vector<diamond::Seat>& yours);
    /// A file could not be read, and has been moved aside.
    void damaged(const QString& why);

private:
    QString pathOf(const KeptSeat& seat) const { return m_folder.filePath(seat.id() + ".json"); }
    std::unique_ptr<QLockFile> lockOf(const KeptSeat& seat) const;
    QStringList files() const;
    std::optional<KeptGame> parse(const QString& path, const QByteArray& bytes);

    QDir m_folder;
    const Profile& m_profile;
    const History& m_history;
    std::vector<KeptGame> m_games;
    /// What each file held when it was last read.
    QHash<QString, QByteArray> m_contents;
    std::map<QString, std::unique_ptr<QLockFile>> m_held;
    QFileSystemWatcher m_watcher;
    QTimer m_reloading;
};

} // namespace diamond::ui
