#include "animals/board/board_search.hpp"
#include "animals/breaker/patch_search.hpp"
#include "animals/maker/shrink.hpp"
#include "animals/maker/threat_search.hpp"
#include "animals/techniques.hpp"

// solve() shares its time out by the clock, so each search runs alone here. The games are small enough to end with any
// one technique off. Which paving is patched depends on CaDiCaL, so its release may change the count of steps.
namespace pencil::animals {
namespace {

std::uint64_t bench_threats(const Game& game, const Context& context) {
  const State state = state_of(game);
  ThreatSearch search(game, state, context);
  float effort = 8;
  ThreatSearch::Win win;
  for (; !win; effort *= 2) win = search.attempt(ThreatSearch::most_turns, effort);
  shrunk(game, state, search.cards_of(win), context);
  return search.meter().nodes();
}

std::uint64_t bench_attempt(const Game& game, int turns, float effort, const Context& context) {
  const State state = state_of(game);
  ThreatSearch search(game, state, context);
  search.attempt(turns, effort);
  return search.meter().nodes();
}

std::uint64_t bench_board(const Game& game, int turns, const Context& context) {
  const auto search = BoardSearch::make(game, state_of(game), context);
  search->maker_wins(turns);
  return search->meter().nodes();
}

template <class Search>
std::uint64_t bench_breaker(const Game& game, std::uint64_t most_steps, const Context& context) {
  const State state = state_of(game);
  Search search(game, state, context);
  std::uint64_t steps = 0;
  for (bool found = false; !found && !search.finished() && steps < most_steps; ++steps) {
    found = search.step().has_value();
  }
  return steps;
}

}  // namespace

std::uint64_t run_bench(Techniques& chosen) {
  const Animal i3{{0, 0}, {1, 0}, {2, 0}}, l3{{0, 0}, {0, 1}, {1, 1}}, sieben{{0, 0}, {1, 0}, {2, 1}};
  const Animal i4 = joined(i3, {{3, 0}}), l4 = joined(i3, {{2, 1}}), t4 = joined(i3, {{1, 1}});
  const Animal o4 = joined(l3, {{1, 0}}), s4 = joined(sieben, {{1, 1}});
  const Animal i5 = joined(i4, {{4, 0}}), n5 = joined(l4, {{3, 1}}), y5 = joined(i4, {{1, 1}});
  const Animal hook = joined(i3, {{3, 1}, {3, 2}});
  Budget budget({});
  const Context context{budget, chosen, std::size_t{256} << 20};
  std::uint64_t nodes = 0;
  nodes += bench_threats({.animals = {i4}}, context);
  nodes += bench_threats({.animals = {n5}}, context);
  nodes += bench_threats({.animals = {y5}}, context);
  nodes += bench_threats({.animals = {hook}}, context);
  nodes += bench_threats({.animals = {o4}, .bias = {2, 2}}, context);
  nodes += bench_threats({.animals = {sieben}, .bias = {1, 2}}, context);
  nodes += bench_threats({.animals = {l4}, .lattice = Lattice::cube4, .bias = {1, 2}}, context);
  nodes += bench_attempt({.animals = {i3}, .bias = {1, 2}}, ThreatSearch::most_turns, 4000, context);
  nodes += bench_attempt({.animals = {i4}}, 5, ThreatSearch::every_move, context);
  nodes += bench_attempt({.animals = {l3}, .bias = {1, 2}}, 4, ThreatSearch::every_move, context);
  nodes += bench_attempt({.animals = {t4}, .board = Cell{5, 5, 1}}, 6, ThreatSearch::every_move, context);
  nodes += bench_board({.animals = {t4}, .board = Cell{5, 4, 1}}, BoardSearch::no_limit, context);
  nodes += bench_board({.animals = {i4}, .board = Cell{5, 4, 1}}, BoardSearch::no_limit, context);
  nodes += bench_board({.animals = {i4}, .board = Cell{6, 6, 1}}, 5, context);
  nodes += bench_board({.animals = {n5}, .board = Cell{5, 5, 1}}, 6, context);
  nodes += bench_board({.animals = {l4}, .bias = {2, 3}, .board = Cell{4, 4, 1}}, 3, context);
  nodes += bench_breaker<PavingSearch>({.animals = {o4}}, 40, context);
  nodes += bench_breaker<PavingSearch>({.animals = {i5}}, 40, context);
  nodes += bench_breaker<PavingSearch>({.animals = {sieben}}, 40, context);
  nodes += bench_breaker<PatchSearch>({.animals = {s4}, .bias = {1, 2}, .handicap = 1}, 400, context);
  return nodes;
}

}  // namespace pencil::animals
