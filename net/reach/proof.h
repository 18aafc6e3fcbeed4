#pragma once

#include "net/reach/way.h"

#include <QTimer>

#include <memory>

class QWebSocket;

namespace diamond {

/// Calls an outside address as a guest would, by WebSocket, to hear a gate's mark. It does so again and
/// again, since a tunnel can die while its program lives.
class Proof : public QObject {
    Q_OBJECT

public:
    Proof(QUrl url, QString mark, const ReachTimes& times);
    ~Proof() override;

Q_SIGNALS:
    /// The first time that the mark is heard.
    void proved();
    /// It has not been heard for too long.
    void failed(const QString& lastError);

private:
    void dial();
    void hear(const QString& frame);
    void hangUp(ReachTimes::Span untilNext);

    QUrl m_url;
    QString m_mark;
    ReachTimes m_times;
    QString m_lastError;
    bool m_proved = false;
    QTimer m_next;
    QTimer m_patience;
    QWebSocket* m_socket = nullptr;
};

} // namespace diamond
