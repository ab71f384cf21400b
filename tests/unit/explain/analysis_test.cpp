#include <gmock/gmock.h>

#include "explain/board_model.hpp"
#include "explain/triangles/account.hpp"
#include "explain/triangles/moves.hpp"
#include "explain/triangles/symmetry.hpp"
#include "property.hpp"
#include "triangles/rules/rules.hpp"
#include "triangles/unlimited.hpp"

namespace pencil::explain {
namespace {

using testing::HasSubstr;

int sign_of_number(int number) { return (number > 0) - (number < 0); }

void expect_true_effect(const model::ExplainedBoard& board, const Effect& effect, Line move, Rules rules) {
  const model::ExplainedBoard next = board.after(move);
  EXPECT_EQ(effect.scored, board.gain(move));
  EXPECT_EQ(effect.joins, board.joins(move));
  if (rules == Rules::standard) {
    EXPECT_EQ(effect.boxes_made, std::max(0, next.boxes() - board.boxes()));
    EXPECT_EQ(effect.passes_up_box, board.boxes() % 2 == 1 && effect.scored < 2);
  } else if (effect.scored == 0) {
    EXPECT_EQ(effect.declines, board.offers());
    EXPECT_EQ(effect.offers, next.offers());
  }
}

void expect_true_moves(const Setup& setup, const Analysis& analysis) {
  const model::ExplainedBoard board(setup);
  model::TriangleGame game(setup);
  const auto told = [&](int margin) { return analysis.winner_only ? sign_of_number(margin) : margin; };
  std::vector<Line> judged;
  for (const Reason& reason : analysis.reasons) {
    for (const JudgedMove& move : reason) {
      judged.push_back(move.move);
      const int margin = game.margin_after(move.move);
      EXPECT_EQ(told(move.margin.low), told(margin));
      EXPECT_EQ(told(move.margin.high), told(margin));
      EXPECT_EQ(move.best, told(margin) == told(game.margin()));
      EXPECT_EQ(game.margin_after(move.first_alike), margin);
      EXPECT_EQ(std::pair(move.margin, move.effect), std::pair(reason.front().margin, reason.front().effect));
      expect_true_effect(board, move.effect, move.move, setup.rules);
      if (setup.rules == Rules::standard && board.pieces() == 1) {
        EXPECT_EQ(move.effect.cost, std::abs(game.margin() - margin));
      }
      if (move.best) continue;
      model::TriangleGame next = game;
      next.play(move.move);
      ASSERT_TRUE(next.legal(move.reply.value()));
      EXPECT_EQ(told(next.margin_after(*move.reply)), told(margin));
      expect_true_effect(board.after(move.move), move.reply_effect, *move.reply, setup.rules);
    }
  }
  EXPECT_THAT(judged, testing::UnorderedElementsAreArray(game.legal_moves()));
}

TEST(Explanation, JudgesEveryMoveAsTheModelDoes) {
  Solver solver({.threads = 1});
  for_random_seeds([&](Random& random) {
    const pencil::Setup setup = model::random_game(random, 10, 11);
    const Position position(setup);
    const triangles::Drawing drawing(position, triangles::unlimited());
    expect_true_moves(setup, analyse(drawing, solver, triangles::unlimited(), random.below(3) == 0, true));
  });
}

TEST(Explanation, SaysTheNumbersOfTheModel) {
  Solver solver({.threads = 1});
  for_random_seeds([&](Random& random) {
    const pencil::Setup setup = model::random_game(random, 10, 12);
    const Position position(setup);
    if (position.triangles_left() == 0) return;
    const triangles::Drawing drawing(position, triangles::unlimited());
    const Analysis analysis = analyse(drawing, solver, triangles::unlimited(), false, false);
    const Account account(drawing, analysis);
    const model::ExplainedBoard board(setup);
    const int margin = model::TriangleGame(setup).margin(), left = board.lines_left();
    const Count now = count(position);

    EXPECT_EQ(now.pieces, board.pieces());
    EXPECT_LE(now.margin.low, margin);
    EXPECT_GE(now.margin.high, margin);
    EXPECT_THAT(account.counting().back().text,
                testing::AnyOf(HasSubstr(result_text({margin, margin})), HasSubstr("The game is a tie")));
    EXPECT_THAT(account.last_line().text,
                HasSubstr("with " + std::to_string(position.drawn().size() + left) + " line"));
    if (setup.rules != Rules::standard) return;
    EXPECT_EQ(static_cast<int>(analysis.last.value()), (board.game.mover + left + 1) % 2);
    EXPECT_EQ(now.tally.boxes, board.boxes());
    EXPECT_EQ(now.tally.joins, board.pieces() - 1);
    EXPECT_LE(std::abs(margin - now.centre), board.pieces() - 1);
    int sum = board.game.score[0] - board.game.score[1] + left % 2 * triangles::sign_of(position.to_move());
    for (const Worth& worth : worth_of_regions(drawing)) {
      if (worth.player) sum += worth.points * triangles::sign_of(*worth.player);
    }
    EXPECT_EQ(sum, now.centre);
  });
}

/// The region as a game of its own: every other region is filled with lines that belong to nobody.
Setup region_alone(const Position& position, const triangles::Drawing& drawing,
                   const triangles::CountedRegion& region) {
  Setup setup{position.setup().points, position.drawn(), {}, position.setup().rules};
  for (const Line line : position.legal_moves()) {
    const bool elsewhere = &drawing.region_of(line, triangles::unlimited()) != &region;
    if (elsewhere && model::TriangleGame(setup).legal(line)) setup.lines.push_back(line);
  }
  return setup;
}

TEST(Explanation, GivesEachRegionTheWorthThatItHasAlone) {
  for_random_seeds([](Random& random) {
    const Position position(model::random_game(random, 12, 13));
    const triangles::Drawing drawing(position, triangles::unlimited());
    const std::vector<Worth> worths = worth_of_regions(drawing);
    for (std::size_t index = 0; index < worths.size(); ++index) {
      const triangles::CountedRegion& region = drawing.regions()[index];
      const pencil::Setup alone = region_alone(position, drawing, region);
      const model::ExplainedBoard board(alone);
      const int margin = model::TriangleGame(alone).margin(), joins = board.pieces() - 1;
      EXPECT_EQ(region.lines_left, board.lines_left());
      EXPECT_EQ(region.tally().joins, joins);
      if (alone.rules == Rules::move_again) {
        EXPECT_EQ(worths[index].points, joins == 0 ? margin : 0);
      } else if (region.box()) {
        EXPECT_EQ(margin, 2);
      } else {
        const int last_players_gain = region.lines_left % 2 == 1 ? margin - 1 : -margin;
        EXPECT_LE(std::abs(last_players_gain - worths[index].points), joins);
      }
    }
  });
}

TEST(Explanation, FindsTheSymmetriesOfWhatIsLeft) {
  const auto sizes = [](pencil::Setup setup, std::vector<Line> moves) {
    setup.moves = std::move(moves);
    const Position position(std::move(setup));
    std::vector<std::size_t> found;
    for (const AlikeLines& alike : alike_lines({position, triangles::unlimited()}, triangles::unlimited())) {
      found.push_back(alike.lines.size());
    }
    return found;
  };
  // The first three are in Jandhyala's article on the octagon.
  EXPECT_THAT(sizes(polygon(8), {}), testing::ElementsAre(8, 8, 4));
  EXPECT_THAT(sizes(polygon(8), {{0, 2}}), testing::ElementsAre(7, 7));
  EXPECT_THAT(sizes(polygon(8), {{0, 4}}), testing::ElementsAre(10));
  EXPECT_THAT(sizes(grid(3, 3), {}), testing::UnorderedElementsAre(8, 4, 4, 4, 8));
}

TEST(Explanation, HintsNameNoLine) {
  for_random_seeds([](Random& random) {
    const Position position(model::random_game(random, 9, 14));
    for (const Line move : position.legal_moves()) {
      EXPECT_THAT(hint_for(position, move), testing::Not(testing::ContainsRegex("[0-9]-[0-9]")));
      EXPECT_THAT(why_good(position, move, {0, 0}), testing::StartsWith(to_string(move)));
    }
  });
}

}  // namespace
}  // namespace pencil::explain
