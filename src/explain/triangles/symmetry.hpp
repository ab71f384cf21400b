#pragma once

#include "triangles/theorems/drawing.hpp"

namespace pencil::explain {

/// The legal lines, in classes that leave the same game. Two lines are alike if turning or mirroring a region takes the
/// one to the other, within that region or into another of the same shape. Shapes are compared by the turns of their
/// triples, so all convex hexagons are the same. Each class is sorted, and so are the classes.
std::vector<std::vector<Line>> alike_lines(const triangles::Drawing& drawing, triangles::Allowance& allowance);

}  // namespace pencil::explain
