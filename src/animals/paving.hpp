#pragma once

#include "animals/rules.hpp"

namespace pencil::animals {

/// The translation of `cell` by periods, as a Paving has them, that lies in their box at the origin.
Cell reduce(const Cells& periods, Cell cell);
/// That box. There must be periods.
Box period_box(const Cells& periods);
Cells partners(const Paving& paving, Cell cell);
/// A pair that lies in `placement`, if there is one.
std::optional<Pair> pair_within(const Paving& paving, const Cells& placement);
/// The fewest connected cells of `animal` that the periodic paving was found to stop as well.
Animal paved_part(Lattice lattice, const Paving& paving, Animal animal);

}  // namespace pencil::animals
