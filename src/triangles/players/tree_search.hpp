#pragma once

#include <cstdint>
#include <vector>

#include "support/budget.hpp"
#include "triangles/players/playout.hpp"

namespace pencil {

/// Monte Carlo tree search, until the budget ends or `most_playouts` are played. It proves nothing.
/// It chooses among `candidates`, or among all legal moves if there are none.
Line search_tree(const Playout::Start& start, const std::vector<Line>& candidates, std::uint64_t seed, Budget& budget,
                 std::uint64_t most_playouts);

}  // namespace pencil
