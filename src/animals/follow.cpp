#include <map>
#include <set>

#include "animals/breaker/patches.hpp"
#include "animals/breaker/priorities.hpp"
#include "animals/breaker/windows.hpp"

namespace pencil::animals {
namespace {

/// Walks down the cards, one for each of Breaker's finished turns in `now` after its first `start` moves.
std::optional<Cells> marks_by_cards(const Game& now, std::size_t start, const std::vector<Card>& cards) {
  PlacedCard current{static_cast<int>(cards.size()) - 1};
  Cells maker, breaker;
  const auto usable = [&](const PlacedCard& placed) {
    const auto in = [&](const Cells& marks) {
      return [&](Cell cell) { return std::ranges::count(marks, apply(now.lattice, placed.motion, cell)) > 0; };
    };
    const Card& card = cards[placed.card];
    return std::ranges::all_of(card.owned, in(maker)) && std::ranges::none_of(card.zone, in(breaker));
  };
  for (std::size_t made = 0; made < now.moves.size(); ++made) {
    const auto [side, left] = turn_after(now, made);
    Cells& marks = side == Side::maker ? maker : breaker;
    marks.push_back(now.moves[made]);
    if (made < start || side == Side::maker || left > 1) continue;
    std::optional<PlacedCard> next;
    for (PlacedCard child : cards[current.card].children) {
      child.motion = compose(now.lattice, child.motion, current.motion);
      if (usable(child) && (!next || cards[child.card].turns < cards[next->card].turns)) next = child;
    }
    if (!next) return {};
    current = *next;
  }
  Cells marks = apply(now.lattice, current.motion, cards[current.card].move);
  std::erase_if(marks, [&](Cell cell) { return std::ranges::count(maker, cell) > 0; });
  if (std::ssize(marks) > turn_after(now, now.moves.size()).second) return {};
  return marks;
}

/// What Breaker owes for Maker's last mark, provided that he has paid for all the earlier ones. He owes `owed` at the
/// start, and `answer` is told of each of her marks in turn.
std::optional<Cells> marks_owed(const Game& now, std::size_t start, Cells owed,
                                const std::function<Cells(Cell)>& answer) {
  std::set<Cell> taken(now.moves.begin(), now.moves.begin() + start);
  for (std::size_t made = start; made < now.moves.size(); ++made) {
    taken.insert(now.moves[made]);
    if (turn_after(now, made).first == Side::breaker) {
      std::erase(owed, now.moves[made]);
      continue;
    }
    if (!owed.empty()) return {};
    owed = answer(now.moves[made]);
    std::erase_if(owed, [&](Cell cell) { return !on_board(now, cell) || taken.contains(cell); });
  }
  if (std::ssize(owed) > turn_after(now, now.moves.size()).second) return {};
  return owed;
}

std::optional<Cells> marks_by_patches(const Game& game, const Game& now, const PatchedPaving& patched) {
  const std::size_t start = in_opening(game) ? game.handicap + 1 : game.moves.size();
  const auto fitted = in_opening(game)
                          ? fit_patches(game.lattice, patched, as_set({now.moves.begin(), now.moves.begin() + start}))
                          : patched;
  if (!fitted) return {};
  Cells reply;
  std::vector<WindowPlay> plays;
  for (const Patch& patch : fitted->patches) {
    reply = joined(reply, patch.reply);
    if (patch.window) plays.emplace_back(*patch.window);
  }
  return marks_owed(now, start, reply, [&](Cell mark) {
    Cells answer = partners(*fitted, mark);
    for (WindowPlay& play : plays) answer = joined(answer, play.answer(mark));
    return answer;
  });
}

std::optional<Cells> marks_by_tiles(const Game& now, const Tiling& tiling) {
  std::map<Cell, WindowPlay> plays;  // by each copy's shift
  return marks_owed(now, 0, {}, [&](Cell mark) {
    Cells answer = partners(tiling.paving, mark);
    for (const Cell& cell : tiling.tile.cells) {
      if (reduce(tiling.paving.periods, mark - cell) != Cell{}) continue;
      WindowPlay& play = plays.try_emplace(mark - cell, tiling.tile).first->second;
      answer = joined(answer, apply(now.lattice, {0, mark - cell}, play.answer(cell)));
    }
    return answer;
  });
}

}  // namespace

Cells follow_proof(const Game& game, const Solution& solution, const Cells& later) {
  Game now = game;
  now.moves = joined(game.moves, later);
  const State state = state_of(now);
  std::optional<Cells> marks;
  if (state.to_move == Side::maker && !solution.cards.empty()) {
    marks = marks_by_cards(now, game.moves.size(), solution.cards);
  } else if (state.to_move == Side::breaker && solution.paving) {
    const auto answer = [&](Cell mark) { return partners(*solution.paving, mark); };
    marks = marks_owed(now, game.moves.size(), solution.paving->reply, answer);
  } else if (state.to_move == Side::breaker && solution.tiling) {
    marks = marks_by_tiles(now, *solution.tiling);
  } else if (state.to_move == Side::breaker && solution.patched) {
    marks = marks_by_patches(game, now, *solution.patched);
  } else if (state.to_move == Side::breaker && solution.priorities) {
    marks = marks_by_priorities(now, *solution.priorities);
  }
  return marks ? complete_turn(now, *marks) : Cells{};
}

}  // namespace pencil::animals
