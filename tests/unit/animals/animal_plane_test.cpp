#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "animals/animal_play.hpp"
#include "animals/board/board_search.hpp"
#include "animals/breaker/paving_search.hpp"
#include "animals/breaker/priority_search.hpp"
#include "platform/machine.hpp"

namespace pencil::animals {
namespace {

Game random_plane_game() {
  Game game{.lattice = static_cast<Lattice>(pick(0, 5)), .bias = {1, pick(1, 3)}};
  const int cells = dimensions(game.lattice) > 2 ? 3 : pick(3, game.bias.breaker == 1 ? 5 : 4);
  game.animals = {random_animal(game.lattice, cells)};
  for (int moves = pick(0, 1) * pick(0, 4); moves > 0; --moves) {
    play_randomly(game, Box{}.grown(game.lattice, 2).cells());
  }
  RC_LOG() << io::game_json(game).dump() << '\n';
  return game;
}

TEST(AnimalPlane, NoGameHasBothProofsAndEachCanBeFollowed) {
  int winners = 0, losers = 0;
  for_random_games([&] {
    const Game game = random_plane_game();
    if (can_win_at_once(game)) return;
    const std::optional<Paving> paving = found_by<PavingSearch>(game, 12);
    const std::vector<Card> cards = quick_cards(game, 300);
    RC_ASSERT(!paving || cards.empty());
    if (!paving && cards.empty()) return;
    ++(paving ? losers : winners);
    const Solution solution = paving ? loser_by(*paving) : winner_by(cards);
    RC_ASSERT(check_solution(game, solution).reason == std::string());
    int turns = 0;
    const State end = play_out(game, solution, paving ? 24 : 500, turns);
    RC_ASSERT((paving ? !end.winner : end.winner == Side::maker && turns <= solution.turns));
  });
  EXPECT_GT(winners, 15);
  EXPECT_GT(losers, 15);
}

TEST(AnimalPlane, NoGameHasBothPrioritiesAndCards) {
  int losers = 0;
  for_random_games([&] {
    Game game{.lattice = static_cast<Lattice>(pick(0, 2)), .bias = {2, pick(3, 4)}};
    game.animals = {random_animal(game.lattice, pick(4, 7))};
    RC_LOG() << io::game_json(game).dump() << '\n';
    const std::optional<Priorities> priorities = found_by<PrioritySearch>(game, 1);
    if (!priorities) return;
    ++losers;
    RC_ASSERT(quick_cards(game, 30).empty());
    RC_ASSERT(check_solution(game, loser_by(*priorities)).reason == std::string());
    int turns = 0;
    RC_ASSERT(!play_out(game, loser_by(*priorities), 18, turns).winner);
  });
  EXPECT_GT(losers, 5);
}

RC_GTEST_PROP(AnimalPlane, AlteredPrioritiesAreAcceptedOnlyIfTheyHold, ()) {
  const Game game{.animals = parse_animals("XXX/XXX"), .bias = {2, 3}};
  static const Priorities found = found_by<PrioritySearch>(game, 50).value();
  Priorities priorities = found;
  Cells& answers = priorities.lists[pick(0, static_cast<int>(priorities.lists.size()) - 1)].answers;
  answers.insert(answers.begin() + pick(0, static_cast<int>(answers.size())), Cell{pick(-1, 2), pick(-1, 2)});
  bool stopped = true;
  for (const Orientation& orientation : orientations(game.lattice, game.animals)) {
    for (const Cell shift : period_box(priorities.periods).cells()) {
      const Cells placement = as_set(apply(game.lattice, {0, shift}, orientation.cells));
      const bool holds = way_through(priorities, game.bias, placement).empty();
      RC_ASSERT(!holds || !beats(game, priorities, placement));
      stopped = stopped && holds;
    }
  }
  RC_TAG(stopped);
  RC_ASSERT(check_solution(game, loser_by(priorities)).valid == stopped);
}

// No board is quicker than the plane, and a wide one is as quick for these small animals.
TEST(AnimalPlane, FastestAgreesWithTheExactSearchOfAWideBoard) {
  constexpr int most_turns = 3;
  int quick = 0, slow = 0;
  for_random_games([&] {
    Game game{.lattice = static_cast<Lattice>(pick(0, 2)), .bias = {pick(1, 2), pick(1, 2)}, .handicap = pick(0, 1)};
    game.animals = {random_animal(game.lattice, 3)};
    if (game.bias.maker < game.bias.breaker) game.handicap = 1;
    for (int moves = pick(0, 3); moves > 0; --moves) play_randomly(game, Box{{6, 6}, {9, 9}}.cells());
    RC_LOG() << io::game_json(game).dump() << '\n';
    if (can_win_at_once(game)) return;
    const State state = state_of(game);
    Game wide = game;
    wide.board = Cell{16, 16, 1};
    Budget budget({});
    Techniques all;
    const Context context{budget, all, one_thread.memory};
    const auto board = BoardSearch::make(wide, state, context);
    int turns = 1;
    while (turns <= most_turns && !board->maker_wins(turns)) ++turns;
    if (turns > most_turns) {
      ++slow;
      RC_ASSERT(!ThreatSearch(game, state, context).attempt(most_turns, ThreatSearch::every_move).has_value());
      return;
    }
    ++quick;
    const Solution plane = solve(game, {.fastest = true}, one_thread);
    RC_ASSERT(plane.verdict == Verdict::winner && plane.turns == turns && plane.least_turns == turns);
    RC_ASSERT(check_solution(game, plane).reason == std::string());
  });
  EXPECT_GT(quick, 30);
  EXPECT_GT(slow, 0);
}

TEST(AnimalPlane, MarksMayLieFarApart) {
  Game game{.animals = parse_animals("XX./..X"), .bias = {1, 2}};
  game.moves = {{-999'999, 0}, {5, 1'000'000}, {0, 0}, {1'000'000, -1'000'000}};
  const Solution solution = solve(game);
  EXPECT_EQ(solution.verdict, Verdict::winner);
  EXPECT_EQ(check_solution(game, solution).reason, "");
}

TEST(AnimalPlane, PavingsAreNotUsedAgainstSeveralMarks) {
  for (const Game& game :
       {Game{.animals = parse_animals("O4"), .bias = {2, 2}}, Game{.animals = parse_animals("L3"), .bias = {2, 4}},
        Game{.animals = parse_animals("I3"), .bias = {1, 2}, .handicap = 1}}) {
    EXPECT_FALSE(found_by<PavingSearch>(game, 12));
    const Solution solution = solve(game);
    EXPECT_EQ(solution.verdict, Verdict::winner);
    EXPECT_EQ(check_solution(game, solution).reason, "");
  }
}

TEST(AnimalPlane, TheFollowerStopsOncePlayLeavesTheProof) {
  const Game game{.animals = parse_animals("O4")};
  const Solution solution = solve(game);
  EXPECT_EQ(follow_proof(game, solution, {{40, 40}}), partners(*solution.paving, {40, 40}));
  EXPECT_EQ(follow_proof(game, solution, {{40, 40}, {0, 0}, {50, 50}}), Cells());
}

TEST(AnimalPlane, ALimitIsNamedByWhatWouldHelp) {
  EXPECT_EQ(solve({.animals = parse_animals("snaky")}, {}, {.threads = 1, .memory = 1 << 20}).halt, Halt::memory);
  // No window holds all the moves that a quicker win might use, with these marks so far apart.
  const Game apart{.animals = parse_animals("S4"), .moves = {{0, 0}, {1'000'000, 1'000'000}}};
  const Solution solution = solve(apart, {.fastest = true}, {.threads = 1, .memory = std::size_t{8} << 30});
  EXPECT_EQ(solution.verdict, Verdict::winner);
  EXPECT_EQ(solution.halt, Halt::depth);
}

TEST(AnimalPlane, TwoThreadsRaceToEitherVerdict) {
  const Game winner{.animals = parse_animals("snaky"), .handicap = 1};
  const Game loser{.animals = parse_animals("XXX/XXX"), .bias = {2, 3}};
  for (const auto& [game, verdict] : {std::pair(winner, Verdict::winner), {loser, Verdict::loser}}) {
    const Solution solution = solve(game, {}, {.threads = 2}, {.progress = [](const Progress&) {}});
    EXPECT_EQ(solution.verdict, verdict);
    EXPECT_EQ(check_solution(game, solution).reason, "");
  }
}

TEST(AnimalPlane, TwoThreadsShareWhatTheyFind) {
  const Game game{.animals = parse_animals("XX.XX/..X..")};
  const State state = state_of(game);
  Budget budget({});
  Techniques own[2];
  ThreatSearch first(game, state, {budget, own[0], one_thread.memory}),
      second(first, {budget, own[1], one_thread.memory});
  std::vector<Card> cards[2];
  platform::run_on_threads(2, [&](unsigned thread) {
    ThreatSearch& search = thread == 0 ? first : second;
    for (float effort = 8; cards[thread].empty(); effort *= 2)
      cards[thread] = search.cards_of(search.attempt(ThreatSearch::most_turns, effort));
  });
  for (const std::vector<Card>& strategy : cards) EXPECT_EQ(check_solution(game, winner_by(strategy)).reason, "");
}

TEST(AnimalPlane, TwoThreadsStopWhenAsked) {
  std::stop_source source;
  const Control control{.stop = source.get_token(), .progress = [&](const Progress&) { source.request_stop(); }};
  EXPECT_EQ(solve({.animals = parse_animals("snaky")}, {}, {.threads = 2}, control).halt, Halt::interrupt);
}

}  // namespace
}  // namespace pencil::animals
