#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "pencil/control.hpp"
#include "pencil/position.hpp"
#include "pencil/solver.hpp"

#pragma GCC visibility push(default)

namespace pencil {

enum class Strategy {
  random,  ///< Any legal line.
  greedy,  ///< Takes the most it can, else offers nothing if it can.
  convex,  ///< The answering strategy for points in convex position; greedy where that has no answer.
  best,    ///< Keeps what it can prove in time, and with nothing to keep runs a Monte Carlo tree search.
  /// Players who err as people do, from a beginner to an expert. A seed gives the same moves on any machine.
  level_1,
  level_2,
  level_3,
  level_4,
  level_5,
};

inline constexpr int highest_level = 5;

/// The player of a level from 1 to highest_level. Throws InputError for any other number.
Strategy strategy_of_level(int level);
/// Nothing for a strategy that is not one of the levels.
std::optional<int> level_of(Strategy strategy);

struct Choice {
  Line move;
  std::optional<int> margin;  ///< The final margin under best play, if the move is proved to be a best one.
  /// What `best` proved of the final margin. The move makes sure of the mover's own end of these bounds.
  std::optional<Bounds> bounds;
};

/// Plays either side of any triangle game. Only `best` remembers earlier calls: it is quicker for having seen related
/// positions, and once it has proved a win it spends all its time on keeping it. One call at a time.
class Opponent {
 public:
  explicit Opponent(Strategy strategy, std::uint64_t seed = 0, Resources resources = {});

  /// `best` thinks for the control's time limit; with none, it solves the position. The others do not watch the clock.
  /// Throws InputError if the game is over.
  Choice choose(const Position& position, const Control& control = {.time_limit = 1});

 private:
  Strategy strategy_;
  std::uint64_t seed_;
  Resources resources_;
  std::optional<Solver> solver_;
  std::array<bool, 2> has_win_{};  ///< For each side, whether the last move that `best` chose kept a proved win.
};

}  // namespace pencil

#pragma GCC visibility pop
