#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "geometry/decimal.hpp"
#include "geometry/natural.hpp"
#include "geometry/order_types/abstract_type.hpp"
#include "pencil/position.hpp"

namespace pencil::geometry {

/// Points with exact predicates. Coordinates are scaled to integers by one power of ten.
class PointSet {
 public:
  explicit PointSet(const std::vector<std::array<Decimal, 2>>& points);
  /// Without coordinates. The points are swept in the order of their numbers, which some realisation has if any exists.
  explicit PointSet(const AbstractType& type);
  /// What it was made from, if it has no coordinates. It then has no unit_coordinates() and no centre().
  const AbstractType* abstract_type() const { return abstract_.get(); }

  /// Two points that coincide, if any do. The predicates are for distinct points.
  std::optional<Line> repeat() const;
  int size() const { return static_cast<int>(order_.size()); }

  /// 1 if a, b, c turn anticlockwise, −1 if clockwise, 0 if they are in a row.
  int orientation(int a, int b, int c) const {
    if (small_.empty()) return abstract_ ? abstract_->orientation(a, b, c) : large_orientation(a, b, c);
    const auto &p = small_[a], &q = small_[b], &r = small_[c];
    const __int128_t left = static_cast<__int128_t>(q[0] - p[0]) * (r[1] - p[1]);
    const __int128_t right = static_cast<__int128_t>(q[1] - p[1]) * (r[0] - p[0]);
    return (left > right) - (left < right);
  }

  /// Whether the point lies on the line, strictly between its ends.
  bool passes_through(Line line, int point) const {
    return point != line.a && point != line.b && (rank_[line.a] < rank_[point]) == (rank_[point] < rank_[line.b]) &&
           orientation(line.a, line.b, point) == 0;
  }

  /// Whether the lines meet at one point inside both.
  bool cross(Line one, Line other) const {
    return orientation(one.a, one.b, other.a) * orientation(one.a, one.b, other.b) < 0 &&
           orientation(other.a, other.b, one.a) * orientation(other.a, other.b, one.b) < 0;
  }

  /// Whether the point is strictly inside the anticlockwise triangle.
  bool encloses(const Triangle& t, int point) const {
    return orientation(t[0], t[1], point) > 0 && orientation(t[1], t[2], point) > 0 &&
           orientation(t[2], t[0], point) > 0;
  }

  /// The points by x, then y; and each point's place in that order.
  const std::vector<int>& order() const { return order_; }
  int rank(int point) const { return rank_[point]; }

  /// Rounded coordinates for pictures: shifted and scaled alike, so that the longer extent is 0 to 1.
  std::vector<std::array<double, 2>> unit_coordinates() const;
  /// The mean of the points, rounded to six more decimal places than they have.
  Point centre() const;
  std::size_t bytes() const;

 private:
  bool before(int a, int b) const { return large_.empty() ? small_[a] < small_[b] : large_[a] < large_[b]; }
  int large_orientation(int a, int b, int c) const;
  /// As large_ would hold it.
  Natural coordinate(int point, int axis) const;

  int exponent_ = 0;
  std::vector<std::array<std::int64_t, 2>> small_;
  /// Replaces small_ when a determinant might not fit 128 bits. origin_ is added to each, so that none is negative.
  std::vector<std::array<Natural, 2>> large_;
  Natural origin_;
  std::shared_ptr<const AbstractType> abstract_;
  std::vector<int> order_, rank_;
};

}  // namespace pencil::geometry
