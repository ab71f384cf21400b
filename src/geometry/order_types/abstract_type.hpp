#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

namespace pencil::geometry {

/// The turn of every three points, none in a row, without coordinates: perhaps only pseudolines realise it. Point 0
/// is a corner of the hull, and the others are numbered anticlockwise round it. See docs/order-types.md.
class AbstractType {
 public:
  static constexpr int most_points = 20;
  using Points = std::uint32_t;  ///< A bit for each.

  /// `anticlockwise(a, b, c)` is asked once for each 0 < a < b < c, in lexicographic order.
  template <class Turns>
  AbstractType(int size, Turns anticlockwise) : size_(size) {
    for_each_triple([&](int a, int b, int c) {
      if (a == 0 || anticlockwise(a, b, c)) {
        set_anticlockwise(a, b, c);
      } else {
        set_anticlockwise(a, c, b);
      }
    });
  }
  /// The inverse of text().
  static AbstractType parse(int size, std::string_view text);

  auto operator<=>(const AbstractType&) const = default;

  int size() const { return size_; }
  /// The points to the left of the way from a to b.
  Points left(int a, int b) const { return left_[a][b]; }
  /// As PointSet::orientation.
  int orientation(int a, int b, int c) const {
    return static_cast<int>(left_[a][b] >> c & 1) - static_cast<int>(left_[b][a] >> c & 1);
  }
  /// + for an anticlockwise turn and - for a clockwise one, for each a < b < c in lexicographic order.
  std::string text() const;

  /// Calls visit(a, b, c) for each a < b < c, in lexicographic order.
  template <class Visit>
  void for_each_triple(const Visit& visit) const {
    for (int a = 0; a < size_; ++a) {
      for (int b = a + 1; b < size_; ++b) {
        for (int c = b + 1; c < size_; ++c) visit(a, b, c);
      }
    }
  }

 private:
  void set_anticlockwise(int a, int b, int c) {
    left_[a][b] |= Points{1} << c;
    left_[b][c] |= Points{1} << a;
    left_[c][a] |= Points{1} << b;
  }

  int size_;
  std::array<std::array<Points, most_points>, most_points> left_{};
};

}  // namespace pencil::geometry
