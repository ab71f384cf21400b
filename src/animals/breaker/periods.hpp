#pragma once

#include "animals/meter.hpp"
#include "animals/rules.hpp"

/// The translations that repeat a paving or priorities, in the normal form that a Paving has.
namespace pencil::animals {

/// The translation of `cell` by periods that lies in their box at the origin.
Cell reduce(const Cells& periods, Cell cell);
/// That box. There must be periods.
Box period_box(const Cells& periods);
/// One translation of the lattice from each class under the periods.
Cells period_shifts(Lattice lattice, const Cells& periods);
/// One placement from each class under the periods, in ascending order of its cells.
std::vector<Cells> placements_in_period(Lattice lattice, const std::vector<Animal>& team, const Cells& periods);

/// The most cells in the box of any periods that are searched.
int largest_period(Lattice lattice);
/// Every choice of periods whose box has so many cells.
std::vector<Cells> period_lattices(Lattice lattice, int cells);
/// One of each congruent kind, which is enough for a position without marks.
std::vector<Cells> period_kinds(Lattice lattice, int cells, const Context& context);
Cells turned_periods(Lattice lattice, int symmetry, const Cells& periods);

}  // namespace pencil::animals
