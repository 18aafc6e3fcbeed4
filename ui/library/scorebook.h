#pragma once

#include "ui/library/history.h"
#include "ui/library/people.h"
#include "ui/library/progress_file.h"

#include <future>

namespace diamond::ui {

/// The results of everyone who plays at this PC. It takes each finished game from the History once, so a
/// game that ended just before a crash still counts.
class Scorebook : public QObject {
    Q_OBJECT

public:
    Scorebook(QString file, const History& history, People& people, const SystemClock& clock);
    ~Scorebook() override;

    /// Reads the file and the History on another thread, since either may be long. Every question waits for
    /// that.
    void load();
    /// Whether a question would be answered without a wait that a player notices.
    bool isReady() const;

    /// Their friends go by id, and distant ones by idByName().
    Standing standingOf(const Person& person);
    /// The head starts that would make a game among these players even, as far as their strengths are known.
    PerSeat<int> evenHeadStarts(const std::vector<Player>& players, Lineup lineup);
    CarriedProgress carriedBy(const Person& person);

    /// `here` may be empty for an offline game.
    void noteGame(const QString& id, const Record& record, const std::vector<Seat>& here);
    /// Returns the person's id at this PC.
    std::string takeIn(const CarriedProgress& carried);
    /// Their games stay in the History, and are not counted again.
    void erase(const Person& person);

Q_SIGNALS:
    void loaded();
    void damaged(const QString& why);
    void failed(const QString& why);

private:
    ProgressFile readAll(const QString& ownerKey);
    std::vector<GameResult>& games();
    /// Gives the seats that were played here their people's ids, and says whether any had none.
    bool identify(GameResult& result);
    void save();

    QString m_file;
    const History& m_history;
    People& m_people;
    const SystemClock& m_clock;
    ProgressFile m_contents;
    /// The file's time when it was last read or written, by which a sync service's change shows.
    QDateTime m_version;
    std::map<std::string, Standing> m_standings;
    /// Who the people were when the standings were last dropped. Their other changes leave those as they are.
    std::vector<std::string> m_names;
    bool m_hasFailed = false;
    bool m_hasUnsaved = false;
    std::atomic<bool> m_isClosing = false;
    std::future<ProgressFile> m_loading;
};

} // namespace diamond::ui
