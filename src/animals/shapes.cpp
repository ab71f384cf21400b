#include "animals/shapes.hpp"

#include <set>

namespace pencil::animals {

Cells as_set(Cells cells) {
  std::sort(cells.begin(), cells.end());
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  return cells;
}

Cells joined(Cells first, const Cells& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Cell shift_home(Lattice lattice, const Cells& cells) {
  const Cell shift = Cell{} - Box::around(cells).low;
  return is_translation(lattice, shift) ? shift : shift + Cell{1, 0};
}

Animal normalised(Lattice lattice, Animal animal) {
  const Cell shift = shift_home(lattice, animal);
  for (Cell& cell : animal) cell = cell + shift;
  return as_set(std::move(animal));
}

Animal canonical(Lattice lattice, const Animal& animal) {
  // Past three dimensions the axes that it spans come first, and are turned among themselves.
  if (const Lattice fewer = cubes(std::max(axes_spanned(animal), 3)); dimensions(lattice) > dimensions(fewer)) {
    return canonical(fewer, normalised(lattice, apply(lattice, {spanned_axes_first(lattice, animal)}, animal)));
  }
  std::pair<Cell, Animal> best;
  for (const int symmetry : symmetries_of(lattice, animal)) {
    Animal image = apply(lattice, {symmetry}, animal);
    const Cell high = Box::around(image).high + shift_home(lattice, image);
    Cell reversed;
    for (int axis = 0; axis < Cell::axes; ++axis) reversed[axis] = high[Cell::axes - 1 - axis];
    if (symmetry > 0 && reversed > best.first) continue;
    std::pair ranked{reversed, normalised(lattice, std::move(image))};
    if (symmetry == 0 || ranked < best) best = std::move(ranked);
  }
  return best.second;
}

bool is_connected(Lattice lattice, const Animal& animal, bool wild) {
  Cells reached{animal.back()}, rest(animal.begin(), animal.end() - 1);
  for (std::size_t i = 0; i < reached.size() && !rest.empty(); ++i) {
    for (const Cell next : neighbours(lattice, reached[i], wild)) {
      if (std::erase(rest, next) > 0) reached.push_back(next);
    }
  }
  return rest.empty();
}

std::vector<Animal> extensions(Lattice lattice, const std::vector<Animal>& animals, bool wild) {
  if (animals.empty()) return {{Cell{}}};
  std::set<Animal> larger;
  for (const Animal& animal : animals) {
    Cells border;
    for (const Cell cell : animal) border = joined(std::move(border), neighbours(lattice, cell, wild));
    for (const Cell cell : as_set(border)) {
      if (std::count(animal.begin(), animal.end(), cell) == 0) {
        larger.insert(canonical(lattice, joined({cell}, animal)));
      }
    }
  }
  return {larger.begin(), larger.end()};
}

std::vector<Orientation> orientations(Lattice lattice, const std::vector<Animal>& team) {
  std::vector<Orientation> all;
  std::set<Animal> seen;
  for (int animal = 0; animal < std::ssize(team); ++animal) {
    for (const int symmetry : symmetries_of(lattice, team[animal])) {
      const Motion motion{symmetry, shift_home(lattice, apply(lattice, {symmetry}, team[animal]))};
      const Cells cells = apply(lattice, motion, team[animal]);
      if (seen.insert(as_set(cells)).second) all.push_back({animal, motion, cells});
    }
  }
  return all;
}

}  // namespace pencil::animals
