#pragma once

#include "pencil/animals.hpp"
#include "support/budget.hpp"

namespace pencil::animals {

/// Gives the entries that lose by a periodic paving as few different pavings as it can find, each the one with the
/// smallest period among those few that serves. If the budget ends, the rest keep their own.
void share_pavings(const Game& rules, const std::vector<Classified*>& entries, Budget& budget);

}  // namespace pencil::animals
