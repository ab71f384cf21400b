#pragma once

#include <algorithm>

/// The bound by pieces, for the standard rules. docs/pieces.md has the terms and the proof.
namespace pencil::triangles {

/// Bounds on a net gain from here on: that of the player to move, unless it says otherwise.
struct Range {
  int low, high;

  constexpr Range within(Range other) const { return {std::max(low, other.low), std::min(high, other.high)}; }
  /// Whether it tells if the gain reaches the target.
  constexpr bool decides(int target) const { return low >= target || high < target; }

  /// Takes in the answer to a null-window test: a lower bound if it reaches the target, else an upper bound.
  void tighten(int target, int bound) {
    if (bound >= target) {
      low = bound;
    } else {
      high = bound;
    }
  }
};

/// What the bound needs to know of some regions. Those of different regions add up.
struct Pieces {
  int joins = 0;     ///< Lines that must still join two pieces: one fewer than the pieces.
  int enclosed = 0;  ///< Enclosed regions that are not boxes.
  int boxes = 0;

  static constexpr Pieces of_region(int holes, int open_sides, int lines) {
    const bool box = open_sides == 0 && lines == 1;
    return {holes + std::max(open_sides - 1, 0), open_sides == 0 && !box, box};
  }

  /// `sign` is 1 to add the regions and −1 to take them away.
  constexpr void add(const Pieces& other, int sign) {
    joins += sign * other.joins;
    enclosed += sign * other.enclosed;
    boxes += sign * other.boxes;
  }
  constexpr Pieces& operator+=(const Pieces& other) {
    add(other, 1);
    return *this;
  }

  /// The middle of L's bounds. `last` says that L, who draws the last line, is to move.
  constexpr int centre(bool last) const { return enclosed + last + boxes % 2 * (last ? 1 : -1); }

  /// For the player to move. The value differs from either end by an even number.
  constexpr Range bound(bool last) const {
    const int middle = last ? centre(last) : -centre(last);
    return {middle - joins, middle + joins};
  }
};

}  // namespace pencil::triangles
