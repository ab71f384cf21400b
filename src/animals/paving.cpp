#include "animals/paving.hpp"

namespace pencil::animals {
namespace {

bool stops(Lattice lattice, const Paving& paving, const Animal& animal) {
  for (const Orientation& orientation : orientations(lattice, {animal})) {
    for (const Cell shift : period_box(paving.periods).cells()) {
      if (!is_translation(lattice, shift)) continue;
      if (!pair_within(paving, apply(lattice, {0, shift}, orientation.cells))) return false;
    }
  }
  return true;
}

}  // namespace

Cell reduce(const Cells& periods, Cell cell) {
  constexpr int Cell::* axes[] = {&Cell::x, &Cell::y, &Cell::z};
  for (int i = static_cast<int>(periods.size()) - 1; i >= 0; --i) {
    const Cell period = periods[i];
    const int times = cell.*axes[i] / period.*axes[i] - (cell.*axes[i] % period.*axes[i] < 0 ? 1 : 0);
    cell = cell - Cell{times * period.x, times * period.y, times * period.z};
  }
  return cell;
}

Box period_box(const Cells& periods) {
  return Box::of_board({periods[0].x, periods[1].y, periods.size() > 2 ? periods[2].z : 1});
}

Cells partners(const Paving& paving, Cell cell) {
  Cells found;
  for (const auto& [first, second] : paving.pairs) {
    if (reduce(paving.periods, cell - first) == Cell{}) found.push_back(cell + (second - first));
    if (reduce(paving.periods, cell - second) == Cell{}) found.push_back(cell + (first - second));
  }
  return found;
}

std::optional<Pair> pair_within(const Paving& paving, const Cells& placement) {
  for (const Cell cell : placement) {
    for (const Cell partner : partners(paving, cell)) {
      if (std::ranges::count(placement, partner) > 0) return Pair{cell, partner};
    }
  }
  return {};
}

Animal paved_part(Lattice lattice, const Paving& paving, Animal animal) {
  const bool wild = !is_connected(lattice, animal, false);
  for (std::size_t i = animal.size(); i-- > 0;) {
    Animal part = animal;
    part.erase(part.begin() + i);
    if (!is_connected(lattice, part, wild) || !stops(lattice, paving, part)) continue;
    animal = part;
    i = animal.size();
  }
  return animal;
}

}  // namespace pencil::animals
