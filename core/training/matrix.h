#pragma once

#include <span>
#include <vector>

namespace diamond {

/// Rows of floats. Every sum is taken in one fixed order, so results are the same on any processor.
class Matrix {
public:
    Matrix(int rows, int columns) : m_rows(rows), m_columns(columns), m_numbers(rows * columns) {}

    int rows() const { return m_rows; }
    int columns() const { return m_columns; }
    float* operator[](int row) { return &m_numbers[row * m_columns]; }
    const float* operator[](int row) const { return &m_numbers[row * m_columns]; }
    std::span<float> numbers() { return m_numbers; }
    std::span<const float> numbers() const { return m_numbers; }

private:
    int m_rows;
    int m_columns;
    std::vector<float> m_numbers;
};

/// `left` has an even number of rows, and `right` a multiple of 32 columns.
Matrix operator*(const Matrix& left, const Matrix& right);

/// Learns how the entries of some vectors vary together, in order to undo that.
class Covariance {
public:
    /// `damping` is added to every variance, as a share of their mean.
    Covariance(int size, float damping) : m_sums(size, size), m_inverse(size, size), m_damping(damping) {}

    void add(std::span<const float> sample);
    /// Works out the inverse anew, and lets the samples so far fade.
    void refresh();
    const Matrix& inverse() const { return m_inverse; }

private:
    Matrix m_sums;
    Matrix m_inverse;
    float m_damping;
    float m_samples = 0;
};

} // namespace diamond
