#pragma once

#include <optional>

#include "geometry/legibility.hpp"

namespace pencil::geometry {

using ExactPoints = std::vector<std::array<Decimal, 2>>;

/// A point that keeps its place relative to three others: it is their mean, with these weights.
struct Tie {
  int point = 0;
  Triangle anchors{};
  std::array<double, 3> weights{};
};

/// An order in which to place the points, as with a ruler, so that every row comes out exactly straight. Each point is
/// free, lies on a line through two earlier ones, or lies where two such lines meet. Those that no such order reaches
/// come first, and move only together, by an affine map.
class Construction {
 public:
  /// A point is placed on at most `most_lines` lines, which is 1 or 2. Meeting points take many more digits.
  Construction(const ExactPoints& points, const OrderType& type, int most_lines);

  const std::vector<Tie>& ties() const { return ties_; }
  /// Points near these places, which are within the unit square, on a sheet of about 10^`digits` a side.
  /// Nothing if the numbers would pass the limit on digits, or two lines fail to meet.
  std::optional<ExactPoints> carry_out(const Places& places, int digits) const;

 private:
  struct Step {
    int point = 0;
    std::vector<Line> lines;
  };

  void tie_together(const ExactPoints& points, const std::vector<int>& rigid);

  std::vector<Tie> ties_;
  std::vector<std::array<Decimal, 3>> exact_weights_;  ///< Of each tie, in proportion.
  std::vector<int> anchors_;
  std::vector<Step> steps_;
};

}  // namespace pencil::geometry
