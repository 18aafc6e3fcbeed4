#pragma once

#include <QByteArray>
#include <QObject>

namespace diamond::ui {

/// The one function of the diamond-speaker module. It starts playing samples from chimes.h, or does
/// nothing if there is no audio device. `owner` lives on the calling thread, and owns what plays.
using SpeakerFunction = void (*)(const QByteArray* samples, QObject* owner);
constexpr auto SpeakerFunctionName = "diamondPlay";

} // namespace diamond::ui
