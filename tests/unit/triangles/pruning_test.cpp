#include <set>

#include "property.hpp"
#include "triangles/model.hpp"
#include "triangles/search/engine.hpp"
#include "triangles/unlimited.hpp"

// The theorems in the search, on positions too large for the model, against the search without them.
namespace pencil::triangles {
namespace {

Techniques without_theorems() {
  Techniques switches;
  for (const auto id :
       {technique::connected, technique::convex, technique::large_hull, technique::pieces, technique::single_regions,
        technique::winner_search, technique::free_regions, technique::captures, technique::control}) {
    switches.switch_off(id);
  }
  return switches;
}

/// Half are on squared paper.
Position larger_game(Random& random, Rules rules) {
  pencil::Setup setup = model::random_game(random, 16, 22);
  setup.rules = rules;
  return Position(std::move(setup));
}

void expect_same_moves(Rules rules) {
  Engine pruning({.threads = 1}), plain({.threads = 1}, without_theorems());
  for_random_seeds([&](Random& random) {
    const Position position = larger_game(random, rules);
    const Solution expected = plain.solve(position, {}, {.best_play = false, .all_moves = true});
    const Solution found = pruning.solve(position, {}, {.all_moves = true});
    EXPECT_EQ(found.margin, expected.margin);
    EXPECT_TRUE(std::ranges::equal(found.moves, expected.moves, {}, &MoveValue::margin, &MoveValue::margin));
    Position played = position;
    for (const Line move : found.best_play) played.play(move);
    EXPECT_TRUE(played.finished());
    EXPECT_EQ(played.score(), expected.score);
  });
}

TEST(Pruning, ThePiecesKeepTheValueOfEveryMove) { expect_same_moves(Rules::standard); }
TEST(Pruning, FreeRegionsAndCapturesKeepTheValueOfEveryMove) { expect_same_moves(Rules::move_again); }

TEST(Pruning, TheWinnerAloneIsThatOfTheMarginAndItsMoveKeepsIt) {
  Engine plain({.threads = 1}, without_theorems());
  for_random_seeds([&](Random& random) {
    const Position position = larger_game(random, random.below(4) == 0 ? Rules::move_again : Rules::standard);
    const Solution expected = plain.solve(position, {}, {.best_play = false, .all_moves = true});
    const Solution found = Engine({.threads = 1}).solve(position, {}, {.all_moves = true, .winner_only = true});
    EXPECT_EQ(found.margin.winner(), expected.margin.winner());
    ASSERT_EQ(found.moves.size(), expected.moves.size());
    for (std::size_t index = 0; index < found.moves.size(); ++index) {
      const auto [move, bounds] = found.moves[index];
      const int margin = expected.moves[index].margin.low;
      EXPECT_EQ(bounds.winner(), expected.moves[index].margin.winner());
      EXPECT_TRUE(bounds.low <= margin && margin <= bounds.high);
      if (move != found.best_move) continue;
      EXPECT_TRUE(position.to_move() == Player::first ? margin >= found.margin.low : margin <= found.margin.high);
    }
  });
}

/// A search of its own, with a position's faces.
struct Searcher {
  Searcher(const Position& position, const Techniques& switches)
      : board(position, *position.triangulation(), {}, unlimited()), shared(SIZE_MAX, 1 << 24, switches) {
    shared.budget = &budget;
    shared.rules = position.setup().rules;
    shared.summarising = shared.rules == Rules::standard;
    for (const auto& face : board.faces) faces.push_back(&face);
  }

  int value(Extras extras) {
    Range range{-100, 100};
    while (range.low < range.high) {
      const int target = std::clamp(0, range.low + 1, range.high);
      range.tighten(target, pool.test(faces, target, extras));
    }
    return range.low;
  }

  Board<NarrowMask> board;
  std::vector<const Face<NarrowMask>*> faces;
  Budget budget{{}};
  Shared shared;
  ThreadPool<NarrowMask> pool{shared, 1, 1 << 12};
};

TEST(Pruning, TheBoundHoldsBesideSwitchesAndThePass) {
  for_random_seeds([](Random& random) {
    pencil::Setup setup = model::random_game(random, 10, 16);
    setup.rules = Rules::standard;
    const Position position(setup);
    if (position.triangles_left() == 0) return;
    Searcher pruning(position, {}), plain(position, without_theorems());
    for (std::uint8_t switches = 0; switches < 8; ++switches) {
      for (const bool pass : {false, true}) EXPECT_EQ(pruning.value({switches, pass}), plain.value({switches, pass}));
    }
  });
}

TEST(Pruning, ATrialProvesOnlyWhatIsTrueAndMisleadsNoLaterSearch) {
  int proved = 0;
  for_random_seeds([&](Random& random) {
    pencil::Setup setup = model::random_game(random, 18, 26);
    setup.rules = Rules::standard;
    const Position position(setup);
    Searcher trials(position, {}), plain(position, without_theorems());
    const int value = plain.value({});
    const bool last = position.lines_left() % 2 == 1;
    for (int trial = 1; trial <= last_trial && position.triangles_left() > 0; ++trial) {
      for (int target = value - 2; target <= value + 3; ++target) {
        const int bound = trials.pool.test(trials.faces, target, {}, trial);
        if ((bound >= target) != last) continue;
        ++proved;
        EXPECT_TRUE(last ? bound <= value : bound >= value);
      }
    }
    EXPECT_EQ(trials.value({}), value);
  });
  EXPECT_GT(proved, 0);
}

// The rules on forced joins and on captures rest on exact counts of ears.
TEST(Pruning, EarsAreCountedWithoutBuildingAFace) {
  for_random_seeds([](Random& random) {
    const Position position(model::random_game(random, 14, 40));
    const Board<NarrowMask> board(position, *position.triangulation(), {.rings = random.below(2) == 0}, unlimited());
    for (const auto& face : board.faces) {
      for (const Outcome& outcome : face.outcomes(unlimited())) {
        for (const int index : {0, 1}) {
          if (outcome.parts[index].lines < 2) continue;
          Face<NarrowMask> part;
          face.build(outcome, index, part);
          EXPECT_EQ(outcome.parts[index].ears, count_bits(part.ear_tips));
        }
      }
    }
  });
}

std::set<Line> best_moves_of(const std::vector<Point>& points, const std::vector<Line>& numbered_from_one) {
  pencil::Setup setup{points};
  for (const Line line : numbered_from_one) setup.lines.emplace_back(line.a - 1, line.b - 1);
  const Solution solution = Solver().solve(Position(setup), {}, {.all_moves = true});
  std::set<Line> best;
  for (const auto& [move, margin] : solution.moves) {
    if (margin == solution.margin) best.emplace(move.a + 1, move.b + 1);
  }
  return best;
}

// The positions of docs/pieces.md, "Rules that are false".
TEST(Pruning, NoTemptingRuleHasCreptIn) {
  EXPECT_EQ(best_moves_of({{4, 6}, {7, 3}, {6, 5}, {3, 9}, {11, 4}, {4, 3}, {3, 0}, {2, 10}, {0, 4}},
                          {{7, 9}, {5, 7}, {1, 2}, {6, 8}, {4, 5}, {4, 8}, {4, 6}, {5, 8}}),
            (std::set<Line>{{6, 7}, {6, 9}, {7, 8}, {8, 9}}));
  EXPECT_EQ(best_moves_of({{3, 3}, {0, 1}, {1, 0}, {3, 0}, {4, 4}, {1, 4}, {5, 3}}, {{3, 4}, {2, 4}, {4, 7}, {5, 6}}),
            (std::set<Line>{{4, 5}, {4, 6}}));
  EXPECT_EQ(best_moves_of({{2, 5}, {5, 1}, {3, 1}, {3, 3}, {0, 0}}, {{2, 4}, {2, 3}, {2, 5}, {4, 5}}),
            (std::set<Line>{{1, 2}, {1, 4}, {1, 5}}));
  EXPECT_EQ(
      best_moves_of({{9, 8}, {3, 2}, {3, 0}, {6, 7}, {0, 3}, {1, 8}, {1, 7}}, {{4, 6}, {5, 7}, {6, 7}, {1, 6}, {3, 5}}),
      (std::set<Line>{{1, 5}}));
  const std::set<Line> scoring = best_moves_of({{3, 1}, {2, 6}, {2, 2}, {0, 0}, {5, 1}, {4, 2}},
                                               {{5, 6}, {2, 4}, {1, 4}, {4, 6}, {4, 5}, {3, 6}, {2, 6}, {1, 6}});
  EXPECT_TRUE(scoring.contains({2, 3}) && !scoring.contains({2, 5}));
}

}  // namespace
}  // namespace pencil::triangles
