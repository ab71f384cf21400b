#pragma once

#include "pencil/animals.hpp"

namespace pencil::animals {

/// The most cells to which a family is enumerated.
int largest_family(Lattice lattice, bool wild);

/// Gives a solution for each game, in order. `what` names them for a progress report, as in "animals of 4 cells".
using DecideAll = std::function<std::vector<Solution>(const std::vector<Game>& games, const std::string& what)>;

/// Asks once for each size, and for the pairs and the triples, about the games that containment does not decide.
/// The time limit is left to `decide_all`.
Classification classify_by_stages(const Family& family, const Control& control, const DecideAll& decide_all);

/// The verdicts on the animals with `size` cells, or on the teams with `size` members.
struct Tally {
  int size = 0, winners = 0, losers = 0, open = 0;
  int total() const { return winners + losers + open; }
};

std::vector<Tally> tally_animals(const Classification& classification);
std::vector<Tally> tally_teams(const Classification& classification);

}  // namespace pencil::animals
