#pragma once

#include <QByteArray>

/// The game's sounds, made from arithmetic: 16-bit mono samples in the machine's byte order.
namespace diamond::ui::chime {

constexpr int SampleRate = 44100;

QByteArray step();
/// Each hop of a chain, counted from 0, is a note higher.
QByteArray hop(int index);
/// A run of bells over the last hop of a long chain, a bell longer for each hop.
QByteArray chain(int hops);
QByteArray yourTurn();
QByteArray win();
/// A warm close for whoever has not won.
QByteArray wellPlayed();

} // namespace diamond::ui::chime
