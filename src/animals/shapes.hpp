#pragma once

#include <algorithm>

#include "animals/lattice.hpp"

namespace pencil::animals {

/// Sorted, and without repeats.
Cells as_set(Cells cells);
inline bool set_holds(const Cells& set, Cell cell) { return std::binary_search(set.begin(), set.end(), cell); }
Cells joined(Cells first, const Cells& second);

/// The translation that brings the cells' box to the origin, or for triangles one step to the right of it.
Cell shift_home(Lattice lattice, const Cells& cells);
/// Shifted home and sorted.
Animal normalised(Lattice lattice, Animal animal);
/// The same for all congruent animals, and lying flat: no image has fewer layers, or then fewer rows.
Animal canonical(Lattice lattice, const Animal& animal);
bool is_connected(Lattice lattice, const Animal& animal, bool wild);
/// The canonical animals that are one of `animals` and a neighbouring cell, in order. From none, the single cell.
std::vector<Animal> extensions(Lattice lattice, const std::vector<Animal>& animals, bool wild);

/// One way in which a member of a team can lie. Its translations are placements.
struct Orientation {
  int animal = 0;
  Motion motion;
  Cells cells;  ///< The images of the animal's cells, in its order.
};

/// No two are translations of each other.
std::vector<Orientation> orientations(Lattice lattice, const std::vector<Animal>& team);

}  // namespace pencil::animals
