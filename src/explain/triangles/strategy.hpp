#pragma once

#include "explain/triangles/analysis.hpp"

/// A winning strategy, as short as a reader would want it: the routine, and the cases that depart from it.
namespace pencil::explain {

/// Past either, the later turns are left out. The first turn is told if it has at most `most_answers` replies.
constexpr int most_cases = 48, most_answers = 400;

struct Branch {
  enum class Ending {
    finished,      ///< The game is over.
    count,         ///< The routine reaches the goal from here, by the count.
    routine,       ///< The same, by search.
    further_case,  ///< `next` tells what follows.
    left_out,      ///< The goal can still be reached, but the strategy does not tell how.
  };

  std::vector<Line> replies;  ///< Lines of the opponent that are alike by symmetry. The branch follows the first.
  std::vector<Line> swaps;    ///< As AlikeLines has them.
  std::vector<Line> answer;   ///< The player's lines after that: none, or under move-again rules perhaps several.
  Ending ending = Ending::left_out;
  int next = 0;
};

/// A position with the opponent to move.
struct Case {
  std::vector<Line> moves;  ///< One way to get there.
  std::vector<Branch> branches;
  int turn = 1;  ///< The opponent's lines are counted from 1.
};

struct Plan {
  Player player = Player::first;  ///< The winner, or in a tie the player to move.
  int goal = 0;                   ///< The lead that it makes sure of.
  Branch opening;                 ///< It has no replies.
  std::vector<Case> cases;
  std::vector<Line> sample;  ///< One whole game by the strategy, if that is short and none of it is left out.
  Halt halt = Halt::none;

  /// The branches that are left out.
  int gaps() const;
};

/// For a position that is solved, with some triangle left.
Plan plan_strategy(const Position& position, const Analysis& analysis, Solver& solver, triangles::Allowance& allowance);

Position after(Position position, const std::vector<Line>& moves);

}  // namespace pencil::explain
