#pragma once

#include "pencil/animals.hpp"
#include "support/budget.hpp"

namespace pencil::animals {

/// The least mean number of partners that a cell has in a fractional paving of the infinite board; infinite if an
/// animal is a single cell. If the budget ends first, the result is too low. See docs/animal-proofs.md.
double load_of(Lattice lattice, const std::vector<Animal>& team, Budget& budget);

/// The margin is far above any rounding error.
inline bool may_be_paved(double load, int partners) { return load <= partners + 1e-6; }

}  // namespace pencil::animals
