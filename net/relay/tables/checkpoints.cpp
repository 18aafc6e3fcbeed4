#include "net/relay/tables/checkpoints.h"

namespace diamond {
namespace {
constexpr auto Checkpoint = "PRAGMA wal_checkpoint(PASSIVE)";
}

Checkpoints::Checkpoints(Database& writer, QString file) : m_writer(writer), m_file(std::move(file)) {
    writer.run("PRAGMA wal_autocheckpoint = 0");
}

void Checkpoints::afterCommit(const std::function<bool()>& addToLog) {
    if (m_running)
        return;
    if (m_rounds == RoundsPerRestart) {
        m_rounds = 0;
        QSqlQuery(m_writer.connection()).exec(Checkpoint);
    } else if (++m_commits >= CommitsApart && addToLog()) {
        m_commits = 0;
        ++m_rounds;
        m_running = true;
        m_thread.start([this] {
            Database(m_file).run(Checkpoint);
            m_running = false;
        });
    }
}

} // namespace diamond
