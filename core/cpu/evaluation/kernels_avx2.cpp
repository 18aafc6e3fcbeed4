#include "core/cpu/evaluation/kernels.h"

#if defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))

#include <immintrin.h>

// Only the marked functions use AVX2, so the program still starts on a processor without it.
#if defined(__GNUC__) || defined(__clang__)
#define DIAMOND_AVX2 __attribute__((target("avx2")))
#else
#define DIAMOND_AVX2
#endif
#ifdef _MSC_VER
#include <intrin.h>
#endif

namespace diamond {
namespace {

constexpr int Avx2Lanes = 16;

#ifdef _MSC_VER
DIAMOND_AVX2 bool hasAvx2() {
    constexpr int SystemSavesState = 1 << 27;
    constexpr int WideRegisters = 0b110;
    constexpr int Avx2 = 1 << 5;
    int basic[4];
    int extended[4];
    __cpuid(basic, 1);
    __cpuidex(extended, 7, 0);
    return (basic[2] & SystemSavesState) && (_xgetbv(0) & WideRegisters) == WideRegisters &&
           (extended[1] & Avx2);
}
#else
bool hasAvx2() {
    return __builtin_cpu_supports("avx2");
}
#endif

DIAMOND_AVX2 inline __m256i load(const std::int16_t* numbers) {
    return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(numbers));
}

DIAMOND_AVX2 inline __m256i shifted(const std::int16_t* sums, RowChange change, int unit) {
    return _mm256_add_epi16(_mm256_sub_epi16(load(sums + unit), load(change.out + unit)),
                            load(change.in + unit));
}

DIAMOND_AVX2 inline __m256i squared(__m256i sums) {
    const __m256i held =
        _mm256_min_epi16(_mm256_max_epi16(sums, _mm256_setzero_si256()), _mm256_set1_epi16(SumCeiling));
    return _mm256_mulhrs_epi16(held, held);
}

DIAMOND_AVX2 inline std::int32_t sumOfLanes(__m256i lanes) {
    __m128i sum = _mm_add_epi32(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256(lanes, 1));
    sum = _mm_add_epi32(sum, _mm_unpackhi_epi64(sum, sum));
    return _mm_cvtsi128_si32(_mm_add_epi32(sum, _mm_srli_epi64(sum, 32)));
}

DIAMOND_AVX2 void shiftAvx2(const std::int16_t* before, RowChange change, int width, std::int16_t* after) {
    for (int unit = 0; unit < width; unit += Avx2Lanes)
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(after + unit), shifted(before, change, unit));
}

template <bool TwoOutputs>
DIAMOND_AVX2 void weighEach(const std::int16_t* sums, std::span<const RowChange> changes,
                            const std::int16_t* weights, int width, std::int32_t* results) {
    for (const RowChange change : changes) {
        __m256i first = _mm256_setzero_si256();
        __m256i second = first;
        for (int block = 0; block < width; block += Lanes) {
            for (const int unit : {block, block + Avx2Lanes}) {
                const __m256i squares = squared(shifted(sums, change, unit));
                first = _mm256_add_epi32(first, _mm256_madd_epi16(squares, load(weights + unit)));
                if constexpr (TwoOutputs)
                    second =
                        _mm256_add_epi32(second, _mm256_madd_epi16(squares, load(weights + width + unit)));
            }
        }
        *results++ = sumOfLanes(first);
        if constexpr (TwoOutputs)
            *results++ = sumOfLanes(second);
    }
}

void weighAvx2(const std::int16_t* sums, std::span<const RowChange> changes, const std::int16_t* weights,
               int width, int outputs, std::int32_t* results) {
    (outputs == 2 ? weighEach<true> : weighEach<false>)(sums, changes, weights, width, results);
}

} // namespace

const Kernels* avx2Kernels() {
    static constexpr Kernels Avx2{"avx2", shiftAvx2, weighAvx2};
    return hasAvx2() ? &Avx2 : nullptr;
}

} // namespace diamond

#else

const diamond::Kernels* diamond::avx2Kernels() {
    return nullptr;
}

#endif
