#pragma once

#include <array>
#include <cstddef>
#include <initializer_list>
#include <vector>

namespace pencil::geometry {

/// A residual's derivatives by one point's x and y.
struct Slope {
  int point;
  double x, y;
};

/// A sum of squares that depends on the places of some points, with the normal equations of its linear model.
class LeastSquares {
 public:
  explicit LeastSquares(std::size_t points) : size_(2 * points), matrix_(size_ * size_), gradient_(size_) {}

  double sum() const { return sum_; }
  void add(double residual, std::initializer_list<Slope> slopes);
  /// Each point's part of the step that is best in the model, where its length costs `damping`.
  std::vector<std::array<double, 2>> step(double damping) const;

 private:
  std::size_t size_;
  std::vector<double> matrix_, gradient_;
  double sum_ = 0;
};

}  // namespace pencil::geometry
