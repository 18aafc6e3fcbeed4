#pragma once

#include "net/nearby/seeker.h"

#include <QNetworkAccessManager>
#include <QSet>

namespace diamond::nearby {

/// Finds the relay that holds a table, from its code alone. The code is never broadcast: each relay
/// is asked for the table's page, which counts against the asker's wrong codes as a guess should.
class CodeSearch : public QObject {
    Q_OBJECT

public:
    /// `first` has a head start, so that the PCs nearby are not told a code that is meant for it.
    CodeSearch(QString code, const std::optional<QUrl>& first, Network network);

Q_SIGNALS:
    /// One of these two comes, once.
    void found(const QUrl& relay);
    /// `doubtful` is a relay that said neither yes nor no, or is empty.
    void missed(const QUrl& doubtful);

private:
    void lookNearby();
    void ask(const QUrl& relay);
    void hear(const QUrl& relay, int status);
    void giveUpIfAllHaveAnswered();

    QString m_code;
    Network m_network;
    std::optional<Seeker> m_seeker;
    QTimer m_looking;
    QSet<QUrl> m_asked;
    int m_unanswered = 0;
    QUrl m_doubtful;
    bool m_isOver = false;
    QNetworkAccessManager m_web;
};

} // namespace diamond::nearby
