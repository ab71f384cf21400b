#pragma once

#include "explain/triangles/count.hpp"

/// What an explanation of a triangle position rests on, before it is put into words.
namespace pencil::explain {

/// The most points for which every move is judged.
constexpr int most_points_judged = 100;

struct JudgedMove {
  Line move;
  Bounds margin;  ///< After it. Where only the winner was asked for, it tells no more than that.
  bool best = false;
  Effect effect;
  bool counted = false;       ///< The count alone gives the margin.
  std::optional<Line> reply;  ///< For a move that is not best: the next line under best play.
  Effect reply_effect;
  Line first_alike;  ///< The lowest line that is the same by symmetry, which may be this one.
};

/// Moves that are good, or that fail, for one reason.
using Reason = std::vector<JudgedMove>;

struct Analysis {
  bool winner_only = false;
  Solution solution;
  Bounds result;               ///< The margin, or no more of it than was asked for.
  std::optional<Player> last;  ///< Who draws the last line. Under move-again rules, in one game of best play.
  bool moves_tried = false;
  std::vector<Reason> reasons;  ///< The best moves first.
  std::vector<Line> unsettled;  ///< The moves that a limit left without a value.
  Halt halt = Halt::none;

  bool solved() const { return winner_only ? result.winner().has_value() : result.exact(); }
};

/// What a region adds to the count.
struct Worth {
  int points = 0;
  std::optional<Player> player;  ///< None if the points are 0.
};

/// For each region of the drawing. Of boxes that are odd in number, the first is the odd one.
std::vector<Worth> worth_of_regions(const triangles::Drawing& drawing);

/// With `every_move`, it judges the moves too, unless there are too many points.
Analysis analyse(const triangles::Drawing& drawing, Solver& solver, triangles::Allowance& allowance, bool winner_only,
                 bool every_move);

}  // namespace pencil::explain
