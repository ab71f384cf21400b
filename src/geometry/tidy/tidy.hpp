#pragma once

#include "geometry/legibility.hpp"
#include "pencil/control.hpp"

namespace pencil::geometry {

struct Tidied {
  static constexpr int most_points = 100;

  std::vector<Point> points;  ///< None if they are best left where they are.
  Legibility before, after;
  Halt halt = Halt::none;
};

/// More legible points of the same order type, which is checked exactly. Their clearance is no less than it was, nor is
/// their spacing unless it still meets the standard. Throws InputError past Tidied::most_points.
Tidied tidy(const std::vector<Point>& written, const PointSet& points, const Control& control = {});

}  // namespace pencil::geometry
