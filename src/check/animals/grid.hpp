#pragma once

#include <array>
#include <functional>
#include <set>
#include <string>
#include <vector>

#include "check/proof_stream.hpp"

/// The checker's own lattices.
namespace pencil::check::animals {

/// Coordinates are read within ±2^24, so no sum of a few of them overflows. Those that a lattice lacks are 0.
using Point = std::array<std::int32_t, 8>;
/// Sorted and without repeats, unless said otherwise.
using Points = std::vector<Point>;

inline Point plus(Point a, const Point& b) {
  for (std::size_t axis = 0; axis < a.size(); ++axis) a[axis] += b[axis];
  return a;
}
inline Point minus(Point a, const Point& b) {
  for (std::size_t axis = 0; axis < a.size(); ++axis) a[axis] -= b[axis];
  return a;
}
/// Visits the points of the box of this size at the origin. A side of 0 counts as 1.
void each_point(const Point& size, const std::function<void(const Point&)>& visit);
std::int64_t floor_divide(std::int64_t a, std::int64_t positive);

Points sorted(Points points);
bool has(const Points& set, const Point& point);
bool includes(const Points& set, const Points& subset);
bool meet(const Points& a, const Points& b);
Points united(const Points& a, const Points& b);

class Grid {
 public:
  /// Reads "lattice", and "dimensions" if it is there.
  explicit Grid(const Value& rules);

  const std::string& name() const { return name_; }
  int dimensions() const { return dimensions_; }
  int symmetries() const;
  bool allows_shift(const Point& shift) const { return kind_ != triangle || (shift[0] + shift[1]) % 2 == 0; }

  Point turned(int symmetry, Point point) const;
  Points moved(const Points& points, int symmetry, const Point& shift) const;
  /// Shifted so that its least point is 0,0, or 1,0 for a triangle.
  Points at_home(const Points& shape) const;
  /// Its images under the symmetries, each at home.
  std::set<Points> images(const Points& shape) const;
  Points canonical(const Points& shape) const { return *images(shape).begin(); }
  Points neighbours(const Point& point, bool wild) const;

  /// "0,0 1,0", in the order written.
  Points read_sequence(const Value& text) const;
  Points read_set(const Value& text) const;
  Point read_point(const Value& text) const;
  /// [0, 0].
  Point read_coordinates(const Value& numbers) const;
  std::string text(const Points& points) const;
  /// A shape as "XX./..X", with "|" between the layers of cubes. One that is too wide for that is "0,0/900,0".
  std::string rows(const Points& shape) const;

 private:
  enum Kind { square, hex, triangle, cube };

  std::array<int, 8> order_of(int symmetry) const;

  Kind kind_;
  int dimensions_;
  std::string name_;
};

}  // namespace pencil::check::animals
