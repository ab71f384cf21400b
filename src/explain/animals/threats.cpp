#include "explain/animals/threats.hpp"

#include <set>

#include "animals/placements.hpp"
#include "pencil/error.hpp"

namespace pencil::explain {
namespace {

using animals::Cells;

std::vector<Cells> nearest_copies(const animals::Game& game, Budget& budget) {
  const animals::State state = state_of(game);
  std::set<Cells> nearest;
  std::size_t fewest = SIZE_MAX;
  animals::LivePlacements(game, state, budget).each_through(state.maker, [&](const animals::LivePlacement& copy) {
    // All that she can finish in one turn are equally near.
    const std::size_t missing = std::max<std::size_t>(copy.missing.size(), game.bias.maker);
    if (missing < fewest) nearest.clear();
    fewest = std::min(fewest, missing);
    if (missing == fewest) nearest.insert(copy.missing);
    return true;
  });
  std::vector<Cells> copies(nearest.begin(), nearest.end());
  std::ranges::stable_sort(copies, {}, &Cells::size);
  return copies;
}

/// Adds at most so many cells to `block`, so that it meets every threat. False if no cells would do.
bool stop_threats(const std::vector<Cells>& threats, int marks, Cells& block) {
  const auto open = std::ranges::find_if(
      threats, [&](const Cells& threat) { return std::ranges::find_first_of(threat, block) == threat.end(); });
  if (open == threats.end()) return true;
  if (marks == 0) return false;
  for (const animals::Cell cell : *open) {
    block.push_back(cell);
    if (stop_threats(threats, marks - 1, block)) return true;
    block.pop_back();
  }
  return false;
}

}  // namespace

Attack follow_attack(const animals::Game& game, const animals::Solution& solution, Budget& budget) {
  Attack attack{.played = game};
  Cells& moves = attack.played.moves;
  if (state_of(game).winner) return attack;
  if (state_of(game).to_move == animals::Side::breaker) {
    const std::vector<Cells> nearest = nearest_copies(game, budget);
    if (!nearest.empty() && std::ssize(nearest.front()) <= game.bias.maker) {
      stop_threats(nearest, state_of(game).marks_left, attack.opening);
    }
    attack.opening = animals::complete_turn(game, attack.opening);
    moves = animals::joined(moves, attack.opening);
  }
  while (true) {
    MakerTurn turn{moves.size(), follow_proof(game, solution, {moves.begin() + std::ssize(game.moves), moves.end()})};
    if (turn.marks.empty()) throw InternalError("Maker's strategy has no answer to a legal reply");
    moves = animals::joined(moves, turn.marks);
    if (state_of(attack.played).winner) {
      attack.turns.push_back(std::move(turn));
      return attack;
    }
    turn.nearest = nearest_copies(attack.played, budget);
    if (budget.exhausted()) return attack;
    turn.threats = !turn.nearest.empty() && std::ssize(turn.nearest.front()) <= game.bias.maker;
    turn.unstoppable = turn.threats && !stop_threats(turn.nearest, game.bias.breaker, turn.reply);
    turn.reply = animals::complete_turn(attack.played, turn.reply);
    moves = animals::joined(moves, turn.reply);
    attack.turns.push_back(std::move(turn));
  }
}

}  // namespace pencil::explain
