#pragma once

#include "draw/scene/scene.hpp"
#include "triangles/theorems/drawing.hpp"

namespace pencil::draw {

constexpr std::size_t most_regions_named = 12;
/// "I", "II" and so on, which are seldom the labels of points.
std::string region_name(std::size_t index);

/// Each piece on a grey ground, and each region shaded by its kind. `size` is that of the board, or 0 to suit it.
Scene region_figure(const triangles::Drawing& drawing, double size = 0);

}  // namespace pencil::draw
