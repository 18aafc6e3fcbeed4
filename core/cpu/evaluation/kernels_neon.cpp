#include "core/cpu/evaluation/kernels.h"

#if defined(__aarch64__) || defined(_M_ARM64)

#include <arm_neon.h>

namespace diamond {
namespace {

constexpr int NeonLanes = 8;

int16x8_t shifted(const std::int16_t* sums, RowChange change, int unit) {
    return vaddq_s16(vsubq_s16(vld1q_s16(sums + unit), vld1q_s16(change.out + unit)),
                     vld1q_s16(change.in + unit));
}

int16x8_t squared(int16x8_t sums) {
    const int16x8_t held = vminq_s16(vmaxq_s16(sums, vdupq_n_s16(0)), vdupq_n_s16(SumCeiling));
    return vqrdmulhq_s16(held, held);
}

/// The halves are summed apart, so that neither waits for the other.
struct Total {
    int32x4_t low = vdupq_n_s32(0);
    int32x4_t high = vdupq_n_s32(0);

    void add(int16x8_t squares, int16x8_t weights) {
        low = vmlal_s16(low, vget_low_s16(squares), vget_low_s16(weights));
        high = vmlal_high_s16(high, squares, weights);
    }
    std::int32_t sum() const { return vaddvq_s32(vaddq_s32(low, high)); }
};

void shiftNeon(const std::int16_t* before, RowChange change, int width, std::int16_t* after) {
    for (int unit = 0; unit < width; unit += NeonLanes)
        vst1q_s16(after + unit, shifted(before, change, unit));
}

void weighNeon(const std::int16_t* sums, std::span<const RowChange> changes, const std::int16_t* weights,
               int width, int outputs, std::int32_t* results) {
    for (const RowChange change : changes) {
        Total first;
        Total second;
        for (int unit = 0; unit < width; unit += NeonLanes) {
            const int16x8_t squares = squared(shifted(sums, change, unit));
            first.add(squares, vld1q_s16(weights + unit));
            if (outputs == 2)
                second.add(squares, vld1q_s16(weights + width + unit));
        }
        *results++ = first.sum();
        if (outputs == 2)
            *results++ = second.sum();
    }
}

} // namespace

// Every 64-bit ARM processor has NEON.
const Kernels* neonKernels() {
    static constexpr Kernels Neon{"neon", shiftNeon, weighNeon};
    return &Neon;
}

} // namespace diamond

#else

const diamond::Kernels* diamond::neonKernels() {
    return nullptr;
}

#endif
