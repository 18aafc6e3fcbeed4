#include "core/training/matrix.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace diamond {
namespace {

/// Gauss-Jordan, in place. A damped covariance needs no pivoting.
void invert(Matrix& matrix) {
    const int size = matrix.rows();
    for (int pivot = 0; pivot < size; ++pivot) {
        float* pivotRow = matrix[pivot];
        const float scale = 1 / std::exchange(pivotRow[pivot], 1.0F);
        for (int column = 0; column < size; ++column)
            pivotRow[column] *= scale;
        for (int row = 0; row < size; ++row) {
            if (row == pivot)
                continue;
            float* numbers = matrix[row];
            const float factor = std::exchange(numbers[pivot], 0.0F);
            for (int column = 0; column < size; ++column)
                numbers[column] -= factor * pivotRow[column];
        }
    }
}

} // namespace

Matrix operator*(const Matrix& left, const Matrix& right) {
    // Two rows of this many sums fit in the processor's registers.
    constexpr int Strip = 32;
    Matrix product(left.rows(), right.columns());
    Matrix strip(right.rows(), Strip);
    for (int first = 0; first < right.columns(); first += Strip) {
        for (int row = 0; row < right.rows(); ++row)
            std::copy_n(right[row] + first, Strip, strip[row]);
        for (int row = 0; row < left.rows(); row += 2) {
            std::array<float, Strip> upper{};
            std::array<float, Strip> lower{};
            for (int inner = 0; inner < left.columns(); ++inner) {
                for (int column = 0; column < Strip; ++column) {
                    upper[column] += left[row][inner] * strip[inner][column];
                    lower[column] += left[row + 1][inner] * strip[inner][column];
                }
            }
            std::ranges::copy(upper, product[row] + first);
            std::ranges::copy(lower, product[row + 1] + first);
        }
    }
    return product;
}

void Covariance::add(std::span<const float> sample) {
    const int size = m_sums.rows();
    ++m_samples;
    for (int row = 0; row < size; ++row) {
        const float factor = sample[row];
        if (factor == 0)
            continue;
        float* sums = m_sums[row];
        for (int column = 0; column < size; ++column)
            sums[column] += factor * sample[column];
    }
}

void Covariance::refresh() {
    constexpr float Fading = 0.75F;
    // Sums that fade away for ever would become denormal, which is very slow.
    constexpr float Negligible = 1e-10F;
    const int size = m_sums.rows();
    m_inverse = m_sums;
    for (float& number : m_inverse.numbers())
        number /= m_samples;
    float meanVariance = 0;
    for (int index = 0; index < size; ++index)
        meanVariance += m_inverse[index][index] / static_cast<float>(size);
    for (int index = 0; index < size; ++index)
        m_inverse[index][index] += m_damping * meanVariance;
    invert(m_inverse);
    m_samples *= Fading;
    for (float& sum : m_sums.numbers())
        sum = std::abs(sum) < Negligible ? 0 : sum * Fading;
}

} // namespace diamond
