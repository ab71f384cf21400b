#include "puzzles/fingerprint.hpp"

#include <numeric>

#include "support/random.hpp"

namespace pencil::puzzles {

// Colour refinement: each move takes in the colours of its groups, by sums, which know no order.
std::uint64_t fingerprint_of(int moves, const std::vector<MoveGroup>& groups) {
  constexpr int rounds = 4;
  std::vector<std::uint64_t> colours(moves, 1);
  for (int round = 0; round < rounds; ++round) {
    std::vector<std::uint64_t> next = colours;
    for (const MoveGroup& group : groups) {
      std::uint64_t colour = mix(group.sort + 1);
      for (const int move : group.moves) colour += colours[move];
      for (const int move : group.moves) next[move] += mix(colour);
    }
    for (int move = 0; move < moves; ++move) colours[move] = mix(next[move]);
  }
  return std::accumulate(colours.begin(), colours.end(), std::uint64_t{0});
}

}  // namespace pencil::puzzles
