#include "triangles/theorems/theorems.hpp"

#include "pencil/players.hpp"
#include "property.hpp"
#include "triangles/convex_check.hpp"
#include "triangles/model.hpp"
#include "triangles/rules/rules.hpp"
#include "triangles/search/engine.hpp"
#include "triangles/theorems/corners.hpp"
#include "triangles/unlimited.hpp"

namespace pencil::triangles {
namespace {

/// The theorems alone, with the moves that they value.
Solution by_theorems(const Position& position, Detail detail = {}) {
  const int lead = position.score()[0] - position.score()[1], left = position.triangles_left();
  Solution solution{{lead - left, lead + left}};
  if (left == 0) return solution;
  const Techniques switches;
  const LegalLines legal(position);
  solution.best_move = legal.hasty();
  Theorems theorems(position, legal, switches, unlimited(), solution);
  theorems.bound_margin();
  if (detail.best_play) theorems.follow_best_play();
  if (!detail.all_moves || !theorems.value_moves()) return solution;
  for (const Line move : position.legal_moves()) solution.moves.push_back({move, theorems.margin_after(move)});
  return solution;
}

/// With none of the theorems, in the search or before it.
Solution by_search(const Position& position, bool all_moves = true) {
  Techniques switches;
  for (const int id : {technique::connected, technique::convex, technique::large_hull, technique::pieces,
                       technique::single_regions, technique::free_regions}) {
    switches.switch_off(id);
  }
  static Engine engine({.threads = 1, .memory = 256 << 20}, switches);
  return engine.solve(position, {}, {.best_play = false, .all_moves = all_moves});
}

int end_for(Player player, Bounds margin) { return player == Player::first ? margin.low : -margin.high; }

bool holds(Bounds bounds, int margin) { return bounds.low <= margin && margin <= bounds.high; }

int margin_at_the_end(Position position, const std::vector<Line>& moves) {
  for (const Line move : moves) position.play(move);
  EXPECT_TRUE(position.finished());
  return position.score()[0] - position.score()[1];
}

void play_random_line(Position& position, Random& random) {
  position.play(Opponent(Strategy::random, random.next()).choose(position, {}).move);
}

/// Returns what the theorems gave.
Solution expect_agreement_with_search(Position position) {
  const Solution searched = by_search(position), claimed = by_theorems(position, {.all_moves = true});
  const Player mover = position.to_move();
  EXPECT_TRUE(holds(claimed.margin, searched.margin.low));
  for (std::size_t index = 0; index < searched.moves.size(); ++index) {
    const auto [move, margin] = searched.moves[index];
    EXPECT_TRUE(move != claimed.best_move || end_for(mover, margin) >= end_for(mover, claimed.margin));
    EXPECT_TRUE(claimed.moves.empty() || holds(claimed.moves[index].margin, margin.low)) << to_string(move);
  }
  for (const Line move : claimed.best_play) {
    position.play(move);
    EXPECT_EQ(by_search(position, false).margin, searched.margin) << to_string(move);
  }
  EXPECT_TRUE(claimed.best_play.empty() || position.finished());
  return claimed;
}

/// The player follows the theorems against a mix of random and greedy lines. What they promise must never fall.
void expect_promise_is_kept(Position position, Player player, Random& random) {
  int promise = INT_MIN;
  while (position.triangles_left() > 0) {
    if (position.to_move() != player) {
      const Strategy strategy = random.below(2) == 0 ? Strategy::random : Strategy::greedy;
      position.play(Opponent(strategy, random.next()).choose(position, {}).move);
      continue;
    }
    const Solution solution = by_theorems(position, {.best_play = false});
    ASSERT_GE(end_for(player, solution.margin), promise) << position.turns().size();
    promise = end_for(player, solution.margin);
    position.play(solution.best_move.value());
  }
  EXPECT_GE(end_for(player, by_theorems(position).margin), promise);
}

TEST(Theorems, BoundTheModelsMarginWithAMoveThatKeepsTheBound) {
  for_random_seeds([](Random& random) {
    const pencil::Setup setup = model::random_game(random, 12, 10);
    model::TriangleGame game(setup);
    const Position position(setup);
    const Solution solution = by_theorems(position, {.all_moves = true});
    EXPECT_TRUE(holds(solution.margin, game.margin()));
    for (const auto& [move, margin] : solution.moves) EXPECT_TRUE(holds(margin, game.margin_after(move)));
    if (!solution.best_move) return;
    const int after = game.margin_after(*solution.best_move);
    EXPECT_GE(sign_of(position.to_move()) * after, end_for(position.to_move(), solution.margin));
  });
}

TEST(Theorems, AgreeWithTheSearchOnAnyDrawing) {
  for_random_seeds([](Random& random) { expect_agreement_with_search(Position(model::random_game(random, 14, 20))); });
}

TEST(Theorems, KeepTheirPromiseOnAnyDrawing) {
  for_random_seeds([](Random& random) {
    const Position position(model::random_game(random, 16, 30));
    expect_promise_is_kept(position, static_cast<Player>(random.below(2)), random);
  });
}

TEST(Theorems, SolveAConnectedDrawingUnderEitherRules) {
  for_random_seeds([](Random& random) {
    Position position(model::random_game(random, 11, 10 + static_cast<int>(random.below(30))));
    while (Drawing(position, unlimited()).pieces() > 1) {
      const Drawing drawing(position, unlimited());
      std::vector<Line> joins = position.legal_moves();
      std::erase_if(joins, [&](Line line) { return !drawing.joins(line); });
      position.play(joins[random.below(joins.size())]);
    }
    const Solution claimed = expect_agreement_with_search(position);
    const Solution solved = Solver({.threads = 1}).solve(position, {}, {.all_moves = true});
    EXPECT_TRUE(claimed.margin.exact());
    EXPECT_EQ(solved.nodes, 0);
    EXPECT_EQ(margin_at_the_end(position, solved.best_play), claimed.margin.low);
    for (const MoveValue& value : claimed.moves) EXPECT_TRUE(value.margin.exact());
  });
}

TEST(Theorems, LetTheMoverBankTheFreeRegions) {
  // A hexagon beside a triangle with a point in it.
  const Position position({.points = {{0, 0}, {4, 0}, {6, 3}, {4, 6}, {0, 6}, {-2, 3}, {2, -3}, {2, -1}},
                           .lines = {{0, 1}, {1, 2}, {2, 3}, {3, 4}, {4, 5}, {0, 5}},
                           .rules = Rules::move_again});
  const Solution solution = expect_agreement_with_search(position);
  EXPECT_EQ(solution.margin, (Bounds{4 - 3, 4 + 3}));
  EXPECT_EQ(solution.method, Method::free_regions);
}

TEST(Drawing, CountsWhatThePositionDoes) {
  for_random_seeds([](Random& random) {
    const Position position(model::random_game(random, 16, 40));
    const Drawing drawing(position, unlimited());
    if (drawing.regions().empty()) return;
    int triangles = 0, lines = 0;
    for (const CountedRegion& region : drawing.regions()) {
      triangles += region.triangles;
      lines += region.lines_left;
    }
    EXPECT_EQ(triangles, position.triangles_left());
    EXPECT_EQ(lines, position.lines_left());
    EXPECT_EQ(drawing.tally().joins, drawing.pieces() - 1);
  });
}

TEST(ConvexTheorem, TheTablePassesTheFiniteCheck) {
  EXPECT_TRUE(FiniteCheck([](Runs runs) { return upper_rating(runs); }).failures().empty());
}

TEST(ConvexTheorem, TheFiniteCheckMissesNoLineOfTheTable) {
  const Runs left_out{9, 6, 5};
  const auto rating = [&](Runs runs) { return upper_rating(runs) - (reduced(runs) == left_out ? 1 : 0); };
  EXPECT_TRUE(FiniteCheck(rating).failures().contains(left_out));
}

TEST(ConvexTheorem, TheFormulaIsTheSearchedMargin) {
  for (int points = 3; points <= 36; ++points) {
    EXPECT_EQ(by_search(Position(convex(points)), false).margin.low, convex_margin(points)) << points;
  }
  for (const MoveValue& value : expect_agreement_with_search(Position(convex(19))).moves) {
    EXPECT_TRUE(value.margin.exact());
  }
}

TEST(ConvexTheorem, BoundsPositionsWithMoves) {
  int exact = 0, open = 0;
  for_random_seeds([&](Random& random) {
    Position position(convex(4 + static_cast<int>(random.below(15))));
    for (auto moves = 1 + random.below(7); moves > 0 && position.lines_left() > 1; --moves) {
      // Short lines leave words of many runs.
      const int size = position.geometry().size(), from = static_cast<int>(random.below(size));
      const Line line(from, (from + 1 + static_cast<int>(random.below(random.below(3) == 0 ? size - 1 : 1))) % size);
      if (!position.why_illegal(line)) position.play(line);
    }
    ++(expect_agreement_with_search(position).margin.exact() ? exact : open);
  });
  EXPECT_GT(exact, open);
}

TEST(ConvexTheorem, BestPlayEndsWithTheFormula) {
  for (int points = 3; points <= 130; ++points) {
    const Position position(convex(points));
    const Solution solution = Solver({.threads = 1}).solve(position);
    EXPECT_EQ(solution.nodes, 0);
    EXPECT_EQ(margin_at_the_end(position, solution.best_play), convex_margin(points));
  }
}

TEST(ConvexTheorem, BothStrategiesKeepTheirPromise) {
  for_random_seeds([](Random& random) {
    const Position position(convex(3 + static_cast<int>(random.below(110))));
    expect_promise_is_kept(position, static_cast<Player>(random.below(2)), random);
  });
}

TEST(CornerBound, HoldsAgainstTheSearchWithAMoveThatKeepsIt) {
  int applied = 0;
  for_random_seeds([&](Random& random) {
    const int inner = 1 + static_cast<int>(random.below(2));
    Position position(random.below(4) == 0
                          ? model::random_game(random, 12, 20)
                          : random_points(8 + static_cast<int>(random.below(5)), random.next(), inner));
    if (position.setup().rules != Rules::standard) return;
    for (auto moves = random.below(6); moves > 0 && !position.finished(); --moves) play_random_line(position, random);
    const Drawing drawing(position, unlimited());
    const auto bound = bound_by_corners(drawing, INT_MIN, unlimited());
    if (!bound) return;
    ++applied;
    const int promise = end_for(drawing.last_player(), drawing.margin_of({bound->low, bound->low}));
    Position next = position;
    if (bound->move) next.play(*bound->move);
    EXPECT_GE(end_for(drawing.last_player(), by_search(next, false).margin), promise);
  });
  EXPECT_GT(applied, 30);
}

TEST(CornerBound, NeverFallsWhileLFollowsIt) {
  for_random_seeds([](Random& random) {
    const int inner = 1 + static_cast<int>(random.below(6));
    Position position(random_points(inner + 5 + static_cast<int>(random.below(40)), random.next(), inner));
    for (int promise = INT_MIN; position.triangles_left() > 0;) {
      const Drawing drawing(position, unlimited());
      const auto bound = bound_by_corners(drawing, INT_MIN, unlimited());
      const int low = bound ? bound->low : ConvexRegions::of(drawing).value().gain().low;
      const int now = end_for(drawing.last_player(), drawing.margin_of({low, low}));
      ASSERT_GE(now, promise);
      if (!bound) break;
      promise = now;
      bound->move ? position.play(*bound->move) : play_random_line(position, random);
    }
  });
}

TEST(CornerBound, WinsOnALargeHullToTheEnd) {
  Random random(1);
  for (const int inner : {1, 2, 3, 4}) {
    for (const int hull : {28 * inner + 7, 28 * inner + 8}) {
      const Position position(random_points(hull + inner, hull, inner));
      const Solution solution = Solver({.threads = 1}).solve(position, {}, {.winner_only = true});
      EXPECT_EQ(solution.margin.winner(), inner % 2 == 0 ? Winner::first : Winner::second);
      EXPECT_EQ(solution.method, Method::large_hull);
      EXPECT_EQ(solution.nodes, 0);
      expect_promise_is_kept(position, inner % 2 == 0 ? Player::first : Player::second, random);
    }
  }
}

TEST(CornerBound, AppliesExactlyIfNoThreePointsAreInARow) {
  int in_a_row = 0;
  for_random_seeds([&](Random& random) {
    std::set<std::array<std::uint64_t, 2>> places;
    while (places.size() < 7) places.insert({random.below(14), random.below(14)});
    pencil::Setup setup;
    for (const auto& [x, y] : places) setup.points.emplace_back(x, y);
    const Position position(setup);
    const Drawing drawing(position, unlimited());
    if (ConvexRegions::of(drawing)) return;
    const bool general = position.legal_moves().size() == 7 * 6 / 2;
    in_a_row += general ? 0 : 1;
    EXPECT_EQ(bound_by_corners(drawing, INT_MIN, unlimited()).has_value(), general);
  });
  EXPECT_GT(in_a_row, 10);
}

TEST(CornerBound, SurvivesASearchThatHalts) {
  const Position position(random_points(120, 1, 2));
  std::stop_source source;
  source.request_stop();
  const Solution solution = Solver({.threads = 1}).solve(position, {.stop = source.get_token()});
  EXPECT_EQ(solution.halt, Halt::interrupt);
  EXPECT_GE(solution.margin.low, (2 * 118 - 55 * 2) / 13);
}

}  // namespace
}  // namespace pencil::triangles
