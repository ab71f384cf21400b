#include <algorithm>

#include "explain/triangles/count.hpp"
#include "support/budget.hpp"
#include "verbs/common/game_options.hpp"
#include "verbs/common/options.hpp"
#include "verbs/common/triangle_answers.hpp"

namespace pencil::verbs {
namespace {

using explain::sure_lead;

Bounds both(Bounds one, Bounds other) { return {std::max(one.low, other.low), std::min(one.high, other.high)}; }

/// Adds what an earlier, halted search of the same position had shown.
void keep_earlier(Solution& solution, const Solution& earlier, Player mover) {
  if (sure_lead(earlier.margin, mover) > sure_lead(solution.margin, mover)) solution.best_move = earlier.best_move;
  if (solution.best_play.empty()) solution.best_play = earlier.best_play;
  solution.margin = both(solution.margin, earlier.margin);
  if (solution.moves.empty()) solution.moves = earlier.moves;
  for (std::size_t move = 0; move < earlier.moves.size(); ++move) {
    solution.moves[move].margin = both(solution.moves[move].margin, earlier.moves[move].margin);
  }
  solution.nodes += earlier.nodes;
  solution.seconds += earlier.seconds;
}

/// Gives the best move its share of the position's bounds, and the position a score once they meet.
void draw_conclusions(Solution& solution, const Position& position) {
  for (auto& [move, margin] : solution.moves) {
    if (move == solution.best_move) margin = both(margin, solution.margin);
  }
  if (!solution.margin.exact()) return;
  const int total = position.score()[0] + position.score()[1] + position.triangles_left();
  solution.score = {(total + solution.margin.low) / 2, (total - solution.margin.low) / 2};
}

bool has_open_winner(const Solution& solution) {
  return !std::ranges::all_of(solution.moves, [](const MoveValue& move) { return move.margin.winner().has_value(); });
}

Answer analyse(const Request& request) {
  const Position position = load_position(request);
  const Budget budget(control_of(request));
  Solver solver(resources_of(request));
  std::optional<Solution> known;
  bool winners_turn = false;
  // The solver keeps its table, so each slice of time takes up where the last one stopped.
  for (double slice = 0.15;; slice *= 1.3) {
    Control control = budget.remainder();
    const bool last = control.time_limit && *control.time_limit <= slice;
    if (last) winners_turn = false;
    if (!last) control.time_limit = slice;
    control.progress = [&](const Progress& now) {
      if (request.progress) request.progress({now.stage, now.nodes + (known ? known->nodes : 0), budget.seconds()});
    };
    Solution solution = solver.solve(position, control, {.all_moves = true, .winner_only = winners_turn});
    if (winners_turn && solution.halt == Halt::none) solution.halt = Halt::time;  // the margins are still to come
    if (known) keep_earlier(solution, *known, position.to_move());
    draw_conclusions(solution, position);
    known = std::move(solution);
    Answer answer{solution_json(*known, {.all_moves = true}), "", status_of(known->halt)};
    if (last || known->halt != Halt::time) {
      add_limit(answer.json, known->halt);
      return answer;
    }
    request.publish(answer.json);
    // Which moves win is often far cheaper than the margin, so it gets every other slice.
    winners_turn = !winners_turn && !known->margin.exact() && has_open_winner(*known);
  }
}

}  // namespace

Verb analyse_verb() {
  const char* summary = "The value of every move, with bounds while the search runs";
  const Options options = concat({{moves_option()}, triangle_game_options(), search_options()});
  return {"analyse", summary, triangle_game_subject(), options, analyse, Verb::Offered::by_server};
}

}  // namespace pencil::verbs
