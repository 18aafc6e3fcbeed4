#include "ui/sound/chimes.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <vector>

namespace diamond::ui::chime {
namespace {

constexpr std::array Pentatonic{0, 2, 4, 7, 9, 12, 14, 16, 19, 21};

struct Note {
    /// Above the C that lies an octave over middle C.
    int semitones;
    /// In seconds.
    double begins;
    double rings;
    double loudness;
};

/// A struck wooden bar: a soft attack, a decay, and an overtone two octaves up that dies sooner.
double barAt(const Note& note, double time) {
    constexpr double C5 = 523.25;
    constexpr double Attack = 0.003;
    if (time < 0 || time >= note.rings)
        return 0;
    const double phase = 2 * std::numbers::pi * C5 * std::exp2(note.semitones / 12.0) * time;
    const double age = time / note.rings;
    const double tone = std::sin(phase) + 0.3 * std::sin(4 * phase) * std::exp(-12 * age);
    return note.loudness * std::min(time / Attack, 1.0) * std::exp(-4 * age) * (1 - age) * tone;
}

QByteArray render(const std::vector<Note>& notes) {
    double length = 0;
    for (const Note& note : notes)
        length = std::max(length, note.begins + note.rings);
    std::vector<qint16> samples(static_cast<std::size_t>(length * SampleRate));
    for (std::size_t index = 0; index < samples.size(); ++index) {
        double level = 0;
        for (const Note& note : notes)
            level += barAt(note, static_cast<double>(index) / SampleRate - note.begins);
        samples[index] = static_cast<qint16>(std::clamp(level, -1.0, 1.0) * 32767);
    }
    return {reinterpret_cast<const char*>(samples.data()),
            static_cast<qsizetype>(samples.size() * sizeof(qint16))};
}

} // namespace

QByteArray step() {
    return render({{-5, 0, 0.14, 0.3}});
}

QByteArray hop(int index) {
    return render({{Pentatonic[std::min<std::size_t>(index, Pentatonic.size() - 1)], 0, 0.25, 0.28}});
}

QByteArray chain(int hops) {
    std::vector<Note> bells;
    for (int bell = 0; bell < std::min<int>(hops, Pentatonic.size()); ++bell)
        bells.push_back({12 + Pentatonic[bell], 0.1 + 0.05 * bell, 0.35, 0.1});
    return render(bells);
}

QByteArray wellPlayed() {
    return render({{-5, 0.15, 0.5, 0.16}, {-3, 0.35, 0.5, 0.16}, {0, 0.55, 1.0, 0.16}, {4, 0.55, 1.0, 0.1}});
}

QByteArray yourTurn() {
    return render({{7, 0.12, 0.35, 0.13}, {12, 0.24, 0.55, 0.13}});
}

QByteArray win() {
    return render({{0, 0.15, 0.4, 0.22},
                   {4, 0.28, 0.4, 0.22},
                   {7, 0.41, 0.4, 0.22},
                   {12, 0.58, 1.2, 0.22},
                   {7, 0.58, 1.2, 0.12},
                   {4, 0.58, 1.2, 0.12}});
}

} // namespace diamond::ui::chime
