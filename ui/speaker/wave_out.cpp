#include "ui/sound/chimes.h"
#include "ui/sound/speaker.h"

#include <QTimer>

#include <qt_windows.h>

#include <mmsystem.h>

namespace {

/// One sound on the default device. Windows mixes those that overlap.
class Voice : public QObject {
public:
    Voice(QByteArray samples, QObject* owner) : QObject(owner), m_samples(std::move(samples)) {}

    ~Voice() override {
        if (!m_device)
            return;
        waveOutReset(m_device);
        waveOutUnprepareHeader(m_device, &m_header, sizeof m_header);
        waveOutClose(m_device);
    }

    /// Starts the sound, and says how long it lasts: not at all, if there is no device.
    std::chrono::milliseconds start() {
        const WAVEFORMATEX format{.wFormatTag = WAVE_FORMAT_PCM,
                                  .nChannels = 1,
                                  .nSamplesPerSec = diamond::ui::chime::SampleRate,
                                  .nAvgBytesPerSec = diamond::ui::chime::SampleRate * sizeof(qint16),
                                  .nBlockAlign = sizeof(qint16),
                                  .wBitsPerSample = 16};
        if (waveOutOpen(&m_device, WAVE_MAPPER, &format, 0, 0, CALLBACK_NULL) != MMSYSERR_NOERROR) {
            m_device = nullptr;
            return {};
        }
        m_header.lpData = m_samples.data();
        m_header.dwBufferLength = static_cast<DWORD>(m_samples.size());
        waveOutPrepareHeader(m_device, &m_header, sizeof m_header);
        waveOutWrite(m_device, &m_header, sizeof m_header);
        return std::chrono::milliseconds(m_samples.size() * 1000 / format.nAvgBytesPerSec);
    }

private:
    QByteArray m_samples;
    HWAVEOUT m_device = nullptr;
    WAVEHDR m_header{};
};

} // namespace

extern "C" Q_DECL_EXPORT void diamondPlay(const QByteArray* samples, QObject* owner) {
    // Counting the devices is what loads their drivers, so an empty sound warms the speaker up.
    if (waveOutGetNumDevs() == 0 || samples->isEmpty())
        return;
    // For a device with a long buffer, such as a wireless one.
    constexpr std::chrono::seconds Tail(1);
    auto* voice = new Voice(*samples, owner);
    QTimer::singleShot(voice->start() + Tail, voice, &QObject::deleteLater);
}

static_assert(std::is_same_v<decltype(&diamondPlay), diamond::ui::SpeakerFunction>);
