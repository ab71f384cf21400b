#include "animals/classify.hpp"

#include <algorithm>
#include <atomic>

#include "platform/machine.hpp"

namespace pencil::animals {
namespace {

std::vector<Tally> tally(const std::vector<Classified>& entries, bool teams) {
  std::vector<Tally> tallies;
  for (const auto& [animals, solution] : entries) {
    const int size = teams ? animals.size() : animals[0].size();
    if (tallies.empty() || tallies.back().size != size) tallies.push_back({size});
    Tally& last = tallies.back();
    ++(solution.verdict == Verdict::winner  ? last.winners
       : solution.verdict == Verdict::loser ? last.losers
                                            : last.open);
  }
  return tallies;
}

}  // namespace

int largest_family(Lattice lattice, bool wild) {
  // In the order of the lattices. Past three dimensions, a larger animal could pass the limit on placements.
  constexpr int by_edges[] = {12, 10, 15, 9, 12, 7, 6, 5, 5, 4}, by_corners[] = {9, 10, 7, 6, 9, 4, 3, 1, 1, 1};
  return (wild ? by_corners : by_edges)[static_cast<int>(lattice)];
}

std::vector<Tally> tally_animals(const Classification& classification) { return tally(classification.animals, false); }
std::vector<Tally> tally_teams(const Classification& classification) { return tally(classification.teams, true); }

std::vector<Classified*> entries_of(Classification& classification) {
  std::vector<Classified*> entries;
  for (auto* list : {&classification.animals, &classification.teams}) {
    for (Classified& entry : *list) entries.push_back(&entry);
  }
  return entries;
}

void each_game(const Game& rules, const std::vector<Classified*>& entries, const Resources& resources,
               const std::function<void(std::size_t, const Game&, const Resources&)>& work) {
  const Resources all = platform::resolve(resources);
  const auto threads = static_cast<unsigned>(std::clamp<std::size_t>(entries.size(), 1, all.threads));
  std::atomic<std::size_t> next = 0;
  platform::run_on_threads(threads, [&](unsigned) {
    for (std::size_t index = next++; index < entries.size(); index = next++) {
      Game game = rules;
      game.animals = entries[index]->animals;
      work(index, game, {1, all.memory / threads});
    }
  });
}

}  // namespace pencil::animals
