#pragma once

#include <optional>

#include "triangles/theorems/drawing.hpp"

namespace pencil::triangles {

struct CornerBound {
  int low;                   ///< L's net gain from here on is at least this.
  std::optional<Line> move;  ///< It makes sure of that, if L is to move.
};

/// The bound by corners of docs/large-hulls.md, for the standard rules. Nothing if each region is free or convex, if an
/// open region that is not free has three points in a row, or if the bound is below `wanted`. That is mostly seen in
/// linear time; the rest takes a pass over a region for each of its inner points.
std::optional<CornerBound> bound_by_corners(const Drawing& drawing, int wanted, Allowance& allowance);

}  // namespace pencil::triangles
