#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "check/proof_stream.hpp"
#include "check/triangles/integer.hpp"

namespace pencil::check {

/// The claim's points, with exact arithmetic. They are renumbered from left to right, then upward.
class Plane {
 public:
  Plane(const Value& points, ProofStream& proof);

  int size() const { return static_cast<int>(exact_.size()); }
  /// Our number for a point that the proof numbers from 1.
  int point(std::int64_t number) const;
  /// Our numbers for the ends of a line such as "1-3".
  std::array<int, 2> line(const Value& text) const;

  /// 1 if c is left of the way from a to b, −1 if right, 0 if in line.
  int turn(int a, int b, int c) const;
  /// Tells the check's clock of so many quick steps.
  void work(std::size_t steps) const { proof_.work(steps); }
  /// Whether c is on the segment from a to b, strictly between them.
  bool touches(int a, int b, int c) const { return ((a < c && c < b) || (b < c && c < a)) && turn(a, b, c) == 0; }
  /// Whether the point is on a segment between two of the others.
  bool lies_between(int point, const std::vector<int>& others) const;
  /// The points on the boundary of the hull, anticlockwise. If all are in a row, it goes there and back.
  std::vector<int> hull() const;
  /// Whether two segments meet at one point inside both.
  bool cross(int a, int b, int c, int d) const {
    if (std::max(a, b) <= std::min(c, d) || std::max(c, d) <= std::min(a, b)) return false;
    return turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
  }

 private:
  ProofStream& proof_;
  std::vector<std::array<Integer, 2>> exact_;       ///< Scaled to integers.
  std::vector<std::array<std::int64_t, 2>> small_;  ///< The same, if every one has at most 18 digits.
  std::vector<int> renumbered_;
};

}  // namespace pencil::check
