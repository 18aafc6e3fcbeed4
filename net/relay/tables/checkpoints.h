#pragma once

#include "net/relay/tables/database.h"

#include <QThreadPool>

namespace diamond {

/// Moves a database's log into its file. That waits for the disk, so left to SQLite it would hold every table
/// up inside a commit. Here a second connection does it on another thread.
///
/// Before version 3.51.3, SQLite can corrupt the file if a commit restarts the log just as another
/// connection's checkpoint begins. A commit restarts the log only if all of it has been checkpointed. So a
/// checkpoint begins only right after a commit that added to the log, and never while another runs.
class Checkpoints {
public:
    static constexpr int CommitsApart = 250;
    /// Under steady load the log is never at rest for the other thread. So every so often the committing
    /// connection does the little that is left, after which the log starts over.
    static constexpr int RoundsPerRestart = 16;

    Checkpoints(Database& writer, QString file);

    /// `addToLog` commits a real change, and says whether it could.
    void afterCommit(const std::function<bool()>& addToLog);

private:
    Database& m_writer;
    QString m_file;
    int m_commits = 0;
    int m_rounds = 0;
    std::atomic<bool> m_running = false;
    /// Last, so that its work ends first.
    QThreadPool m_thread;
};

} // namespace diamond
