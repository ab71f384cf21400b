// No value depends on a pruning rule or an ordering heuristic.
#include <gtest/gtest.h>

#include "animals/animal_play.hpp"
#include "animals/board/board_search.hpp"

namespace pencil::animals {
namespace {

/// All on, and then each one off alone.
std::vector<Techniques> every_choice(technique::Id first, technique::Id last) {
  std::vector<Techniques> choices(1);
  for (int id = first; id <= last; ++id) choices.emplace_back().switch_off(id);
  return choices;
}

TEST(AnimalTechniques, TheTableHasARowForEachAndTheBenchUsesThemAll) {
  Techniques all;
  run_bench(all);
  for (int id = 0; id < std::ssize(techniques); ++id) {
    EXPECT_EQ(techniques[id].id, id);
    EXPECT_GT(all.uses(id), 0) << techniques[id].name;
    Techniques others;
    others.switch_off(id);
    run_bench(others);
    EXPECT_EQ(others.uses(id), 0) << techniques[id].name;
  }
}

TEST(AnimalTechniques, TheMinimaxAgreesWithBruteForceWithoutEach) {
  int winners = 0, losers = 0;
  for_random_games([&] {
    const Game game = random_board_game(12);
    if (can_win_at_once(game)) return;
    const int turns = BruteForce(game).turns();
    const bool wins = turns != BruteForce::never;
    ++(wins ? winners : losers);
    for (Techniques chosen : every_choice(technique::board_table, technique::board_order)) {
      Budget budget({});
      const auto board = BoardSearch::make(game, state_of(game), {budget, chosen, one_thread.memory});
      for (int limit = 1; limit <= (wins ? turns : 3); ++limit) RC_ASSERT(board->maker_wins(limit) == (turns <= limit));
      RC_ASSERT(board->maker_wins(BoardSearch::no_limit) == wins);
      const Solution solution =
          wins ? winner_by(board->cards(turns))
               : Solution{.verdict = Verdict::loser, .reason = Reason::search, .defences = board->defences()};
      RC_ASSERT(check_solution(game, solution).reason == std::string());
    }
  });
  EXPECT_GT(winners, 10);
  EXPECT_GT(losers, 10);
}

TEST(AnimalTechniques, TheThreatSearchAgreesWithBruteForceWithoutEach) {
  int winners = 0, losers = 0;
  for_random_games([&] {
    const Game game = random_board_game(10);
    if (can_win_at_once(game)) return;
    const int turns = BruteForce(game).turns();
    const bool wins = turns != BruteForce::never;
    ++(wins ? winners : losers);
    const State state = state_of(game);
    for (Techniques chosen : every_choice(technique::card_reuse, technique::threat_reply_order)) {
      Budget budget({});
      ThreatSearch threats(game, state, {budget, chosen, one_thread.memory});
      for (int limit = 1; limit <= (wins ? turns : 3); ++limit) {
        const std::vector<Card> cards = threats.cards_of(threats.attempt(limit, ThreatSearch::every_move));
        RC_ASSERT(cards.empty() == (turns > limit));
        if (limit == turns) RC_ASSERT(check_solution(game, winner_by(cards)).reason == std::string());
      }
    }
  });
  EXPECT_GT(winners, 10);
  EXPECT_GT(losers, 10);
}

TEST(AnimalTechniques, TheLeastTurnsOnTheInfiniteBoardAreTheSameWithoutEach) {
  for (const Game& game :
       {Game{.animals = parse_animals("L4")}, Game{.animals = parse_animals("I4")},
        Game{.animals = parse_animals("sieben"), .bias = {1, 2}}, Game{.animals = parse_animals("O4"), .bias = {2, 2}},
        Game{.animals = parse_animals("I4"), .lattice = Lattice::hex}}) {
    std::set<int> turns;
    for (Techniques chosen : every_choice(technique::card_reuse, technique::threat_reply_order)) {
      const Solution solution = solve_with(chosen, game, {.fastest = true}, one_thread, {});
      EXPECT_EQ(check_solution(game, solution).reason, "");
      turns.insert({solution.least_turns, solution.turns});
    }
    EXPECT_EQ(turns.size(), 1) << io::game_json(game).dump();
  }
}

TEST(AnimalTechniques, NoSmallPeriodThatPavesIsSkipped) {
  constexpr int most_cells = 4;
  int paved = 0, unpaved = 0;
  for_random_games([&] {
    Game game{.lattice = static_cast<Lattice>(pick(0, 2)), .bias = {1, pick(1, 3)}};
    game.animals = {random_animal(game.lattice, pick(3, 5))};
    int periods = 0;
    for (int cells = 1; cells <= most_cells; ++cells) periods += std::ssize(period_lattices(game.lattice, cells));
    std::set<double> smallest;
    for (const Techniques& chosen : every_choice(technique::load, technique::period_symmetry)) {
      const std::optional<Paving> paving = found_by<PavingSearch>(game, periods, chosen);
      smallest.insert(std::min<double>(paving ? period_box(paving->periods).volume() : 99, most_cells + 1));
    }
    RC_ASSERT(smallest.size() == 1U);
    ++(*smallest.begin() <= most_cells ? paved : unpaved);
  });
  EXPECT_GT(paved, 10);
  EXPECT_GT(unpaved, 10);
}

TEST(AnimalTechniques, PatchesAreSoundInAnyOrder) {
  const Game game{.animals = parse_animals("O4"), .bias = {1, 2}, .handicap = 1};
  for (const Techniques& chosen : every_choice(technique::load, technique::close_marks)) {
    EXPECT_EQ(check_solution(game, loser_by(found_by<PatchSearch>(game, 10'000, chosen).value())).reason, "");
  }
}

}  // namespace
}  // namespace pencil::animals
