#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "geometry/point_set.hpp"

namespace pencil::geometry {

/// Rounded coordinates, one pair for each point.
using Places = std::vector<std::array<double, 2>>;

/// How well the eye tells points apart. Both lengths are shares of the longer side of the points' box.
struct Legibility {
  double spacing = 0;    ///< The least distance between two points.
  double clearance = 0;  ///< The least height of a triangle of three that are not in a row.

  /// What dots:N promises for so many points.
  static Legibility standard(int points);
  /// 1 or more if both lengths meet those of `standard`. Spacing counts by its square, since it is the easier to gain.
  double grade(const Legibility& standard) const;
};

/// The turn of every three points, and the rows: all that the rules of a game see of them.
class OrderType {
 public:
  explicit OrderType(const PointSet& points);
  bool operator==(const OrderType&) const = default;

  int size() const { return size_; }
  /// Three that are not in a row, anticlockwise.
  const std::vector<Triangle>& triangles() const { return triangles_; }
  /// Three or more points in a row, from one end to the other, with no more on their line.
  const std::vector<std::vector<int>>& rows() const { return rows_; }

  /// The clearance is negative if the places give a triangle the wrong turn.
  Legibility legibility(const Places& places) const;

 private:
  int size_;
  std::vector<Triangle> triangles_;
  std::vector<std::vector<int>> rows_;
};

/// The distance from each place to each other, row by row.
std::vector<double> distances(const Places& places);
/// Positive if the corners turn anticlockwise.
inline double twice_area(const Places& places, const Triangle& corners) {
  const auto &a = places[corners[0]], &b = places[corners[1]], &c = places[corners[2]];
  return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
}
/// Shifted and scaled alike, so that the longer side of their box runs from 0 to 1.
Places fitted(Places places);

}  // namespace pencil::geometry
