#pragma once

#include "animals/breaker/patch_search.hpp"
#include "animals/breaker/priority_search.hpp"
#include "animals/breaker/tile_search.hpp"

namespace pencil::animals {

/// The searches for a strategy of Breaker's that repeats over the plane: a paving, patches, tiles or priorities.
class BreakerSearch {
 public:
  BreakerSearch(const Game& game, const State& state, const Context& context);

  /// Whether nothing is left to try.
  bool finished() const {
    return pavings_.finished() && patches_.finished() && tiles_.finished() && priorities_.finished();
  }
  /// Whether all that is left is tiles, which are slow to find.
  bool can_wait() const { return pavings_.finished() && patches_.finished() && priorities_.finished(); }
  bool succeeded() const { return solution_.verdict == Verdict::loser; }
  /// Whether something was left untried for lack of memory.
  bool outgrown() const { return pavings_.outgrown() || priorities_.outgrown(); }
  /// Makes one attempt.
  void step();
  /// Once it has succeeded. Looking for a smaller loser in the animal may take some of `time`.
  Solution solution(const Control& time) const;
  /// How far the searches got, for the user.
  std::vector<std::string> report() const;

 private:
  void seek_smaller_loser(Solution& solution, Budget& budget) const;

  const Game& game_;
  Context context_;
  PavingSearch pavings_;
  PatchSearch patches_;
  TileSearch tiles_;
  PrioritySearch priorities_;
  int paving_steps_ = 0;
  double paving_lead_ = 0;  ///< The seconds spent on pavings, less those spent on patches or tiles.
  Solution solution_;
};

}  // namespace pencil::animals
