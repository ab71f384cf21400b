#pragma once

#include <cstdint>
#include <vector>

namespace pencil::puzzles {

/// Some of a game's free moves that belong together, such as two lines that cross or the cells that an animal lacks.
struct MoveGroup {
  int sort = 0;
  std::vector<int> moves;
};

/// A hash that no renumbering of the moves changes. Different games may rarely share one, but equal games always do.
std::uint64_t fingerprint_of(int moves, const std::vector<MoveGroup>& groups);

}  // namespace pencil::puzzles
