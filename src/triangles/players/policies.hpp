#pragma once

#include <optional>
#include <vector>

#include "pencil/solver.hpp"
#include "support/random.hpp"
#include "triangles/players/playout.hpp"

namespace pencil::triangles {

/// All moves that keep the margin, sorted. Throws Halted if they are not known in time.
std::vector<Line> best_moves(const Position& position, Solver& solver, const Control& control);

/// Ways to choose a move in an unfinished playout.
class Policies {
 public:
  explicit Policies(std::uint64_t seed) : random_(seed) {}
  void reseed(std::uint64_t seed) { random_ = Random(seed); }

  int any_of(std::span<const int> moves) { return moves[random_.below(moves.size())]; }
  int random(const Playout& game) { return any_of(game.legal()); }
  /// Takes the most it can, else offers nothing if it can; uniform among such moves.
  int greedy(const Playout& game);
  /// Like greedy, but it counts what the opponent could take in return.
  int careful(const Playout& game);
  /// Like careful, but it tries a few sacrifices, and makes one that wins back more than it gives.
  int sharp(const Playout& game);

  /// What the mover gains on the opponent if both take carefully, after this move, until nothing is on offer.
  /// It counts triangles alone: trial games that also count enclosed regions make the tree search err more often.
  int exchange(const Playout& game, int move);

 private:
  /// Sets scoring_, and tells whether there are any.
  bool find_scoring(const Playout& game);
  int best_of_scoring(const Playout& game);
  /// The first move in a random order that offers nothing, else the first that offers least.
  int least_offer(const Playout& game);

  Random random_;
  std::vector<int> moves_, scoring_;
  std::optional<Playout> trial_;
};

}  // namespace pencil::triangles
