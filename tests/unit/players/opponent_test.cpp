#include <gtest/gtest.h>

#include "pencil/error.hpp"
#include "players/play_model.hpp"
#include "triangles/players/policies.hpp"
#include "triangles/players/tree_search.hpp"
#include "triangles/unlimited.hpp"

namespace pencil::play_model {
namespace {

using namespace triangles;

TEST(Playout, FollowsTheRulesWithTablesAndWithout) {
  EXPECT_TRUE(rc::check([] {
    const Position root = small_game(9, *rc::gen::element(8, 30));
    const Playout::Start start(root, root.legal_moves(), unlimited(), *rc::gen::element(0, 1000));
    Playout game(start, unlimited());
    Policies policies(*rc::gen::arbitrary<unsigned>());
    for (Position position = root; !position.finished();) {
      std::vector<Line> legal;
      for (const int move : game.legal()) {
        legal.push_back(start.lines()[move]);
        RC_ASSERT(game.gain(move) == gain_of(position, legal.back()));
      }
      RC_ASSERT(legal == position.legal_moves());
      const int move = policies.random(game);
      if (most_on_offer(position) == 0)
        RC_ASSERT(game.offer(move) == most_on_offer(Model::after(position, start.lines()[move])));
      game.play(move);
      position.play(start.lines()[move]);
      RC_ASSERT(game.margin() == margin_of(position));
      RC_ASSERT(game.to_move() == position.to_move());
      if (game.connected() && position.lines_left() <= 6) RC_ASSERT(game.final_margin() == Model().value(position));
    }
    RC_ASSERT(game.finished());
  }));
}

TEST(Opponent, ChoosesAmongTheMovesOfItsStrategy) {
  EXPECT_TRUE(rc::check([] {
    const Position position = small_game(7, 7);
    const std::uint64_t seed = *rc::gen::arbitrary<unsigned>();
    Model model;
    for (const Strategy strategy : {Strategy::random, Strategy::greedy, Strategy::best}) {
      const Choice choice = Opponent(strategy, seed, {.threads = 1}).choose(position, {});
      RC_ASSERT(std::ranges::count(model.choices(position, strategy), choice.move) == 1);
      RC_ASSERT(choice.margin == (strategy == Strategy::best ? std::optional(model.value(position)) : std::nullopt));
    }
  }));
}

TEST(Opponent, IsGreedyOnAnyBoard) {
  EXPECT_TRUE(rc::check([] {
    const Position position = small_game(12, *rc::gen::element(8, 14, 30));
    const Line move = Opponent(Strategy::greedy, *rc::gen::arbitrary<unsigned>()).choose(position, {}).move;
    RC_ASSERT(std::ranges::count(Model().choices(position, Strategy::greedy), move) == 1);
  }));
}

TEST(Opponent, IsGreedyAmongMoreLinesThanCanBeListed) {
  Position position(convex(30'000));
  position.play({100, 20'000});
  const Line quiet = Opponent(Strategy::greedy).choose(position, {}).move;
  for (const int end : {100, 20'000}) EXPECT_TRUE(quiet.a != end && quiet.b != end);
  position.play({100, 7000});
  EXPECT_EQ(Opponent(Strategy::greedy).choose(position, {}).move, Line(7000, 20'000));
}

TEST(Opponent, SetsTrapsInALostPosition) {
  int lost = 0;
  double chosen = 0, average = 0;
  for (int seed = 0; lost < 8; ++seed) {
    Position position(random_points(6, seed));
    for (Opponent random(Strategy::random, seed); position.turns().size() < 4;)
      position.play(random.choose(position).move);
    Model model;
    if (model.value(position) >= 0) continue;
    ++lost;
    const auto prospect = [&](Line line) {
      return exact_odds(Model::after(position, line), {Strategy::best, Strategy::greedy}).expected_score[0].value;
    };
    const std::vector<Line> equally_good = model.choices(position, Strategy::best);
    for (const Line line : equally_good) average += prospect(line) / static_cast<double>(equally_good.size());
    chosen += prospect(Opponent(Strategy::best).choose(position, {}).move);
  }
  EXPECT_GT(chosen, average + 0.1);
}

TEST(Opponent, MovesLegallyWithNoTimeAndClaimsNothing) {
  for (const int points : {20, 90}) {
    const Position position(random_points(points, 3));
    const Choice choice = Opponent(Strategy::best).choose(position, {.time_limit = 0});
    EXPECT_EQ(position.why_illegal(choice.move), std::nullopt);
    EXPECT_EQ(choice.margin, std::nullopt);
  }
}

TEST(Opponent, IsStoppedAmongMoreLinesThanCanBeListed) {
  const Position position(grid(200, 100));
  std::stop_source stop;
  stop.request_stop();
  EXPECT_EQ(position.why_illegal(Opponent(Strategy::best).choose(position, {.time_limit = 0}).move), std::nullopt);
  const Line move = Opponent(Strategy::greedy).choose(position, {.stop = stop.get_token()}).move;
  EXPECT_EQ(position.why_illegal(move), std::nullopt);
}

int margin_of_game(Position position, std::array<Opponent, 2> players) {
  while (!position.finished()) position.play(players[static_cast<int>(position.to_move())].choose(position, {}).move);
  return margin_of(position);
}

TEST(Opponent, KeepsAWinWhoseMarginIsOutOfReach) {
  Position position(random_points(70, 1, 2));
  Opponent best(Strategy::best, 0, {.threads = 1}), greedy(Strategy::greedy);
  const Choice opening = best.choose(position, {.time_limit = 0});
  EXPECT_EQ(opening.margin, std::nullopt);
  while (!position.finished()) {
    const bool ours = position.to_move() == Player::first;
    const Choice choice = (ours ? best : greedy).choose(position, {.time_limit = 0});
    ASSERT_TRUE(!ours || choice.bounds.value().winner() == Winner::first) << position.turns().size();
    position.play(choice.move);
  }
  EXPECT_GE(margin_of(position), opening.bounds.value().low);
}

TEST(Opponent, PlaysBothConvexStrategies) {
  const Position position(convex(90));
  for (const int side : {0, 1}) {
    Position game = position;
    Opponent best(Strategy::best, 0, {.threads = 1}), greedy(Strategy::greedy);
    while (!game.finished()) {
      game.play((game.to_move() == static_cast<Player>(side) ? best : greedy).choose(game, {.time_limit = 0}).move);
    }
    EXPECT_GE(side == 0 ? margin_of(game) - 14 : 14 - margin_of(game), 0);
  }
}

TEST(Levels, PlayLegalMovesThatDependOnTheSeedAlone) {
  EXPECT_TRUE(rc::check([] {
    const Position position = small_game(9, *rc::gen::element(8, 14, 30));
    const Strategy strategy = strategy_of_level(*rc::gen::element(1, 2, 3, 4, 5));
    const std::uint64_t seed = *rc::gen::arbitrary<unsigned>();
    const Line move = Opponent(strategy, seed, {.threads = 1}).choose(position, {}).move;
    RC_ASSERT(!position.why_illegal(move));
    RC_ASSERT(Opponent(strategy, seed, {.threads = 3}).choose(position, {.time_limit = 0}).move == move);
  }));
  EXPECT_THROW(strategy_of_level(6), InputError);
}

TEST(Levels, EachBeatsTheOneBelow) {
  for (const Rules rules : {Rules::standard, Rules::move_again}) {
    for (int level = 2; level <= highest_level; ++level) {
      int lead = 0;
      for (int game = 0; game < (level == highest_level ? 6 : 60); ++game) {
        pencil::Setup setup = dots(12, game / 2);
        setup.rules = rules;
        const int first = level - game % 2, second = level - 1 + game % 2;
        const int margin = margin_of_game(
            Position(setup), {Opponent(strategy_of_level(first), game), Opponent(strategy_of_level(second), game)});
        lead += game % 2 == 0 ? margin : -margin;
      }
      EXPECT_GT(lead, 0) << level;
    }
  }
}

TEST(Opponent, RefusesAFinishedGame) {
  EXPECT_THROW(Opponent(Strategy::random).choose(Position(polygon(3))), InputError);
}

TEST(TreeSearch, BeatsGreedyWithoutTheSolver) {
  int lead = 0;
  for (int game = 0; game < (sanitized ? 2 : 8); ++game) {
    Position position(random_points(16, game));
    const auto searcher = static_cast<Player>(game % 2);
    while (!position.finished()) {
      position.play(position.to_move() == searcher
                        ? search_tree({position, position.legal_moves(), unlimited()}, game, unlimited(), 300)
                        : Opponent(Strategy::greedy, game).choose(position).move);
    }
    lead += searcher == Player::first ? margin_of(position) : -margin_of(position);
  }
  EXPECT_GE(lead, sanitized ? 1 : 16);
}

}  // namespace
}  // namespace pencil::play_model
