#pragma once

#include <map>

#include "animals/breaker/paving.hpp"
#include "animals/meter.hpp"

namespace pencil::animals {

class PavingFormula;

/// Asks a SAT solver for a paving, smallest period first. A hard period is put back and gets more conflicts later.
class PavingSearch {
 public:
  PavingSearch(const Game& game, const State& state, const Context& context);

  /// Whether nothing is left to try.
  bool finished() const { return !periodic_ && queue_.empty(); }
  /// Tries one period. With `sparse`, it spends a little more on finding a paving with few pairs.
  std::optional<Paving> step(bool sparse = false);
  /// Whether a period was dropped for lack of memory.
  bool outgrown() const { return outgrown_; }
  /// How far the search got, for the user.
  std::string report() const;

 private:
  struct Attempt {
    Cells periods;
    int conflicts = 0;
  };

  void add_periods();
  void require_pairs(PavingFormula& formula, const Cells& periods, bool by_reply) const;

  const Game& game_;
  const State& state_;
  Context context_;
  std::vector<Orientation> orientations_;
  std::multimap<double, Attempt> queue_;
  bool periodic_ = false;  ///< Whether larger periods are still to come.
  int cells_ = 0;          ///< Of the largest periods so far.
  bool outgrown_ = false;
  std::string obstacle_;
};

}  // namespace pencil::animals
