#include "explain/triangles/review.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "explain/triangles/moves.hpp"
#include "support/budget.hpp"
#include "triangles/rules/rules.hpp"

namespace pencil::explain {
namespace {

/// A walk from the end of the game to its start, which finds either winners or margins.
struct BackwardPass {
  Position position;  ///< The next to solve.
  bool winner_only = false;
  bool ended = false;
  Halt halt = Halt::none;  ///< What ended it short of the start.

  bool is_settled(Bounds margin) const { return winner_only ? margin.winner().has_value() : margin.exact(); }
};

class Reviewer {
 public:
  Reviewer(const Position& game, Solver& solver, const Control& control)
      : turns_(game.turns()), solver_(solver), budget_(control), sure_moves_(turns_.size() + 1) {
    review_.moves.resize(turns_.size());
    review_.margins.resize(turns_.size() + 1);
    Position position = game;
    for (auto margin = review_.margins.rbegin(); margin != review_.margins.rend(); ++margin, position.undo()) {
      const int lead = position.score()[0] - position.score()[1];
      *margin = {lead - position.triangles_left(), lead + position.triangles_left()};
    }
  }

  const GameReview& so_far() const { return review_; }

  /// Takes the pass back as far as it gets in so many seconds. The solver's table keeps the work on the next position.
  void advance(BackwardPass& pass, double seconds) {
    const double until = budget_.seconds() + seconds;
    while (!pass.ended) {
      const std::size_t played = pass.position.turns().size();
      const Halt halt = settle(pass, until - budget_.seconds());
      if (played < turns_.size()) judge(pass.position);
      if (halt == Halt::none && played == 0) {
        pass.ended = true;
        return;
      }
      if (halt == Halt::none) pass.position.undo();
      if (budget_.spend() || (halt != Halt::none && halt != Halt::time)) {
        pass.ended = true;
        pass.halt = std::max(halt, budget_.halt());
      }
      if (halt != Halt::none || budget_.seconds() > until) return;
    }
  }

 private:
  Halt settle(const BackwardPass& pass, double seconds) {
    const std::size_t played = pass.position.turns().size();
    const Player mover = pass.position.to_move();
    if (played < turns_.size()) {  // the mover can have at least what the move that was played gave
      const Bounds next = review_.margins[played + 1], now = review_.margins[played];
      const Bounds sure = mover == Player::first ? Bounds{next.low, now.high} : Bounds{now.low, next.high};
      narrow(played, mover, sure, turns_[played].line);
    }
    if (pass.is_settled(review_.margins[played]) && sure_moves_[played]) return Halt::none;

    Control control = budget_.remainder();
    control.time_limit = std::clamp(seconds, 0.0, std::max(0.0, control.time_limit.value_or(seconds)));
    const std::string stage =
        fmt::format("the {} after {} of {} moves", pass.winner_only ? "winner" : "margin", played, turns_.size());
    budget_.set_stage(stage);
    control.progress = [this](const Progress&) { budget_.spend(); };
    const Solution solution =
        solver_.solve(pass.position, control, {.best_play = false, .winner_only = pass.winner_only});
    budget_.spend(solution.nodes);
    narrow(played, mover, solution.margin, solution.best_move);
    return solution.halt;
  }

  /// `move` makes sure of the mover's end of `found`.
  void narrow(std::size_t played, Player mover, Bounds found, std::optional<Line> move) {
    Bounds& known = review_.margins[played];
    if (sure_lead(found, mover) > sure_lead(known, mover) ||
        (sure_lead(found, mover) == sure_lead(known, mover) && !sure_moves_[played])) {
      sure_moves_[played] = move;
    }
    known = {std::max(known.low, found.low), std::min(known.high, found.high)};
  }

  /// Judges the move that was played in this position, if more can be said of it than before.
  void judge(const Position& position) {
    const std::size_t index = position.turns().size();
    const Bounds before = review_.margins[index], then = review_.margins[index + 1];
    ReviewedMove& move = review_.moves[index];
    const bool exact = before.exact() && then.exact();
    if (!before.winner() || !then.winner() || move.lost || (move.turning && !exact)) return;
    move.turning = before.winner() != then.winner();
    if (exact) move.lost = triangles::sign_of(position.to_move()) * (before.low - then.low);
    if (!*move.turning && move.lost.value_or(0) == 0) return;

    const Line line = turns_[index].line;
    move.instead = good_move(position, !exact);
    move.why = how_punished(position, line, then, good_move(after(position, line), !exact));
    move.why_instead = why_good(position, move.instead.value(), before);
  }

  /// The move that was played here if it was good, and otherwise the plainest good one that is quickly found.
  std::optional<Line> good_move(const Position& position, bool winner_only) {
    const std::size_t index = position.turns().size();
    if (index < turns_.size()) {
      const Bounds before = review_.margins[index], then = review_.margins[index + 1];
      if (winner_only ? before.winner() == then.winner() : before == then) return turns_[index].line;
    }
    Control control = budget_.remainder();
    if (control.time_limit) *control.time_limit /= 10;
    control.progress = {};
    const std::optional<Line> plainest = plainest_best_move(position, solver_, control, winner_only);
    return plainest ? plainest : sure_moves_[index];
  }

  const std::vector<Turn>& turns_;
  Solver& solver_;
  Budget budget_;
  GameReview review_;
  /// For each position, a move that makes sure of the mover's end of its margin.
  std::vector<std::optional<Line>> sure_moves_;
};

}  // namespace

std::optional<std::size_t> GameReview::turning_point() const {
  for (std::size_t index = moves.size(); index-- > 0;) {
    if (moves[index].turning == true) return index;
  }
  return {};
}

GameReview review(const Position& game, Solver& solver, const Control& control, bool winner_only,
                  const std::function<void(const GameReview&)>& publish) {
  Reviewer reviewer(game, solver, control);
  // They share the time, since a winner in the opening can be far harder to find than a margin near the end.
  BackwardPass winners{game, true}, margins{game, false, winner_only};
  for (double slice = 0.15; !winners.ended || !margins.ended; slice *= 1.3) {
    reviewer.advance(winners, slice);
    reviewer.advance(margins, slice);
    publish(reviewer.so_far());
  }
  GameReview result = reviewer.so_far();
  result.halt = winner_only ? winners.halt : margins.halt;
  return result;
}

}  // namespace pencil::explain
