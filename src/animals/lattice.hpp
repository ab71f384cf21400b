#pragma once

#include <string>

#include "pencil/animals.hpp"

/// All that differs between lattices: their cells, neighbours and symmetries.
namespace pencil::animals {

constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }

/// In the order of the enumeration.
std::vector<std::string> lattice_names();
std::string name_of(Lattice lattice);
constexpr int dimensions(Lattice lattice) { return lattice == Lattice::cube ? 3 : 2; }
constexpr int symmetry_count(Lattice lattice) {
  return lattice == Lattice::square ? 8 : lattice == Lattice::cube ? 48 : 12;
}

/// For triangles.
constexpr bool points_up(Cell cell) { return (cell.x + cell.y) % 2 == 0; }
/// Whether this shift maps the lattice to itself: triangles must keep pointing the same way.
constexpr bool is_translation(Lattice lattice, Cell shift) { return lattice != Lattice::triangle || points_up(shift); }

/// The cells that share an edge (a face, for cubes) with `cell`, or with `wild` any point.
Cells neighbours(Lattice lattice, Cell cell, bool wild);

/// The images, in the same order.
Cells apply(Lattice lattice, const Motion& motion, Cells cells);
/// The motion that does `first`, then `second`.
Motion compose(Lattice lattice, const Motion& first, const Motion& second);
Motion inverse(Lattice lattice, const Motion& motion);

/// "1,2", or "1,2,3" for cubes.
std::string cell_text(Lattice lattice, Cell cell);
std::string cells_text(Lattice lattice, const Cells& cells, const char* separator = " ");
/// "5x5" or "3x3x3".
std::string board_text(Lattice lattice, Cell size);

/// The cells from `low` to `high` on every axis, both included.
struct Box {
  Cell low, high;

  /// There must be a cell.
  static Box around(const Cells& cells);
  static Box of_board(Cell size) { return {{}, size - Cell{1, 1, 1}}; }

  bool holds(Cell c) const {
    return low.x <= c.x && c.x <= high.x && low.y <= c.y && c.y <= high.y && low.z <= c.z && c.z <= high.z;
  }
  Cell size() const { return high - low + Cell{1, 1, 1}; }
  double volume() const { return 1.0 * size().x * size().y * size().z; }
  Box grown(Lattice lattice, int margin) const;
  Box clipped(const Box& other) const;
  /// In ascending order.
  Cells cells() const;
};

}  // namespace pencil::animals
