#pragma once

#include "ui/storage/history.h"
#include "ui/storage/settings.h"
#include "ui/storage/standing.h"

#include <QSet>

namespace diamond::ui {

/// The progress of everyone who plays at this PC, in one file that all windows share. It takes each finished
/// game from the History once, so a game that ended just before a crash still counts.
class Scorebook : public QObject {
    Q_OBJECT

public:
    static constexpr int Format = 1;

    Scorebook(QString file, const History& history, Settings& settings);

    /// Whose turn it is at the ladder and the puzzles: by default the owner of this PC.
    QString whoPlays() const;
    void setWhoPlays(const QString& person);
    /// The owner first.
    QStringList people();

    /// In the order of play.
    std::vector<GameResult> results();
    Standing standingOf(const QString& person) { return Standing::of(person, results()); }
    QSet<QString> solvedBy(const QString& person);

    /// For an online game, whose record does not say who sat at this PC.
    void noteGame(const QString& id, const Record& record, const std::vector<Seat>& here);
    void noteSolved(const QString& person, const QString& puzzle);
    /// Their games stay in the History, and are not counted again.
    void erase(const QString& person);

Q_SIGNALS:
    void failed(const QString& why);

private:
    struct Solved {
        QString person;
        std::vector<QString> puzzles;
        void fields(auto& f) { f("person", person)("puzzles", puzzles); }
    };
    struct Contents {
        int format = Format;
        std::vector<GameResult> games;
        std::vector<Solved> solved;
        void fields(auto& f) { f.required("format", format)("games", games)("solved", solved); }
    };

    /// Reads what other windows wrote, makes the change, and writes the file if it says that it changed
    /// anything.
    void update(const std::function<bool(Contents&)>& change);
    bool read();
    bool takeInHistory(Contents& contents) const;
    /// What was played before the owner gave a name is theirs.
    QString named(const QString& person) const;

    QString m_file;
    const History& m_history;
    Settings& m_settings;
    Contents m_contents;
    QByteArray m_bytes;
    bool m_hasFailed = false;
};

} // namespace diamond::ui
