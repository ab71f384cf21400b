#pragma once

#include "pencil/animals.hpp"

namespace pencil::animals {

/// The most cells to which a family is enumerated.
int largest_family(Lattice lattice, bool wild);

/// The verdicts on the animals with `size` cells, or on the teams with `size` members.
struct Tally {
  int size = 0, winners = 0, losers = 0, open = 0;
  int total() const { return winners + losers + open; }
};

std::vector<Tally> tally_animals(const Classification& classification);
std::vector<Tally> tally_teams(const Classification& classification);

/// The animals, and then the teams.
std::vector<Classified*> entries_of(Classification& classification);
/// Shares the entries out among the threads. `work` gets each one's place in the list, its game and its resources.
void each_game(const Game& rules, const std::vector<Classified*>& entries, const Resources& resources,
               const std::function<void(std::size_t, const Game&, const Resources&)>& work);
/// Makes the proofs fit to print: each strategy is searched again for a shorter one, and the losers share few pavings.
/// Each strategy has the time limit, and so have the pavings.
void polish(const Game& rules, Classification& found, const Resources& resources, const Control& control);

}  // namespace pencil::animals
