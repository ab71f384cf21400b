#include "animals/breaker/shared_pavings.hpp"
#include "animals/classify.hpp"

namespace pencil::animals {

void polish(const Game& rules, Classification& found, const Resources& resources, const Control& control) {
  const std::vector<Classified*> entries = entries_of(found);
  each_game(rules, entries, resources, [&](std::size_t index, const Game& game, const Resources& share) {
    Solution& old = entries[index]->solution;
    if (old.cards.size() <= 2 || control.stop.stop_requested()) return;
    const Goal goal{.proof = true, .library = {old.cards.begin(), old.cards.end() - 1}};
    const Solution again = solve(game, goal, share, {control.time_limit, control.stop});
    if (again.cards.empty() || std::pair(again.turns, again.cards.size()) >= std::pair(old.turns, old.cards.size()))
      return;
    old.turns = again.turns;
    old.cards = again.cards;
  });
  Budget budget(control);
  share_pavings(rules, entries, budget);
}

}  // namespace pencil::animals
