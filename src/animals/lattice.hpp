#pragma once

#include <string>

#include "pencil/animals.hpp"

/// All that differs between lattices: their cells, neighbours and symmetries.
namespace pencil::animals {

constexpr Cell operator+(const Cell& a, const Cell& b) {
  Cell sum{a.x + b.x, a.y + b.y, a.z + b.z};
  for (std::size_t i = 0; i < sum.higher.size(); ++i) sum.higher[i] = a.higher[i] + b.higher[i];
  return sum;
}
constexpr Cell operator*(int factor, const Cell& cell) {
  Cell product{factor * cell.x, factor * cell.y, factor * cell.z};
  for (std::size_t i = 0; i < product.higher.size(); ++i) product.higher[i] = factor * cell.higher[i];
  return product;
}
constexpr Cell operator-(const Cell& a, const Cell& b) { return a + -1 * b; }
constexpr Cell along(int axis, int steps = 1) {
  Cell cell;
  cell[axis] = steps;
  return cell;
}

/// In the order of the enumeration, up to `cube`.
std::vector<std::string> lattice_names();
/// "cube" for cubes in any dimension.
std::string name_of(Lattice lattice);
constexpr bool is_cubic(Lattice lattice) { return lattice >= Lattice::cube; }
constexpr int dimensions(Lattice lattice) {
  constexpr int all[] = {2, 2, 2, 3, 2, 4, 5, 6, 7, 8};
  return all[static_cast<int>(lattice)];
}
/// The cell with this value for each of the lattice's coordinates.
constexpr Cell diagonal(Lattice lattice, int value) {
  Cell cell;
  for (int axis = 0; axis < dimensions(lattice); ++axis) cell[axis] = value;
  return cell;
}

/// Up to ten million, for cubes. Go through symmetries_of() instead.
constexpr int symmetry_count(Lattice lattice) {
  if (lattice == Lattice::hex || lattice == Lattice::triangle) return 12;
  int count = 1;
  for (int axes = 1; axes <= dimensions(lattice); ++axes) count *= 2 * axes;
  return count;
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

/// How many axes the cells differ along.
int axes_spanned(const Cells& cells);
/// Symmetries that give every image of the cells, up to translation. Past three dimensions they are far from all:
/// there is one for each way to send the axes that the cells span.
std::vector<int> symmetries_of(Lattice lattice, const Cells& cells);
/// Their number, which is had without listing them.
double count_symmetries_of(Lattice lattice, const Cells& cells);
/// For cubes: the symmetry that puts the axes that the cells span first.
int spanned_axes_first(Lattice lattice, const Cells& cells);
/// For cubes: the symmetries that fix each of the first `fixed` axes, or `most` of them that are evenly spread.
std::vector<int> symmetries_fixing(Lattice lattice, int fixed, int most);

/// "1,2", or "1,2,3" for cubes.
std::string cell_text(Lattice lattice, Cell cell);
std::string cells_text(Lattice lattice, const Cells& cells, const char* separator = " ");
/// "5x5" or "3x3x3".
std::string board_text(Lattice lattice, Cell size);

/// What the cells of one flat layer have in common: x and y are 0.
constexpr Cell layer_of(const Cell& cell) { return {0, 0, cell.z, cell.higher}; }
/// "z=1", or for more dimensions "x,y,1,0".
std::string layer_text(Lattice lattice, const Cell& layer);

/// The cells from `low` to `high` on every axis, both included.
struct Box {
  Cell low, high;

  /// There must be a cell.
  static Box around(const Cells& cells);
  /// A side of 0 past the third axis is one that the lattice lacks.
  static Box of_board(Cell size);

  bool holds(const Cell& cell) const {
    for (int axis = 0; axis < Cell::axes; ++axis) {
      if (cell[axis] < low[axis] || cell[axis] > high[axis]) return false;
    }
    return true;
  }
  Cell size() const { return high - low + diagonal(Lattice::cube8, 1); }
  int longest_side() const;
  double volume() const;
  Box grown(Lattice lattice, int margin) const;
  Box clipped(const Box& other) const;
  /// In ascending order.
  Cells cells() const;
  /// The layer_of() each cell, in ascending order.
  Cells layers() const { return Box{layer_of(low), layer_of(high)}.cells(); }
};

}  // namespace pencil::animals
