#pragma once

#include "ui/sound/speaker.h"

#include <QThread>

namespace diamond::ui {

/// Plays sounds on a thread of their own. The system's audio is slow to load and may be missing,
/// so it sits in a module that is loaded there, when the first sound is wanted.
class Sounds : public QObject {
    Q_OBJECT

public:
    Sounds() = default;
    ~Sounds() override;

    void setMuted(bool muted) { m_muted = muted; }
    /// Gets the speaker ready, so that the first sound is on time.
    void warmUp() { play({}); }
    /// Samples from chimes.h.
    void play(const QByteArray& samples);

Q_SIGNALS:
    /// A sound has been handed to the speaker.
    void played(const QByteArray& samples);

private:
    QThread m_thread;
    QObject* m_worker = nullptr;
    bool m_muted = false;
};

} // namespace diamond::ui
