#include "explain/triangles/strategy.hpp"

#include <map>
#include <set>

#include "explain/board_model.hpp"
#include "property.hpp"
#include "triangles/unlimited.hpp"

namespace pencil::explain {
namespace {

using model::ExplainedBoard;

/// Plays an article's strategy on the model, against every reply and with every choice that its words leave open.
class StrategyReader {
 public:
  StrategyReader(const Setup& setup, const Plan& plan) : setup_(setup), plan_(plan) {}

  void follow(std::vector<Line> moves, const Branch& branch) {
    for (const Line line : branch.answer) {
      ASSERT_EQ(board_after(moves).game.mover, static_cast<int>(plan_.player));
      ASSERT_TRUE(board_after(moves).game.legal(line));
      moves.push_back(line);
    }
    ExplainedBoard board = board_after(moves);
    ++endings[branch.ending];
    if (branch.ending == Branch::Ending::further_case) return follow_case(moves, plan_.cases.at(branch.next));
    if (branch.ending == Branch::Ending::left_out) {
      EXPECT_GE(lead(board.game.margin()), plan_.goal);
    } else {
      EXPECT_EQ(branch.ending == Branch::Ending::finished, board.game.legal_moves().empty());
      follow_routine(board, {moves.begin(), moves.end()});
    }
  }

  std::map<Branch::Ending, int> endings;

 private:
  int lead(int margin) const { return plan_.player == Player::first ? margin : -margin; }

  ExplainedBoard board_after(const std::vector<Line>& moves) const {
    Setup setup = setup_;
    setup.moves.insert(setup.moves.end(), moves.begin(), moves.end());
    return ExplainedBoard(setup);
  }

  void follow_case(std::vector<Line> moves, const Case& each) {
    ASSERT_TRUE(std::ranges::is_permutation(moves, each.moves));
    ExplainedBoard board = board_after(moves);
    ASSERT_NE(board.game.mover, static_cast<int>(plan_.player));
    std::vector<Line> told;
    for (const Branch& branch : each.branches) {
      told.insert(told.end(), branch.replies.begin(), branch.replies.end());
      if (!branch.swaps.empty()) expect_swapped(branch);
      moves.push_back(branch.replies.front());
      follow(moves, branch);
      moves.pop_back();
    }
    EXPECT_TRUE(std::ranges::is_permutation(told, board.game.legal_moves()));
  }

  static void expect_swapped(const Branch& branch) {
    const auto image = [&](int point) {
      for (const Line pair : branch.swaps) {
        if (pair.a == point || pair.b == point) return pair.a + pair.b - point;
      }
      return point;
    };
    EXPECT_EQ(Line(image(branch.replies[0].a), image(branch.replies[0].b)), branch.replies.at(1));
  }

  std::vector<Line> routine_lines(const ExplainedBoard& board) const {
    std::vector<Line> lines = board.game.legal_moves();
    const auto keep_if_any = [&](const auto& wanted) {
      const bool any = std::ranges::any_of(lines, wanted);
      if (any) std::erase_if(lines, std::not_fn(wanted));
      return any;
    };
    const auto quiet = [&](Line line) { return !board.after(line).offers(); };
    if (setup_.rules == Rules::move_again) {
      if (keep_if_any([&](Line line) { return board.gain(line) > 0; }) || keep_if_any(quiet)) return lines;
      std::map<int, std::vector<Line>> by_gift;
      for (const Line line : lines) by_gift[free_triangles(board.after(line))].push_back(line);
      return by_gift.begin()->second;
    }
    const int boxes = board.boxes();
    if (boxes % 2 == 1 && keep_if_any([&](Line line) { return board.gain(line) == 2; })) return lines;
    const bool last = board.lines_left() % 2 == 1;
    const auto scores = [&](Line line) { return board.gain(line) > 0 && !(last && board.after(line).boxes() > boxes); };
    EXPECT_TRUE(keep_if_any(scores) || keep_if_any([&](Line line) { return board.joins(line); }));
    keep_if_any(quiet);
    return lines;
  }

  /// The library's, since the analysis's tests hold each region's worth to the model.
  int free_triangles(const ExplainedBoard& board) const {
    return count(Position({setup_.points, board.drawn, {}, Rules::move_again})).free_triangles;
  }

  void follow_routine(const ExplainedBoard& board, std::set<Line> moves) {
    const int ahead = lead(board.game.score[0] - board.game.score[1]);
    if (!seen_.emplace(moves, ahead, board.game.mover).second) return;
    const std::vector<Line> legal = board.game.legal_moves();
    if (legal.empty()) {
      EXPECT_GE(ahead, plan_.goal);
      return;
    }
    for (const Line line : board.game.mover == static_cast<int>(plan_.player) ? routine_lines(board) : legal) {
      moves.insert(line);
      follow_routine(board.after(line), moves);
      moves.erase(line);
    }
  }

  const Setup& setup_;
  const Plan& plan_;
  std::set<std::tuple<std::set<Line>, int, int>> seen_;
};

Plan plan_for(const Position& position, Solver& solver, bool winner_only = false) {
  const triangles::Drawing drawing(position, triangles::unlimited());
  const Analysis analysis = analyse(drawing, solver, triangles::unlimited(), winner_only, false);
  return plan_strategy(position, analysis, solver, triangles::unlimited());
}

TEST(Article, ItsStrategyReachesItsGoalAgainstEveryReply) {
  Solver solver({.threads = 1});
  std::map<Branch::Ending, int> endings;
  for_random_seeds([&](Random& random) {
    const pencil::Setup setup = model::random_game(random, 9, 8 + static_cast<int>(random.below(6)));
    const Position position(setup);
    if (position.triangles_left() == 0) return;
    const Plan plan = plan_for(position, solver, random.below(2) == 0);
    EXPECT_EQ(plan.goal == 0, model::TriangleGame(setup).margin() == 0);
    StrategyReader reader(setup, plan);
    reader.follow({}, plan.opening);
    for (const auto& [ending, times] : reader.endings) endings[ending] += times;
    if (plan.gaps() > 0) return;
    const Position end = after(position, plan.sample);
    EXPECT_TRUE(end.finished());
    EXPECT_GE(sure_lead(count(end).margin, plan.player), plan.goal);
  });
  using enum Branch::Ending;
  for (const Branch::Ending ending : {finished, count, routine, further_case}) EXPECT_GT(endings[ending], 0);
}

TEST(Article, TellsAWholeGameOfSevenPoints) {
  Solver solver({.threads = 1});
  const pencil::Setup setup = random_points(7, 1);
  const Plan plan = plan_for(Position(setup), solver);
  StrategyReader(setup, plan).follow({}, plan.opening);
  EXPECT_EQ(plan.gaps(), 0);
  EXPECT_GT(plan.cases.size(), 1);
}

TEST(Article, TellsTheOctagonToTheEnd) {
  Solver solver({.threads = 1});
  const pencil::Setup setup = polygon(8);
  const Plan plan = plan_for(Position(setup), solver);
  StrategyReader reader(setup, plan);
  reader.follow({}, plan.opening);
  EXPECT_EQ(plan.goal, 2);
  EXPECT_EQ(reader.endings,
            (std::map<Branch::Ending, int>{{Branch::Ending::finished, 2}, {Branch::Ending::further_case, 3}}));
}

}  // namespace
}  // namespace pencil::explain
