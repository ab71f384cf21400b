#pragma once

#include "draw/document/document.hpp"
#include "explain/triangles/strategy.hpp"

namespace pencil::explain {

/// The rules, the count, the strategy with its diagrams, and the other first moves. There is no plan if the position is
/// not solved, or has no triangle left.
draw::Document article(const triangles::Drawing& drawing, const Analysis& analysis, const std::optional<Plan>& plan);

}  // namespace pencil::explain
