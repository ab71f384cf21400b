#pragma once

#include <map>

#include "animals/breaker/paving.hpp"
#include "animals/breaker/window_game.hpp"
#include "support/sat_solver.hpp"

namespace pencil::animals {

/// The search for a tiling with given periods. A SAT solver gives each placement a pair, or an edge in some tile that
/// it meets. Each win of Maker's in the tile then becomes a clause against the edges and shares that it used.
class TileFormula {
 public:
  /// `tile` has one cell of each class.
  TileFormula(const Game& game, Cells periods, Cells tile, const Context& context);

  enum class Outcome { found, impossible, undecided };
  /// Tries one more choice of pairs and edges.
  Outcome step();
  const Tiling& tiling() const { return tiling_; }
  std::size_t bytes() const { return 2 * solver_.bytes(); }
  /// Positions and SAT problems so far, weighed by their time.
  std::uint64_t work() const { return work_; }

 private:
  using Set = Window::Set;
  /// What is asked of Breaker in the tile.
  struct Choice {
    WindowGame::Edges edges;
    std::vector<int> shares;
    std::vector<Pair> between;
  };

  /// The cell's number in its tile, and that tile's shift.
  std::pair<int, Cell> place_of(const Cell& cell) const;
  int edge_variable(Set edge);
  int pair_variable(const Cell& first, const Cell& second);
  void require_stop(const Cells& placement);
  std::vector<int> count(const std::vector<int>& literals, int most);
  Choice choice();
  WindowGame::Result play(const Choice& choice, std::uint64_t nodes, Window* window = nullptr);
  void forbid(Choice lost, Set zone);

  int marks_;  ///< Breaker's, in a turn.
  Context context_;
  Tiling tiling_;
  std::map<Cell, int> numbers_;  ///< Of the tile's cells, by their classes.
  SatSolver solver_;
  std::map<Set, int> edges_;
  std::map<Pair, int> between_;
  std::vector<std::vector<int>> clauses_;  ///< Those of the placements.
  std::vector<std::vector<int>> spent_;    ///< For each cell: whether it has more than 0, 1, … partners in other tiles.
  std::uint64_t work_ = 0;
};

}  // namespace pencil::animals
