#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "pencil/error.hpp"
#include "pencil/players.hpp"
#include "triangles/players/convex_strategy.hpp"
#include "triangles/players/levels.hpp"
#include "triangles/players/policies.hpp"
#include "triangles/players/quick_moves.hpp"
#include "triangles/players/tree_search.hpp"
#include "triangles/rules/legal_lines.hpp"
#include "triangles/rules/rules.hpp"
#include "triangles/search/engine.hpp"
#include "triangles/theorems/convex.hpp"

namespace pencil::triangles {
namespace {

Control with_share_of_time(const Budget& budget, double share) {
  Control control = budget.remainder();
  if (control.time_limit) *control.time_limit *= share;
  return control;
}

/// Among moves that are all best, finds the one that does best against a fallible opponent.
/// `choice` is kept up to date, for when the time runs out.
void find_most_testing(const Position& position, Solver& solver, std::uint64_t seed, Allowance& allowance,
                       Line& choice) {
  constexpr int playouts_each = 200;
  std::vector<Line> lines = LegalLines(position).next_batch(Playout::most_tabled, allowance);
  if (lines.size() > Playout::most_tabled) return;
  const std::vector<Line> best = best_moves(position, solver, with_share_of_time(allowance.budget(), 0.6));
  if (best.size() < 2) return;
  const Playout::Start start(position, std::move(lines), allowance);
  const Playout root(start, allowance);
  Policies policies(seed);
  Playout game = root;
  std::vector<int> totals(best.size());
  for (int round = 0; round < playouts_each; ++round) {
    allowance.check();
    for (std::size_t index = 0; index < best.size(); ++index) {
      game = root;
      game.play(start.index_of(best[index]));
      while (!game.finished()) {
        game.play(game.to_move() == root.to_move() ? policies.sharp(game) : policies.greedy(game));
      }
      totals[index] += sign_of(root.to_move()) * game.margin();
    }
    choice = best[std::ranges::max_element(totals) - totals.begin()];
  }
}

/// Nothing if there are too many lines for a playout to end, or for the memory.
std::optional<Line> monte_carlo_line(const Position& position, std::uint64_t seed, Allowance& allowance) {
  constexpr std::size_t most_lines = 200'000;
  constexpr std::uint64_t most_playouts = 5'000'000;
  allowance.tick(position.setup().points.size());
  Charge charge(allowance.memory(), 2 * bytes_of(position));
  std::vector<Line> lines = LegalLines(position).next_batch(most_lines, allowance);
  if (lines.size() > most_lines) return {};
  const Playout::Start start(position, std::move(lines), allowance);
  charge.add(start.bytes_to_play());
  return search_tree(start, seed, allowance, most_playouts);
}

/// The lead at the end that these bounds promise the player to move.
int sure_lead(const Position& position, Bounds margin) {
  return position.to_move() == Player::first ? margin.low : -margin.high;
}

/// N has none among words of many runs, although the ratings still bound L's gain.
bool has_convex_strategy(const Position& position) {
  Budget any_time({});
  Memory any_memory;
  Allowance allowance(any_time, any_memory);
  const Drawing drawing(position, allowance);
  return ConvexRegions::of(drawing).value().guides_mover();
}

/// The winner first. A win that was proved before gets all the time, since no trial games could keep it.
Solution prove(const Position& position, Solver& solver, bool had_win, const Budget& budget) {
  constexpr double solving_share = 0.7;
  const std::optional<double> time = budget.remainder().time_limit;
  Solution known =
      solver.solve(position, with_share_of_time(budget, had_win ? 1 : solving_share), {.winner_only = true});
  if (known.margin.exact() || !known.margin.winner()) return known;

  // The margin costs many times what the winner did, and more the wider it still is.
  constexpr int widest = 40;
  if (time && (budget.seconds() > *time / 4 || known.margin.high - known.margin.low > widest)) return known;
  const Solution closer = solver.solve(position, with_share_of_time(budget, solving_share), {.best_play = false});
  if (sure_lead(position, closer.margin) > sure_lead(position, known.margin)) known.best_move = closer.best_move;
  known.margin = {std::max(known.margin.low, closer.margin.low), std::min(known.margin.high, closer.margin.high)};
  return known;
}

Choice best_choice(const Position& position, Solver& solver, std::uint64_t seed, bool had_win, const Control& control) {
  Budget budget(control);
  Allowance allowance(budget, solver.engine().memory());
  const Solution known = prove(position, solver, had_win, budget);
  Choice choice{known.best_move.value(), {}, known.margin};
  const int lead = sure_lead(position, known.margin);
  if (known.margin.exact()) {
    choice.margin = known.margin.low;
    if (lead <= 0) halt_of([&] { find_most_testing(position, solver, seed, allowance, choice.move); });
    return choice;
  }
  // The convex strategies lose no ground even from behind, which the tree search cannot promise.
  if (lead >= 0 || (known.method == Method::convex && has_convex_strategy(position))) return choice;

  std::optional<Line> line;
  halt_of([&] { line = monte_carlo_line(position, seed, allowance); });
  choice.move = line ? *line : level_line(position, highest_level, seed, budget.remainder());
  // Nothing is proved of this move, so only the other end of the bounds still holds.
  const int all_lost =
      position.score()[0] - position.score()[1] - sign_of(position.to_move()) * position.triangles_left();
  (position.to_move() == Player::first ? choice.bounds->low : choice.bounds->high) = all_lost;
  return choice;
}

}  // namespace
}  // namespace pencil::triangles

namespace pencil {

Strategy strategy_of_level(int level) {
  if (level < 1 || level > highest_level)
    throw InputError(fmt::format("the levels are 1 to {}, not {}", highest_level, level));
  return static_cast<Strategy>(static_cast<int>(Strategy::level_1) + level - 1);
}

std::optional<int> level_of(Strategy strategy) {
  const int level = static_cast<int>(strategy) - static_cast<int>(Strategy::level_1) + 1;
  return level >= 1 ? std::optional(level) : std::nullopt;
}

Opponent::Opponent(Strategy strategy, std::uint64_t seed, Resources resources)
    : strategy_(strategy), seed_(seed), resources_(resources) {}

Choice Opponent::choose(const Position& position, const Control& control) {
  if (position.finished()) throw InputError("the game is over");
  const std::uint64_t seed = mix(seed_) + position.turns().size();
  if (strategy_ == Strategy::random) return {triangles::random_line(position, seed, control)};
  if (const auto level = level_of(strategy_)) return {triangles::level_line(position, *level, seed, control)};
  if (strategy_ == Strategy::best) {
    if (!solver_) solver_.emplace(resources_).engine().constructive_only();
    bool& has_win = has_win_[static_cast<int>(position.to_move())];
    const Choice choice = triangles::best_choice(position, *solver_, seed, has_win, control);
    has_win = triangles::sure_lead(position, *choice.bounds) > 0;
    return choice;
  }
  const auto answer = strategy_ == Strategy::convex ? triangles::convex_answer(position) : std::nullopt;
  return {answer ? *answer : triangles::greedy_line(position, seed, control)};
}

}  // namespace pencil
