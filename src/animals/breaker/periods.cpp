#include "animals/breaker/periods.hpp"

#include <cassert>
#include <set>

namespace pencil::animals {
namespace {

/// The basis in Hermite normal form for the same translations.
Cells normal_form(Cells basis) {
  // Euclid's algorithm leaves the last axis in the last period alone, and then goes on with the others.
  for (std::size_t last = basis.size(); last-- > 0;) {
    const int axis = static_cast<int>(last);
    for (std::size_t i = 0; i < last; ++i) {
      while (basis[i][axis] != 0) {
        basis[last] = basis[last] - basis[last][axis] / basis[i][axis] * basis[i];
        std::swap(basis[last], basis[i]);
      }
    }
    assert(basis[last][axis] != 0);
    if (basis[last][axis] < 0) basis[last] = -1 * basis[last];
  }
  Cells periods;
  periods.reserve(basis.size());
  for (const Cell period : basis) periods.push_back(reduce(periods, period));
  return periods;
}

/// Adds a period for each axis that has none yet, in every way that makes the box `factor` times as large.
void extend_periods(Lattice lattice, Cells& periods, int factor, std::vector<Cells>& all) {
  const int axis = static_cast<int>(periods.size());
  if (axis == dimensions(lattice)) return all.push_back(periods);
  for (int length = axis + 1 == dimensions(lattice) ? factor : 1; length <= factor; ++length) {
    if (factor % length != 0) continue;
    for (const Cell skew : period_box(periods).cells()) {
      periods.push_back(skew + along(axis, length));
      if (is_translation(lattice, periods.back())) extend_periods(lattice, periods, factor / length, all);
      periods.pop_back();
    }
  }
}

/// Every symmetry is a product of these.
std::vector<int> generators(Lattice lattice) {
  if (!is_cubic(lattice)) return {1, lattice == Lattice::square ? 2 : 6};
  const int axes = dimensions(lattice);
  std::vector<int> symmetries{1};
  for (int order = 1, moved = 2; moved <= axes; order *= moved++) symmetries.push_back(order << axes);
  return symmetries;
}

}  // namespace

Cell reduce(const Cells& periods, Cell cell) {
  for (int i = static_cast<int>(periods.size()) - 1; i >= 0; --i) {
    const Cell period = periods[i];
    const int value = cell[i], length = period[i];
    const int rounded_down = value / length - (value % length < 0 ? 1 : 0);
    cell = cell - rounded_down * period;
  }
  return cell;
}

Box period_box(const Cells& periods) {
  Box box;
  for (int axis = 0; axis < std::ssize(periods); ++axis) box.high[axis] = periods[axis][axis] - 1;
  return box;
}

Cells period_shifts(Lattice lattice, const Cells& periods) {
  Cells shifts = period_box(periods).cells();
  std::erase_if(shifts, [&](Cell shift) { return !is_translation(lattice, shift); });
  return shifts;
}

std::vector<Cells> placements_in_period(Lattice lattice, const std::vector<Animal>& team, const Cells& periods) {
  std::vector<Cells> all;
  const Cells shifts = period_shifts(lattice, periods);
  for (const Orientation& orientation : orientations(lattice, team)) {
    for (const Cell shift : shifts) all.push_back(as_set(apply(lattice, {0, shift}, orientation.cells)));
  }
  return all;
}

int largest_period(Lattice lattice) {
  // The lattices of n cells number about n^(dimensions − 1).
  constexpr int by_dimensions[] = {256, 64, 32, 16, 8, 6, 5};
  return by_dimensions[dimensions(lattice) - 2];
}

std::vector<Cells> period_lattices(Lattice lattice, int cells) {
  // Each lattice of translations has one basis in Hermite normal form.
  std::vector<Cells> all;
  Cells periods;
  extend_periods(lattice, periods, cells, all);
  return all;
}

std::vector<Cells> period_kinds(Lattice lattice, int cells, const Context& context) {
  std::vector<Cells> kinds;
  std::set<Cells> images;
  const std::vector<int> turns = generators(lattice);
  for (const Cells& periods : period_lattices(lattice, cells)) {
    if (!images.insert(periods).second && context.techniques.use(technique::period_symmetry)) continue;
    kinds.push_back(periods);
    for (std::vector<Cells> unturned{periods}; !unturned.empty() && !context.budget.spend();) {
      const Cells last = std::move(unturned.back());
      unturned.pop_back();
      for (const int symmetry : turns) {
        Cells image = turned_periods(lattice, symmetry, last);
        if (images.insert(image).second) unturned.push_back(std::move(image));
      }
    }
  }
  return kinds;
}

Cells turned_periods(Lattice lattice, int symmetry, const Cells& periods) {
  const Cell origin = apply(lattice, {symmetry}, Cell{});
  return normal_form(apply(lattice, {symmetry, Cell{} - origin}, periods));
}

}  // namespace pencil::animals
