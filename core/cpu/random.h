#pragma once

#include <cstddef>
#include <cstdint>

namespace diamond {

/// Spreads every bit of a number over all 64 (the SplitMix64 finaliser).
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

/// Seeded chance that, unlike the standard distributions, is the same on every platform.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : m_state(scramble(seed)) {}

    constexpr std::uint64_t next() { return scramble(m_state += 0x9e3779b97f4a7c15); }
    /// From 0 to count - 1.
    constexpr int below(std::size_t count) { return static_cast<int>(((next() >> 32) * count) >> 32); }
    /// From 0 up to 1.
    constexpr float fraction() { return static_cast<float>(next() >> 40) / (1 << 24); }
    constexpr bool chance(float probability) { return fraction() < probability; }

private:
    std::uint64_t m_state;
};

} // namespace diamond
