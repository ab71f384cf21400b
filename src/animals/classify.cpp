#include "animals/classify.hpp"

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

}  // namespace pencil::animals
