#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "animals/animal_play.hpp"
#include "animals/breaker/load.hpp"
#include "animals/breaker/tile_search.hpp"
#include "animals/breaker/window_game.hpp"
#include "animals/breaker/windows.hpp"

namespace pencil::animals {
namespace {

using Sets = std::vector<Window::Set>;

/// Plain minimax. Breaker has `marks` to make, and then Maker moves.
bool holds_edges(const Sets& edges, const std::vector<int>& shares, Window::Set maker, Window::Set breaker, int marks) {
  Window::Set free = 0;
  for (const Window::Set edge : edges) {
    if ((edge & ~maker) == 0) return false;
    free |= (edge & breaker) == 0 ? edge & ~maker : 0;
  }
  for (Window::Set rest = free; rest != 0; rest &= rest - 1) {
    const Window::Set cell = rest & -rest;
    if (marks > 0 && holds_edges(edges, shares, maker, breaker | cell, marks - 1)) return true;
    if (marks == 0 && !holds_edges(edges, shares, maker | cell, breaker, shares[std::countr_zero(cell)])) return false;
  }
  return marks == 0 || free == 0;
}

/// Whether Maker can own the placement against the proof, by marks among `cells`. A proof that has no answer loses.
bool beats_proof(const Game& game, const Solution& solution, const Cells& cells, Cells later, int turns) {
  Game now = game;
  now.moves = joined(game.moves, later);
  const State state = state_of(now);
  if (state.winner) return true;
  if (state.to_move == Side::breaker) {
    const Cells reply = follow_proof(game, solution, later);
    return reply.empty() || beats_proof(game, solution, cells, joined(later, reply), turns);
  }
  return turns > 0 && std::ranges::any_of(cells, [&](const Cell& cell) {
           return std::ranges::count(now.moves, cell) == 0 &&
                  beats_proof(game, solution, cells, joined(later, {cell}), turns - 1);
         });
}

TEST(AnimalWindows, TheirGameAgreesWithBruteForce) {
  int held = 0, lost = 0;
  for_random_games([&] {
    constexpr int cells = 8;
    std::vector<int> shares(cells);
    for (int& share : shares) share = pick(0, 9) == 0 ? 0 : pick(1, 2);
    Sets edges(pick(4, 14));
    for (Window::Set& edge : edges) {
      for (const int size = pick(2, 4); std::popcount(edge) < size;) edge |= 1U << pick(0, cells - 1);
    }
    const int marks = pick(0, 1);
    Budget budget({});
    Techniques all;
    Meter meter({budget, all, one_thread.memory});
    const WindowGame::Result result = WindowGame(shares, {}, meter).solve(edges, marks, 1e12F);
    Window::Set given = 0;  // the search lets Maker have the cells without a share, which can only help her
    for (int cell = 0; cell < cells; ++cell) given |= Window::Set{shares[cell] == 0} << cell;
    const bool holds = holds_edges(edges, shares, given, 0, marks);
    RC_ASSERT(!holds || holds_edges(edges, shares, 0, 0, marks));
    RC_ASSERT(result.outcome == (holds ? WindowGame::Outcome::held : WindowGame::Outcome::lost));
    ++(holds ? held : lost);
    std::erase_if(edges, [&](Window::Set edge) { return (edge & ~result.zone) != 0; });
    RC_ASSERT(holds || !holds_edges(edges, shares, given, 0, marks));
  });
  EXPECT_GT(held, 15);
  EXPECT_GT(lost, 15);
}

TEST(AnimalWindows, TheTLosesWithAHandicapAndBreakerCanFollowThat) {
  const Game game{.animals = parse_animals("T4"), .bias = {1, 2}, .handicap = 1};
  const Solution solution = loser_by(found_by<PatchSearch>(game, 100'000).value());
  const Verification check = check_solution(game, solution);
  EXPECT_EQ(check.reason, "");
  EXPECT_EQ(check.lemmas, (std::vector<std::string>{"patches", "windows"}));
  for_random_games([&] {
    int turns = 0;
    RC_ASSERT(!play_out(game, solution, 26, turns).winner);
  });
}

/// One random change to a window's table.
void alter(Window& window) {
  const auto bit = [&] { return Window::Set{1} << pick(0, static_cast<int>(window.cells.size()) - 1); };
  const auto any_of = [](auto& list) -> auto& { return list[pick(0, static_cast<int>(list.size()) - 1)]; };
  Window::Hold& hold = any_of(window.holds);
  const int change = pick(0, 4);
  if (change == 0) any_of(hold.edges) ^= bit();
  if (change == 1) any_of(window.cells).x += 1;
  if (change == 2 && !hold.pairs.empty()) any_of(hold.pairs) = bit() | bit();
  if (change == 2 && !hold.answers.empty()) any_of(hold.answers).reply = bit() | bit();
  if (change == 3 && !hold.pairs.empty()) hold.pairs.push_back(bit() | bit());
  if (change == 3 && !hold.answers.empty()) any_of(hold.answers).next.clear();
  if (change == 4) hold.edges.push_back(any_of(hold.edges) | bit());
}

/// Alters the proof's window in many ways. Each that is accepted must stop every copy near the window.
void forge_window(const Game& game, const Solution& found, const std::function<Window&(Solution&)>& window_of) {
  int accepted = 0, rejected = 0;
  for_random_games([&] {
    Solution forged = found;
    alter(window_of(forged));
    const bool valid = check_solution(game, forged).valid;
    ++(valid ? accepted : rejected);
    if (!valid) return;
    const std::vector<LivePlacement> near = live_placements(game, state_of(game), window_of(forged).cells);
    for (int tried = 0; tried < 4; ++tried) {
      const Cells& missing = near[pick(0, static_cast<int>(near.size()) - 1)].missing;
      RC_ASSERT(!beats_proof(game, forged, joined(missing, {pick_from(window_of(forged).cells)}), {}, 5));
    }
  });
  EXPECT_GT(accepted, 5);
  EXPECT_GT(rejected, 20);
}

TEST(AnimalWindows, AlteredOnesAreAcceptedOnlyIfTheyHold) {
  const Game game{.animals = parse_animals("T4"), .bias = {1, 2}, .handicap = 1, .moves = {{0, 0}, {1, 1}}};
  const Paving columns{{{1, 0}, {0, 1}}, {{{0, 0}, {0, 1}}}};
  Budget budget({});
  Techniques all;
  Meter meter({budget, all, one_thread.memory});
  WindowResult result{.wider = least_window(columns, game.moves)};
  while (result.wider) result = open_window(game, state_of(game), columns, *result.wider, true, meter);
  forge_window(game, loser_by(PatchedPaving{columns, {result.patch.value()}}),
               [](Solution& solution) -> Window& { return *solution.patched->patches[0].window; });
}

std::optional<Solution> tiled(const Game& game, int steps) {
  Budget budget({});
  Techniques all;
  TileSearch search(game, {budget, all, one_thread.memory});
  std::optional<Tiling> tiling;
  for (int step = 0; step < steps && !tiling && !search.finished(); ++step) tiling = search.step();
  if (!tiling) return {};
  return Solution{.verdict = Verdict::loser, .reason = Reason::tiles, .tiling = tiling};
}

TEST(AnimalTiles, WhatIsFoundIsValidAndCanBeFollowed) {
  int found = 0;
  for_random_games([&] {
    Game game{.lattice = static_cast<Lattice>(pick(0, 2)), .bias = {1, pick(1, 3)}};
    game.animals = {random_animal(game.lattice, pick(3, 5))};
    RC_LOG() << io::game_json(game).dump() << '\n';
    const std::optional<Solution> solution = tiled(game, 6);
    if (!solution) return;
    ++found;
    RC_ASSERT(check_solution(game, *solution).reason == std::string());
    RC_ASSERT(quick_cards(game, 20).empty());
    int turns = 0;
    RC_ASSERT(!play_out(game, *solution, 16, turns).winner);
  });
  EXPECT_GT(found, 20);
}

TEST(AnimalTiles, AlteredOnesAreAcceptedOnlyIfTheyHold) {
  const Game game{.animals = parse_animals("O4")};
  forge_window(game, tiled(game, 1000).value(), [](Solution& solution) -> Window& { return solution.tiling->tile; });
}

// By hand: I4 has three pairs of neighbours, and a cell has 2d neighbours. N5 has four.
TEST(AnimalLoad, IsThatOfTheBestKindOfPair) {
  Budget budget({});
  for (int axes = 2; axes <= 8; ++axes)
    EXPECT_NEAR(load_of(cubes(axes), parse_animals("I4"), budget), 2 * axes / 3.0, 1e-9);
  EXPECT_NEAR(load_of(Lattice::cube, parse_animals("N5"), budget), 1.5, 1e-9);
  // The two lines share no kind of pair, so their loads add up.
  EXPECT_NEAR(load_of(Lattice::square, parse_animals("I4+X.../.X../..X./...X"), budget), 8 / 3.0, 1e-9);
  EXPECT_TRUE(std::isinf(load_of(Lattice::square, parse_animals("I1+I4"), budget)));
}

TEST(AnimalLoad, NoPavingOfATeamHasFewerPartners) {
  int paved = 0;
  Techniques without;
  without.switch_off(technique::load);
  for_random_games([&] {
    Game game{.lattice = static_cast<Lattice>(pick(0, 2)), .bias = {1, pick(2, 4)}};
    for (int members = pick(1, 3); members > 0; --members)
      game.animals.push_back(random_animal(game.lattice, pick(3, 5)));
    const std::optional<Paving> paving = found_by<PavingSearch>(game, 8, without);
    if (!paving) return;
    ++paved;
    Budget budget({});
    const double mean = 2.0 * static_cast<double>(paving->pairs.size()) / period_box(paving->periods).volume();
    RC_ASSERT(load_of(game.lattice, game.animals, budget) <= mean + 1e-9);
  });
  EXPECT_GT(paved, 20);
}

}  // namespace
}  // namespace pencil::animals
