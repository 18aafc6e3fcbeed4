#include "ui/sound/speaker.h"
#include "ui/sound/chimes.h"

#include <QAudioSink>
#include <QBuffer>
#include <QMediaDevices>
#include <QTimer>

extern "C" Q_DECL_EXPORT void diamondPlay(const QByteArray* samples, QObject* owner) {
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull() || samples->isEmpty())
        return;
    QAudioFormat format;
    format.setSampleRate(diamond::ui::chime::SampleRate);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);

    auto* sink = new QAudioSink(device, format, owner);
    auto* source = new QBuffer(sink);
    // Silence at the end keeps a device with a long buffer from cutting the sound short.
    constexpr qint64 TailMicroseconds = 300'000;
    source->setData(*samples + QByteArray(format.bytesForDuration(TailMicroseconds), 0));
    source->open(QIODevice::ReadOnly);
    sink->start(source);
    const qint64 microseconds =
        format.durationForBytes(static_cast<qint32>(source->size())) + TailMicroseconds;
    QTimer::singleShot(static_cast<int>(microseconds / 1000), sink, &QObject::deleteLater);
}

static_assert(std::is_same_v<decltype(&diamondPlay), diamond::ui::SpeakerFunction>);
