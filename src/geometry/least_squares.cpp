#include "geometry/least_squares.hpp"

#include <algorithm>
#include <cmath>

namespace pencil::geometry {

void LeastSquares::add(double residual, std::initializer_list<Slope> slopes) {
  sum_ += residual * residual;
  for (const Slope& one : slopes) {
    const std::size_t row = 2 * static_cast<std::size_t>(one.point);
    gradient_[row] += residual * one.x;
    gradient_[row + 1] += residual * one.y;
    for (const Slope& other : slopes) {
      double* block = &matrix_[row * size_ + 2 * static_cast<std::size_t>(other.point)];
      block[0] += one.x * other.x;
      block[1] += one.x * other.y;
      block[size_] += one.y * other.x;
      block[size_ + 1] += one.y * other.y;
    }
  }
}

// By Cholesky's method.
std::vector<std::array<double, 2>> LeastSquares::step(double damping) const {
  std::vector<double> lower = matrix_, uphill = gradient_;
  for (std::size_t i = 0; i < size_; ++i) {
    double* row = &lower[i * size_];
    for (std::size_t j = 0; j <= i; ++j) {
      const double* earlier = &lower[j * size_];
      double rest = row[j];
      for (std::size_t k = 0; k < j; ++k) rest -= row[k] * earlier[k];
      row[j] = j < i ? rest / earlier[j] : std::sqrt(std::max(rest, 0.0) + damping);
    }
    for (std::size_t k = 0; k < i; ++k) uphill[i] -= row[k] * uphill[k];
    uphill[i] /= row[i];
  }
  std::vector<std::array<double, 2>> moves(size_ / 2);
  for (std::size_t i = size_; i-- > 0;) {
    uphill[i] /= lower[i * size_ + i];
    for (std::size_t k = 0; k < i; ++k) uphill[k] -= lower[i * size_ + k] * uphill[i];
    moves[i / 2][i % 2] = -uphill[i];
  }
  return moves;
}

}  // namespace pencil::geometry
