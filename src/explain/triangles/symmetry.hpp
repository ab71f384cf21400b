#pragma once

#include "triangles/theorems/drawing.hpp"

namespace pencil::explain {

struct AlikeLines {
  std::vector<Line> lines;
  /// If there are two: points that change places to take the one to the other. None if it takes more than such swaps.
  std::vector<Line> swaps;
};

/// The legal lines, in classes that leave the same game. Two lines are alike if turning or mirroring a region takes the
/// one to the other, within that region or into another of the same shape. Shapes are compared by the turns of their
/// triples, so all convex hexagons are the same. Each class is sorted, and so are the classes.
std::vector<AlikeLines> alike_lines(const triangles::Drawing& drawing, triangles::Allowance& allowance);

}  // namespace pencil::explain
