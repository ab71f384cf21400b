#include "explain/triangles/best_moves.hpp"

#include <algorithm>
#include <map>

#include "pencil/error.hpp"
#include "triangles/rules/legal_lines.hpp"

namespace pencil::explain {
namespace {

std::vector<Line> plainest_of(const Position& position, std::vector<Line> moves) {
  std::map<Line, std::array<int, 4>> ranks;
  for (const Line move : moves) ranks[move] = obscurity(effect_of(position, move));
  std::ranges::stable_sort(moves, {}, [&](Line move) { return ranks[move]; });
  return moves;
}

}  // namespace

std::array<int, 4> obscurity(const Effect& effect) {
  return {effect.scored == 0, effect.cost + effect.gives, -effect.scored, effect.offers};
}

std::vector<Line> plainest_first(const Position& position) { return plainest_of(position, position.legal_moves()); }

Solution solved(const Position& position, Solver& solver, triangles::Allowance& allowance, bool winner_only) {
  Solution solution = solver.solve(position, allowance.budget().remainder(), {false, false, winner_only});
  allowance.budget().spend(solution.nodes);
  if (winner_only ? !solution.margin.winner() : !solution.margin.exact()) throw triangles::Halted{solution.halt};
  return solution;
}

Line plainest_best_move(const Position& position, Solver& solver, triangles::Allowance& allowance, bool winner_only) {
  const Solution solution = solved(position, solver, allowance, winner_only);
  if (position.lines_left() > careful_lines) return solution.best_move.value();
  // Mostly a line that scores will do, and those are few.
  const std::vector<Line> scoring = triangles::LegalLines(position).scoring(allowance);
  for (const bool any_line : {false, true}) {
    for (const Line move : plainest_of(position, any_line ? position.legal_moves() : scoring)) {
      const Bounds margin = solved(after(position, move), solver, allowance, winner_only).margin;
      if (winner_only ? margin.winner() == solution.margin.winner() : margin == solution.margin) return move;
    }
  }
  throw InternalError("no move keeps the value of a position");
}

std::optional<Line> plainest_best_move(const Position& position, Solver& solver, const Control& control,
                                       bool winner_only) {
  if (position.finished()) return {};
  Budget budget(control);
  triangles::Memory memory;
  triangles::Allowance allowance(budget, memory);
  std::optional<Line> move;
  triangles::halt_of([&] { move = plainest_best_move(position, solver, allowance, winner_only); });
  return move;
}

}  // namespace pencil::explain
