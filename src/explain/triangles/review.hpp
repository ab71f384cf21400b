#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "pencil/solver.hpp"

/// A played game, move by move, against best play. docs/play.md has the terms.
namespace pencil::explain {

/// Each optional is empty where the search did not get so far.
struct ReviewedMove {
  std::optional<int> lost;      ///< What it cost its player of the final margin.
  std::optional<bool> turning;  ///< Whether it changed who wins.
  /// For a mistake: a best move if `lost` is known, and otherwise one that keeps the result.
  std::optional<Line> instead;
  std::string why, why_instead;  ///< For a mistake, in sentences.
};

struct GameReview {
  std::vector<Bounds> margins;  ///< At the start, and after each move.
  std::vector<ReviewedMove> moves;
  Halt halt = Halt::none;

  /// The index of the last move that is known to have changed who wins.
  std::optional<std::size_t> turning_point() const;
};

/// Works back from the last move, so that a limit loses only the opening. `publish` is shown the review as it grows.
GameReview review(const Position& game, Solver& solver, const Control& control, bool winner_only,
                  const std::function<void(const GameReview&)>& publish);

}  // namespace pencil::explain
