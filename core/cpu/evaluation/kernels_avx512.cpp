#include "core/cpu/evaluation/kernels.h"

// Not on Windows, where GCC cannot align these vectors on the stack.
#if defined(__x86_64__) && !defined(_WIN32)

#include <algorithm>
#include <immintrin.h>

// GCC 12 warns of the lanes that its own headers leave undefined.
#ifndef __clang__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#pragma GCC diagnostic ignored "-Wuninitialized"
#endif

// Only the marked functions use AVX-512, so the program still starts on a processor without it.
#define DIAMOND_AVX512 __attribute__((target("avx512f,avx512bw,avx512vnni")))

namespace diamond {
namespace {

/// Changes that are weighed side by side: they share the loads of sums and weights, and one adding up.
constexpr std::size_t Abreast = 4;

DIAMOND_AVX512 inline __m512i wideShifted(__m512i sums, RowChange change, int unit) {
    return _mm512_add_epi16(_mm512_sub_epi16(sums, _mm512_loadu_si512(change.out + unit)),
                            _mm512_loadu_si512(change.in + unit));
}

DIAMOND_AVX512 inline __m512i wideSquared(__m512i sums) {
    const __m512i held =
        _mm512_min_epi16(_mm512_max_epi16(sums, _mm512_setzero_si512()), _mm512_set1_epi16(SumCeiling));
    return _mm512_mulhrs_epi16(held, held);
}

/// The sum of each one's lanes.
DIAMOND_AVX512 inline __m128i sumsOfFour(__m512i a, __m512i b, __m512i c, __m512i d) {
    const __m512i ab = _mm512_add_epi32(_mm512_unpacklo_epi32(a, b), _mm512_unpackhi_epi32(a, b));
    const __m512i cd = _mm512_add_epi32(_mm512_unpacklo_epi32(c, d), _mm512_unpackhi_epi32(c, d));
    const __m512i all = _mm512_add_epi32(_mm512_unpacklo_epi64(ab, cd), _mm512_unpackhi_epi64(ab, cd));
    const __m256i half = _mm256_add_epi32(_mm512_castsi512_si256(all), _mm512_extracti64x4_epi64(all, 1));
    return _mm_add_epi32(_mm256_castsi256_si128(half), _mm256_extracti128_si256(half, 1));
}

DIAMOND_AVX512 void shiftAvx512(const std::int16_t* before, RowChange change, int width,
                                std::int16_t* after) {
    for (int unit = 0; unit < width; unit += Lanes)
        _mm512_storeu_si512(after + unit, wideShifted(_mm512_loadu_si512(before + unit), change, unit));
}

template <std::size_t Outputs>
DIAMOND_AVX512 void weighAbreast(const std::int16_t* sums, std::span<const RowChange> changes,
                                 const std::int16_t* weights, int width, std::int32_t* results) {
    for (std::size_t first = 0; first < changes.size(); first += Abreast) {
        const std::size_t count = std::min(Abreast, changes.size() - first);
        __m512i totals[Abreast * Outputs]{};
        for (int unit = 0; unit < width; unit += Lanes) {
            const __m512i before = _mm512_loadu_si512(sums + unit);
#pragma GCC unroll 4
            for (std::size_t index = 0; index < Abreast; ++index) {
                const RowChange change = changes[first + std::min(index, count - 1)];
                const __m512i squares = wideSquared(wideShifted(before, change, unit));
#pragma GCC unroll 2
                for (std::size_t output = 0; output < Outputs; ++output) {
                    __m512i& total = totals[index * Outputs + output];
                    total = _mm512_dpwssd_epi32(total, squares,
                                                _mm512_loadu_si512(weights + output * width + unit));
                }
            }
        }
        __m512i found = _mm512_castsi128_si512(sumsOfFour(totals[0], totals[1], totals[2], totals[3]));
        if constexpr (Outputs == 2)
            found = _mm512_inserti32x4(found, sumsOfFour(totals[4], totals[5], totals[6], totals[7]), 1);
        _mm512_mask_storeu_epi32(results + first * Outputs, (1 << (count * Outputs)) - 1, found);
    }
}

void weighAvx512(const std::int16_t* sums, std::span<const RowChange> changes, const std::int16_t* weights,
                 int width, int outputs, std::int32_t* results) {
    (outputs == 2 ? weighAbreast<2> : weighAbreast<1>)(sums, changes, weights, width, results);
}

} // namespace

const Kernels* avx512Kernels() {
    static constexpr Kernels Avx512{"avx512", shiftAvx512, weighAvx512};
    return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vnni") ? &Avx512 : nullptr;
}

} // namespace diamond

#ifndef __clang__
#pragma GCC diagnostic pop
#endif

#else

const diamond::Kernels* diamond::avx512Kernels() {
    return nullptr;
}

#endif
