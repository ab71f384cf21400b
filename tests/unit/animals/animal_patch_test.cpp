#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "animals/animal_play.hpp"

namespace pencil::animals {
namespace {

TEST(AnimalPatches, WhatIsFoundPairsEverythingAndCanBeFollowed) {
  int found = 0;
  for_random_games([&] {
    Game game{.lattice = static_cast<Lattice>(pick(0, 2)), .bias = {1, pick(2, 4)}, .handicap = pick(0, 1)};
    game.animals = {random_animal(game.lattice, pick(4, 5))};
    const Cells near = Box{}.grown(game.lattice, 3).cells();
    for (int moves = pick(1, 6); moves > 0; --moves) play_randomly(game, near);
    RC_LOG() << io::game_json(game).dump() << '\n';
    const std::optional<PatchedPaving> patched = found_by<PatchSearch>(game, 24);
    if (!patched) return;
    ++found;
    const Solution solution = loser_by(*patched);
    RC_ASSERT(check_solution(game, solution).reason == std::string());
    RC_ASSERT(quick_cards(game, 10).empty());
    Game opened = game;
    while (in_opening(opened)) play_randomly(opened, near);
    const bool paired =
        in_opening(game) ? stops_opening(game, *patched, opened.moves) : pairs_everything(game, *patched);
    RC_ASSERT(paired);
    int turns = 0;
    RC_ASSERT(!play_out(game, solution, 20, turns).winner);
  });
  EXPECT_GT(found, 20);
}

RC_GTEST_PROP(AnimalPatches, ThreeMarksAnywhereHaveAFittingPatch, ()) {
  static const Game game{.animals = parse_animals("I4"), .bias = {1, 2}, .handicap = 2};
  static const PatchedPaving patched = found_by<PatchSearch>(game, 100'000).value();
  Game opened = game;
  const Cells cells = Box{}.grown(game.lattice, pick(1, 6)).cells();
  while (in_opening(opened)) play_randomly(opened, cells);
  RC_ASSERT(stops_opening(game, patched, opened.moves));
}

TEST(AnimalPatches, AlteredPatchesAreAcceptedOnlyIfTheyStopEveryOpening) {
  const Game game{.animals = parse_animals("O4"), .bias = {1, 2}, .handicap = 1};
  const PatchedPaving found = found_by<PatchSearch>(game, 1000).value();
  int accepted = 0, rejected = 0;
  for_random_games([&] {
    PatchedPaving patched = found;
    const int index = pick(0, static_cast<int>(found.patches.size()) - 1);
    Patch& patch = patched.patches[index];
    const Cells near = Box::around(patch.marks).grown(game.lattice, 1).cells();
    const auto some_pair = [&] { return pair_of(pick_from(near), pick_from(near)); };
    switch (pick(0, 5)) {
      case 0: patch.reply.push_back(pick_from(near)); break;
      case 1: patch.reply = {pick_from(near)}; break;
      case 2: patch.pairs.push_back(some_pair()); break;
      case 3: patch.pairs = {some_pair()}; break;
      case 4: patch.dropped.push_back(some_pair()); break;
      default: patched.patches.erase(patched.patches.begin() + index);
    }
    for (Patch& each : patched.patches) each.reply = as_set(each.reply);
    const bool valid = check_solution(game, loser_by(patched)).valid;
    ++(valid ? accepted : rejected);
    if (!valid) return;
    for (const Cell first : period_box(patched.paving.periods).cells()) {
      for (const Cell second : Box{first, first}.grown(game.lattice, 3).cells()) {
        if (first < second) RC_ASSERT(stops_opening(game, patched, {first, second}));
      }
    }
  });
  EXPECT_GT(accepted, 5);
  EXPECT_GT(rejected, 5);
}

TEST(AnimalPatches, NoneAreFoundForAWinner) {
  for (const Game& game : {Game{.animals = parse_animals("I3"), .bias = {1, 2}, .handicap = 1},
                           Game{.animals = parse_animals("O4"), .bias = {1, 2}, .handicap = 3},
                           Game{.animals = parse_animals("T4"), .bias = {1, 2}, .handicap = 2}}) {
    EXPECT_FALSE(found_by<PatchSearch>(game, 80));
    EXPECT_EQ(solve(game).verdict, Verdict::winner);
  }
}

}  // namespace
}  // namespace pencil::animals
