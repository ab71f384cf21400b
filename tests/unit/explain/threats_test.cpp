#include "explain/animals/threats.hpp"

#include "animals/animal_model.hpp"

namespace pencil::explain {
namespace {

/// The model's least turns for Maker once the first `made` marks and then these have been played.
int turns_after(animals::Game game, std::size_t made, const animals::Cells& more = {}) {
  game.moves.resize(made);
  game.moves = animals::joined(game.moves, more);
  return animals::BruteForce(game).turns();
}

TEST(Threats, AreThoseThatTheModelFinds) {
  int unstoppable = 0;
  animals::for_random_games([&] {
    const animals::Game game = animals::random_board_game(9);
    const animals::Solution solution = animals::solve(game, {}, animals::one_thread);
    if (solution.verdict != animals::Verdict::winner) return;
    Budget budget({});
    const Attack attack = follow_attack(game, solution, budget);
    RC_ASSERT(state_of(attack.played).winner == animals::Side::maker);
    RC_ASSERT(std::ssize(attack.turns) <= solution.turns);
    for (const MakerTurn& turn : attack.turns) {
      const std::size_t made = turn.marks_before + turn.marks.size();
      const int turns = turns_after(attack.played, made);
      RC_ASSERT((turns == 0) == turn.nearest.empty());
      RC_ASSERT((turns == 1) == turn.unstoppable);
      unstoppable += turn.unstoppable ? 1 : 0;
      if (turn.threats && !turn.unstoppable) RC_ASSERT(turns_after(attack.played, made, turn.reply) > 1);
      for (const animals::Cells& threat : turn.nearest) {
        if (!turn.threats || std::ranges::find_first_of(threat, turn.reply) != threat.end()) continue;
        RC_ASSERT(turns_after(attack.played, made, animals::joined(turn.reply, threat)) == 0);
      }
    }
  });
  EXPECT_GT(unstoppable, 0);
}

}  // namespace
}  // namespace pencil::explain
