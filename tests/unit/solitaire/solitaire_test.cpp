#include "pencil/solitaire.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <thread>

#include "pencil/error.hpp"
#include "solitaire/model.hpp"
#include "solitaire/search/branch_and_cut.hpp"
#include "solitaire/search/candidates.hpp"
#include "solitaire/search/outline.hpp"

namespace pencil::solitaire_model {
namespace {

int between(int low, int high) { return *rc::gen::resize(100, rc::gen::inRange(low, high + 1)); }
std::uint64_t any_seed() { return between(0, 1'000'000); }
Position any_position() { return random_position(any_seed(), between(1, 11), between(6, 11)); }

/// One stage of the search, started from nothing.
struct Stage {
  Stage(const Position& position, int lines, int bound)
      : marking(position), faces(marking), standing({lines}, bound, budget) {}
  Budget budget{{}};
  solitaire::Marking marking;
  solitaire::Faces faces;
  solitaire::Standing standing;
};

RC_GTEST_PROP(Solitaire, AgreesWithBruteForce, ()) {
  const Position position = any_position();
  const int lines = between(0, position.lines_left());
  const SolitaireSolution solution = solve_solitaire(position, {lines});
  RC_ASSERT(solution.triangles == BruteForce(position).most(lines));
  RC_ASSERT(solution.exact() && solution.halt == Halt::none && !solution.reachable);
  RC_ASSERT(std::ssize(solution.added) <= lines);
  RC_ASSERT(replayed(position, solution.added) == solution.triangles);
}

RC_GTEST_PROP(Solitaire, DecidesTargetsOnEitherSideOfTheOptimum, ()) {
  const Position position = any_position();
  const int lines = between(0, position.lines_left()), most = BruteForce(position).most(lines);
  const int target = std::max(0, most + between(-1, 2));
  const SolitaireSolution solution = solve_solitaire(position, {lines, target});
  RC_ASSERT(solution.reachable == std::optional(target <= most));
  RC_ASSERT(solution.triangles <= most && most <= solution.bound);
  RC_ASSERT(replayed(position, solution.added) == solution.triangles);
}

RC_GTEST_PROP(Solitaire, CountingBoundHoldsForEveryAllowance, ()) {
  const Position position = any_position();
  const BruteForce model(position);
  const solitaire::Faces faces{solitaire::Marking(position)};
  for (int lines = 0; lines <= position.lines_left(); ++lines)
    RC_ASSERT(model.most(lines) <= faces.counting_bound(lines));
}

RC_GTEST_PROP(Solitaire, CandidatesAreTheEmptyTriangles, ()) {
  const Position position = any_position();
  Stage stage(position, 1, 1);
  RC_PRE(stage.faces.polygons().empty());
  const auto candidates =
      solitaire::list_candidates(stage.marking, stage.faces.open_cells(), 1000, [] { return false; });
  RC_ASSERT(candidates->triangles.size() == BruteForce(position).possible_triangles());
}

// Annealing settles most small positions, so the integer program is also tried without it.
RC_GTEST_PROP(Solitaire, IntegerProgramAloneAgreesWithBruteForce, ()) {
  const Position position = random_position(any_seed(), between(5, 11), between(6, 11));
  const int lines = between(1, position.lines_left());
  Stage stage(position, lines, 2 * lines);
  RC_PRE(!stage.faces.open_cells().empty());
  RC_ASSERT(solitaire::branch_and_cut(position, stage.marking, stage.faces, 1 << 30, stage.standing) == Halt::none);
  const SolitaireSolution solution = stage.standing.solution();
  RC_ASSERT(solution.exact() && solution.triangles == BruteForce(position).most(lines));
  RC_ASSERT(replayed(position, solution.added) == solution.triangles);
}

RC_GTEST_PROP(Solitaire, TriangularOutlineIsFoundOrRuledOut, ()) {
  const Position position = random_position(any_seed(), between(5, 7), 100);
  const int inner = between(0, 3), lines = 3 * inner + 3;
  RC_PRE(lines <= position.lines_left());
  Stage stage(position, lines, 2 * inner + 1);
  solitaire::try_triangular_outline(position, stage.standing);
  const SolitaireSolution solution = stage.standing.solution();
  const bool exists = BruteForce(position).most(lines) == 2 * inner + 1;
  RC_ASSERT(replayed(position, solution.added) == (exists ? 2 * inner + 1 : 0));
  RC_ASSERT(solution.bound == 2 * inner + exists);
}

TEST(Solitaire, EachLineOfAPolygonScoresAtOnce) {
  Position position(polygon(12));
  for (const Line line : solve_solitaire(position, {100}).added) {
    position.play(line);
    EXPECT_FALSE(position.turns().back().triangles.empty());
  }
  EXPECT_TRUE(position.finished());
}

TEST(Solitaire, AHaltedSearchKeepsItsLinesAndBound) {
  const Position position(random_points(600, 1));
  std::stop_source stop;
  stop.request_stop();
  for (const auto& [control, cause] :
       {std::pair(Control{0.0}, Halt::time), {{{}, stop.get_token()}, Halt::interrupt}}) {
    const SolitaireSolution solution = solve_solitaire(position, {901, 599}, control);
    EXPECT_EQ(solution.halt, cause);
    EXPECT_EQ(solution.reachable, std::nullopt);
    EXPECT_EQ(replayed(position, solution.added), solution.triangles);
    EXPECT_GT(solution.triangles, 580);
    EXPECT_EQ(solution.bound, 599);
  }
}

TEST(Solitaire, ALargeGameStopsAtTheStageThatDoesNotFit) {
  constexpr std::size_t mebibyte = 1 << 20;
  const Position position(grid(400, 400));
  const SolitaireGoal goal{30'001};
  const SolitaireSolution unstarted = solve_solitaire(position, goal, {}, {1, mebibyte});
  EXPECT_EQ(unstarted.halt, Halt::memory);
  EXPECT_TRUE(unstarted.added.empty());
  EXPECT_EQ(unstarted.bound, 2 * goal.lines);

  const SolitaireSolution greedy = solve_solitaire(position, goal, {}, {1, 20 * mebibyte});
  EXPECT_EQ(greedy.halt, Halt::memory);
  EXPECT_EQ(replayed(position, greedy.added), greedy.triangles);
  EXPECT_GT(greedy.triangles, 19'000);

  EXPECT_EQ(solve_solitaire(position, goal, {0.0}).halt, Halt::time);
}

TEST(Solitaire, AProgramThatIsLeftOutNamesTheRightLimit) {
  const Position position(convex(100));  // with 161,700 empty triangles
  Stage stage(position, 50, 100);
  EXPECT_EQ(solitaire::branch_and_cut(position, stage.marking, stage.faces, 1 << 20, stage.standing), Halt::memory);
  EXPECT_EQ(solitaire::branch_and_cut(position, stage.marking, stage.faces, 1 << 30, stage.standing), Halt::depth);
}

TEST(Solitaire, CallsMayRunAtOnce) {
  Position position(convex(8));
  position.play({0, 4});
  std::array<SolitaireSolution, 3> solutions;
  {
    std::vector<std::jthread> callers;
    callers.reserve(solutions.size());
    for (SolitaireSolution& solution : solutions)
      callers.emplace_back([&] { solution = solve_solitaire(position, {5}); });
  }
  for (const SolitaireSolution& solution : solutions) {
    EXPECT_EQ(solution.triangles, 2);
    EXPECT_EQ(solution.bound, 2);
    EXPECT_EQ(solution.basis, SolitaireSolution::Basis::integer_program);
  }
}

TEST(Solitaire, RefusesNegativeGoals) {
  EXPECT_THROW(solve_solitaire(Position(convex(4)), {-1}), InputError);
  EXPECT_THROW(solve_solitaire(Position(convex(4)), {1, -1}), InputError);
}

}  // namespace
}  // namespace pencil::solitaire_model
