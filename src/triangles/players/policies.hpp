#pragma once

#include <vector>

#include "support/random.hpp"
#include "triangles/players/playout.hpp"

namespace pencil {

/// Ways to choose a move in an unfinished playout, each uniform among the moves that it likes equally.
class Policies {
 public:
  explicit Policies(std::uint64_t seed) : random_(seed) {}
  void reseed(std::uint64_t seed) { random_ = Random(seed); }

  int any_of(std::span<const int> moves) { return moves[random_.below(moves.size())]; }
  int random(const Playout& game) { return any_of(game.legal()); }
  /// Takes the most it can, else offers nothing if it can.
  int greedy(const Playout& game);
  /// Like greedy, but it counts what the opponent could take in return.
  int careful(const Playout& game);

 private:
  /// The first move in a random order that offers nothing, else the first that offers least.
  int least_offer(const Playout& game);

  Random random_;
  std::vector<int> moves_, scoring_;
};

}  // namespace pencil
