#pragma once

#include "animals/animal_model.hpp"
#include "animals/breaker/patch_search.hpp"
#include "animals/breaker/priority_search.hpp"
#include "animals/maker/threat_search.hpp"

// For tests of the infinite board: each search alone with a fixed effort, and strategies judged by their definitions.
namespace pencil::animals {

inline std::vector<Card> quick_cards(const Game& game, float effort, Techniques chosen = {}) {
  Budget budget({});
  const State state = state_of(game);
  ThreatSearch search(game, state, {budget, chosen, one_thread.memory});
  return search.cards_of(search.attempt(ThreatSearch::most_turns, effort));
}

/// What a PavingSearch, PatchSearch or PrioritySearch finds within so many steps.
template <class Search>
auto found_by(const Game& game, int steps, Techniques chosen = {}) {
  Budget budget({});
  const State state = state_of(game);
  Search search(game, state, {budget, chosen, one_thread.memory});
  decltype(search.step()) found;
  for (int step = 0; step < steps && !found && !search.finished(); ++step) found = search.step();
  return found;
}

inline Solution loser_by(const Paving& paving) {
  return {.verdict = Verdict::loser, .reason = Reason::paving, .paving = paving};
}
inline Solution loser_by(const PatchedPaving& patched) {
  return {.verdict = Verdict::loser, .reason = Reason::patches, .patched = patched};
}
inline Solution loser_by(const Priorities& priorities) {
  return {.verdict = Verdict::loser, .reason = Reason::priorities, .priorities = priorities};
}

inline std::vector<LivePlacement> live_placements(const Game& game, const State& state, const Cells& cells) {
  Budget budget({});
  std::vector<LivePlacement> all;
  LivePlacements(game, state, budget).each_through(cells, [&](const LivePlacement& placement) {
    all.push_back(placement);
    return true;
  });
  return all;
}

/// The searches leave such a game to solve().
inline bool can_win_at_once(const Game& game) {
  const State state = state_of(game);
  const int marks = marks_to_come(game, state).maker;
  const auto near_enough = [&](const LivePlacement& placement) { return std::ssize(placement.missing) <= marks; };
  return marks >= smallest_animal(game) || std::ranges::any_of(live_placements(game, state, state.maker), near_enough);
}

/// Whether the paving with all its patches is a pairing strategy for the position, by the definition of one.
inline bool pairs_everything(const Game& game, const PatchedPaving& patched) {
  const Paving& paving = patched.paving;
  Patch patch;
  for (const Patch& part : patched.patches) {
    patch.reply = joined(patch.reply, part.reply);
    patch.pairs.insert(patch.pairs.end(), part.pairs.begin(), part.pairs.end());
    patch.dropped.insert(patch.dropped.end(), part.dropped.begin(), part.dropped.end());
  }
  State state = state_of(game);
  const Bias to_come = marks_to_come(game, state);
  if (game.bias.maker > 1 || to_come.maker > 1) return false;
  if (std::ssize(patch.reply) > (to_come.maker > 0 ? 0 : to_come.breaker)) return false;
  if (std::ranges::find_first_of(patch.reply, state.maker) != patch.reply.end()) return false;
  state.breaker = joined(state.breaker, patch.reply);
  const auto free_partners = [&](Cell cell) {
    Cells others = as_set(partners(patched, cell));
    std::erase_if(others, [&](Cell other) { return std::ranges::count(state.maker, other) > 0; });
    return others;
  };
  // The cells that the position or the patch changes, and one period's box far from them.
  Cells cells = joined(zone_of(patch), state.maker);
  for (const Pair& pair : patch.dropped) cells.push_back(pair.first);
  cells = joined(cells, apply(game.lattice, {0, {1000, 0}}, period_box(paving.periods).cells()));
  for (const Cell cell : cells) {
    if (std::ssize(free_partners(cell)) > game.bias.breaker) return false;
  }
  return std::ranges::all_of(live_placements(game, state, cells), [&](const LivePlacement& placement) {
    return std::ranges::any_of(placement.missing, [&](Cell cell) {
      return std::ranges::any_of(free_partners(cell), [&](Cell other) { return set_holds(placement.missing, other); });
    });
  });
}

inline bool stops_opening(Game game, const PatchedPaving& patched, const Cells& marks) {
  game.moves = marks;
  const auto fitted = fit_patches(game.lattice, patched, as_set(marks));
  return fitted && pairs_everything(game, *fitted);
}

/// Whether Maker can get `placement` against the priorities in some order, with spare marks on either side of it.
inline bool beats(Game game, const Priorities& priorities, const Cells& placement) {
  const Cells moves = game.moves;
  const int made = static_cast<int>(moves.size());
  const auto unmarked = [&](Cell cell) { return std::ranges::count(moves, cell) == 0; };
  if (std::ranges::none_of(placement, unmarked)) return true;
  const auto [side, left] = turn_after(game, made);
  if (side == Side::breaker) {
    Cells reply = marks_by_priorities(game, priorities).value();
    if (std::ranges::find_first_of(reply, placement) != reply.end()) return false;
    while (std::ssize(reply) < left) reply.push_back({made + static_cast<int>(reply.size()), 99});
    game.moves = joined(moves, reply);
    return beats(game, priorities, placement);
  }
  const Cells spare = left < game.bias.maker ? Cells{{-99, made}, {99, made}} : Cells{};
  return std::ranges::any_of(joined(placement, spare), [&](Cell cell) {
    game.moves = joined(moves, {cell});
    return unmarked(cell) && beats(game, priorities, placement);
  });
}

/// The prover follows the proof, and the other side marks cells near the last ones or those that weigh most.
inline State play_out(const Game& game, const Solution& solution, int most_marks, int& maker_turns) {
  const Side prover = solution.verdict == Verdict::winner ? Side::maker : Side::breaker;
  Game now = game;
  State state = state_of(now);
  for (; !state.winner && std::ssize(now.moves) < most_marks; state = state_of(now)) {
    maker_turns += state.to_move == Side::maker ? 1 : 0;
    const Cells turn = follow_proof(game, solution, {now.moves.begin() + std::ssize(game.moves), now.moves.end()});
    RC_ASSERT(turn.empty() == (state.to_move != prover));
    if (state.to_move == prover || pick(0, 1) == 0) {
      now.moves = joined(now.moves, state.to_move == prover ? turn : complete_turn(now, {}));
    } else {
      play_randomly(now, Box::around(joined(state.maker, {Cell{}})).grown(game.lattice, 1).cells());
    }
  }
  return state;
}

}  // namespace pencil::animals
