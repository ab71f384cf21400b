#include "animals/placements.hpp"

namespace pencil::animals {

int reach_of(const Game& game) {
  int reach = 1;
  for (const Animal& animal : game.animals) {
    for (int symmetry = 0; symmetry < (is_cubic(game.lattice) ? 1 : symmetry_count(game.lattice)); ++symmetry) {
      reach = std::max(reach, Box::around(apply(game.lattice, {symmetry}, animal)).longest_side() - 1);
    }
  }
  return reach;
}

int smallest_animal(const Game& game) { return std::ranges::min_element(game.animals, {}, &Animal::size)->size(); }

LivePlacements::LivePlacements(const Game& game, const State& state, Budget& budget)
    : game_(game), budget_(budget), maker_(as_set(state.maker)), breaker_(as_set(state.breaker)) {
  for (const Orientation& orientation : orientations(game.lattice, game.animals)) {
    shapes_.push_back(as_set(orientation.cells));
  }
}

bool LivePlacements::each_through(const Cells& cells, const Visit& visit) {
  for (const Cells& shape : shapes_) {
    Cells shifts;
    shifts.reserve(cells.size() * shape.size());
    for (const Cell cell : cells) {
      for (const Cell pivot : shape) shifts.push_back(cell - pivot);
    }
    for (const Cell shift : as_set(std::move(shifts))) {
      if (!offer(shape, shift, visit)) return false;
    }
  }
  return true;
}

bool LivePlacements::each(const Visit& visit) {
  const Cell size = game_.board.value();
  const Cells column = Box::of_board({1, size.y, size.z, size.higher}).cells();
  for (int x = 0; x < size.x; ++x) {
    for (const Cells& shape : shapes_) {
      for (const Cell cell : column) {
        if (!offer(shape, cell + along(0, x - shape[0].x), visit)) return false;
      }
    }
  }
  return true;
}

bool LivePlacements::offer(const Cells& shape, Cell shift, const Visit& visit) {
  constexpr std::size_t offers_between_polls = 1024;
  ++offered_;
  if (offered_ % offers_between_polls == 0 && budget_.spend()) return false;
  const auto usable = [&](Cell cell) { return on_board(game_, cell + shift) && !set_holds(breaker_, cell + shift); };
  if (!is_translation(game_.lattice, shift) || !std::ranges::all_of(shape, usable)) return true;
  placement_.owned.clear();
  placement_.missing.clear();
  for (const Cell cell : shape) {
    Cells& part = set_holds(maker_, cell + shift) ? placement_.owned : placement_.missing;
    part.push_back(cell + shift);
  }
  return visit(placement_);
}

}  // namespace pencil::animals
