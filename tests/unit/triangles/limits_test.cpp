#include <gmp.h>
#include <gtest/gtest.h>

#include <sstream>

#include "pencil/odds.hpp"
#include "pencil/verify.hpp"
#include "triangles/search/engine.hpp"
#include "triangles/tree/game_tree.hpp"

namespace pencil::triangles {
namespace {

Position ring_with_centre(int corners) {
  Setup setup = convex(corners);
  setup.points.emplace_back(0, 0);
  return Position(setup);
}

/// A row of unit squares with all their sides drawn.
Position squares(int count) {
  Setup setup = grid(count + 1, 2);
  for (int x = 0; x <= count; ++x) {
    setup.lines.emplace_back(x, count + 1 + x);
    if (x == count) break;
    setup.lines.emplace_back(x, x + 1);
    setup.lines.emplace_back(count + 1 + x, count + 2 + x);
  }
  return Position(setup);
}

Control stopped() {
  std::stop_source source;
  source.request_stop();
  return {.stop = source.get_token()};
}

TEST(TriangleLimits, AStopIsNoticedBeforeAWideFaceIsBuilt) {
  for (const Position& position : {ring_with_centre(500), Position(grid(16, 16))}) {
    const Solution solution = Solver().solve(position, stopped(), {.all_moves = true});
    EXPECT_EQ(solution.halt, Halt::interrupt);
    EXPECT_EQ(solution.nodes, 0);
    EXPECT_EQ(position.why_illegal(solution.best_move.value()), std::nullopt);
    EXPECT_EQ(exact_odds(position, {Strategy::best, Strategy::greedy}, stopped()).halt, Halt::interrupt);
    EXPECT_EQ(simulate(position, 1, 0, {}, stopped()).halt, Halt::interrupt);
    EXPECT_EQ(grow_tree(position, {}, stopped()).halt, Halt::interrupt);
  }
}

TEST(TriangleLimits, AFaceThatIsTooLargeIsNoLackOfMemory) {
  const Position position = ring_with_centre(600);
  const Solution solution = Solver().solve(position);
  EXPECT_EQ(solution.halt, Halt::depth);
  EXPECT_EQ(solution.margin, (Bounds{-600, 600}));
  EXPECT_EQ(position.why_illegal(solution.best_move.value()), std::nullopt);
  EXPECT_EQ(exact_odds(position).halt, Halt::depth);
  const GameTree tree = grow_tree(position);
  EXPECT_EQ(tree.halt, Halt::depth);
  EXPECT_EQ(tree.nodes.size(), 1);
}

TEST(TriangleLimits, AGameThatIsTooLongIsNoLackOfMemory) {
  Solver solver({.threads = 1});
  Techniques switches;
  for (const int id :
       {technique::summaries, technique::connected, technique::convex, technique::pieces, technique::single_regions}) {
    switches.switch_off(id);  // each would settle every square at once
  }
  EXPECT_EQ(Engine({.threads = 1}, switches).solve(squares(4100), {}, {}).halt, Halt::depth);
  EXPECT_EQ(exact_odds(squares(5100)).halt, Halt::depth);
  std::ostringstream proof;
  EXPECT_EQ(write_proof(proof, squares(2101), solver), Halt::depth);
}

TEST(TriangleLimits, ASolverGetsItsMemoryBackAfterAHalt) {
  Solver solver({.threads = 1, .memory = 1 << 20});
  solver.engine().search_only();
  EXPECT_EQ(solver.solve(Position(convex(250))).halt, Halt::memory);
  EXPECT_LT(solver.engine().memory().used(), 4 << 20);
  EXPECT_EQ(solver.solve(Position(convex(11))).margin, (Bounds{3, 3}));
}

TEST(TriangleLimits, AHaltedSearchListsItsMovesUnlessTheyAreVeryMany) {
  EXPECT_EQ(Solver().solve(ring_with_centre(31), {.time_limit = 0}, {.all_moves = true}).moves.size(), 32 * 31 / 2);
  EXPECT_EQ(Solver().solve(ring_with_centre(2000), {}, {.all_moves = true}).moves.size(), 0);
}

/// Counts what GMP allocates for as long as it lives.
class GmpWatch {
 public:
  static inline int allocations = 0;

  GmpWatch() {
    allocations = 0;
    mp_set_memory_functions([](std::size_t size) { return grow(nullptr, 0, size); }, grow, nullptr);
  }
  ~GmpWatch() { mp_set_memory_functions(nullptr, nullptr, nullptr); }

 private:
  static void* grow(void* block, std::size_t /*old_size*/, std::size_t size) {
    ++allocations;
    return std::realloc(block, size);
  }
};

// GMP ends the process if an allocation of its own fails.
TEST(TriangleLimits, GmpNeverAllocates) {
  const GmpWatch watch;
  const Position position({.points = {{"-1e400", 0}, {"1e400", "1e-400"}, {3, "-7e399"}, {0, "1e400"}, {0, 0}}});
  EXPECT_EQ(position.geometry().unit_coordinates().size(), 5);
  EXPECT_NE(position.geometry().centre().y, "0");
  EXPECT_GT(exact_odds(Position(polygon(22))).first.text.size(), 100);
  EXPECT_TRUE(grow_tree(position).complete());
  const auto decimal = [](const char* text) { return geometry::Decimal::parse(text).value(); };
  EXPECT_EQ(((decimal("1e300") + decimal("1")) / (decimal("1e300") + decimal("1"))).text(), "1");
  Solver solver({.threads = 1});
  std::stringstream proof;
  ASSERT_EQ(write_proof(proof, position, solver), Halt::none);
  EXPECT_TRUE(verify(proof).valid);
  EXPECT_EQ(GmpWatch::allocations, 0);
}

}  // namespace
}  // namespace pencil::triangles
