#pragma once

#include <vector>

#include "draw/scene/scene.hpp"
#include "pencil/reduction.hpp"

namespace pencil::draw {

/// The position with the added lines, numbered if they are few, and the triangles that they complete.
Scene solitaire_figure(const Position& position, const std::vector<Line>& added);

/// The real crescents and barriers over the shapes of the variables and clauses.
/// With `values`, which may be empty, also the lines that they stand for.
Scene reduction_figure(const Reduction& reduction, const std::vector<bool>& values);

}  // namespace pencil::draw
