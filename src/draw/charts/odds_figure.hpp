#pragma once

#include <optional>
#include <string>

#include "draw/scene/scene.hpp"
#include "pencil/odds.hpp"

namespace pencil::draw {

/// Bar charts of the outcomes and of the margins. The bars are the exact odds if there are any, else the
/// simulation's shares; the simulation's intervals stand on them. `players` says how each side plays.
Scene odds_figure(const std::optional<Odds>& exact, const std::optional<Simulation>& simulation,
                  const std::string& players);

}  // namespace pencil::draw
