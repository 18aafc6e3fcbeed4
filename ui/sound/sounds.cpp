#include "ui/sound/sounds.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QLibrary>

namespace diamond::ui {
namespace {

SpeakerFunction loadSpeaker() {
    // Beside the program, except where it is installed on Linux.
    for (const char* place : {"/diamond-speaker", "/../lib/diamond-game/diamond-speaker"})
        if (const QFunctionPointer found =
                QLibrary::resolve(QCoreApplication::applicationDirPath() + place, SpeakerFunctionName))
            return reinterpret_cast<SpeakerFunction>(found);
    return nullptr;
}

} // namespace

Sounds::~Sounds() {
    m_thread.quit();
    m_thread.wait();
}

void Sounds::play(const QByteArray& samples) {
    if (m_muted)
        return;
    if (!m_worker) {
        m_worker = new QObject;
        m_worker->moveToThread(&m_thread);
        connect(&m_thread, &QThread::finished, m_worker, &QObject::deleteLater);
        m_thread.start();
    }
    // A sound that comes late, while the speaker loads, is worse than none.
    const QDeadlineTimer stillWanted(std::chrono::milliseconds(300));
    QMetaObject::invokeMethod(m_worker, [samples, stillWanted, worker = m_worker] {
        static const SpeakerFunction speak = loadSpeaker();
        if (speak && (samples.isEmpty() || !stillWanted.hasExpired()))
            speak(&samples, worker);
    });
    if (!samples.isEmpty())
        Q_EMIT played(samples);
}

} // namespace diamond::ui
