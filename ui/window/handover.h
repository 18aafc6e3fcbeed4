#pragma once

#include <QDir>
#include <QLocalServer>

class QWidget;

namespace diamond::ui {

/// Brings a link or a record that is opened on the desktop to a window that is already up. macOS
/// sends it as an event. Elsewhere a new process is started for it, which passes it on and ends.
class Handover : public QObject {
    Q_OBJECT

public:
    /// Receives for the copy that holds this Profile folder, and raises its window for each arrival.
    Handover(const QDir& profile, QWidget& window);

    /// Gives a link or a path to the copy that was in front last. False if no copy took it.
    static bool offer(const QDir& profiles, const QString& argument);
    /// Brings one copy's window to the front, without waiting for it.
    static void raise(const QDir& profile);

Q_SIGNALS:
    void arrived(const QString& argument);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void receive(QLocalSocket& sender);
    void deliver(const QString& argument);
    void comeToFront();
    void markAsFront() const;

    QDir m_profile;
    QWidget& m_window;
    QLocalServer m_server;
};

} // namespace diamond::ui
