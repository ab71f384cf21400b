#pragma once

#include <cstdint>

#include "pencil/control.hpp"
#include "pencil/position.hpp"

namespace pencil::triangles {

/// The move of a player of level 1 to 5, whose mistakes docs/play.md lists. The seed breaks ties. The work is
/// bounded by a count, so the time limit plays no part; after a stop is requested, any legal line is played.
Line level_line(const Position& position, int level, std::uint64_t seed, const Control& control);

}  // namespace pencil::triangles
