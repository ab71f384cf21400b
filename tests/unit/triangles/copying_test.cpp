#include <gtest/gtest.h>

#include <algorithm>

#include "geometry/general_position.hpp"
#include "pencil/solver.hpp"
#include "property.hpp"
#include "triangles/model.hpp"

// The theorem on symmetric sets in docs/results.md, step by step.
namespace pencil {
namespace {

/// Points 2i and 2i + 1 are each other's images, but for 0 and 1 on a mirror.
struct SymmetricSet {
  Setup setup;
  bool mirror = false;

  int image(int point) const { return mirror && point < 2 ? point : point ^ 1; }
};

SymmetricSet symmetric_set(Random& random, int pairs) {
  for (;;) {
    SymmetricSet set{.mirror = random.below(2) == 0};
    if (set.mirror) set.setup.points = {{0, -1001}, {0, 1001}};
    for (int pair = set.mirror ? 1 : 0; pair < pairs; ++pair) {
      const int x = 1 + static_cast<int>(random.below(999)), y = static_cast<int>(random.below(2000)) - 1000;
      set.setup.points.emplace_back(x, y);
      set.setup.points.emplace_back(-x, set.mirror ? y : -y);
    }
    const auto repeats = [&](const Point& point) { return std::ranges::count(set.setup.points, point) > 1; };
    if (std::ranges::none_of(set.setup.points, repeats) && in_general_position(Position(set.setup).geometry()))
      return set;
  }
}

TEST(SymmetricSets, EachCopyIsLegalAndScoresTheSame) {
  for_random_seeds([](Random& random) {
    const SymmetricSet set = symmetric_set(random, 2 + static_cast<int>(random.below(7)));
    EXPECT_EQ(Position(set.setup).lines_left() % 2, 1);
    model::TriangleGame game(set.setup);
    game.play({0, 1});
    for (auto legal = game.legal_moves(); !legal.empty(); legal = game.legal_moves()) {
      const Line line = legal[random.below(legal.size())], copy(set.image(line.a), set.image(line.b));
      game.play(line);
      ASSERT_TRUE(game.legal(copy));
      game.play(copy);
      ASSERT_EQ(game.score[0], game.score[1]);
    }
  });
}

TEST(SymmetricSets, TheSolverFindsNoLossAfterTheFirstLine) {
  for_random_seeds([](Random& random) {
    Position position(symmetric_set(random, 2 + static_cast<int>(random.below(3))).setup);
    position.play({0, 1});
    EXPECT_GE(Solver({1, 16 << 20}).solve(position).margin.low, 0);
  });
}

TEST(SymmetricSets, AHalfTurnMayGiveNoMoreThanATie) {
  const pencil::Setup setup{{{6, 6}, {-6, -6}, {2, -6}, {-2, 6}, {4, 3}, {-4, -3}, {2, -5}, {-2, 5}}};
  EXPECT_EQ(Solver({1, 16 << 20}).solve(Position(setup)).margin, (Bounds{0, 0}));
}

}  // namespace
}  // namespace pencil
