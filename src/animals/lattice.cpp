#include "animals/lattice.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>

#include "pencil/error.hpp"

namespace pencil::animals {
namespace {

// A symmetry's number is part of the proof format (docs/animal-proofs.md).
//
//     square   bit  2         1         0             cube   higher bits         2    1    0
//                   negate y  negate x  then swap                 then the order  -z   -y   -x
//
// Cubes have a bit for each axis, and number the orders as a dictionary would.
// For hexagons and triangles, 0 to 5 are so many sixths of a turn, and 6 to 11 the same after a mirror.
Cell turn_square(int symmetry, Cell c) {
  if (symmetry & 2) c.x = -c.x;
  if (symmetry & 4) c.y = -c.y;
  return symmetry & 1 ? Cell{c.y, c.x} : c;
}

Cell turn_hexagon(int symmetry, Cell c) {
  if (symmetry >= 6) c = {c.y, c.x};
  for (int i = 0; i < symmetry % 6; ++i) c = {-c.y, c.x + c.y};
  return c;
}

/// Turns about the top corner of cell 0,0. A centre lies u half sides to its right and v thirds of a row below it.
Cell turn_triangle(int symmetry, Cell c) {
  int u = symmetry >= 6 ? -c.x : c.x, v = 3 * c.y + (points_up(c) ? 2 : 1);
  for (int i = 0; i < symmetry % 6; ++i) {
    const int turned_u = (u - v) / 2;
    v = (3 * u + v) / 2;
    u = turned_u;
  }
  return {u, (v > 0 ? v : v - 2) / 3};
}

/// A symmetry of cubes: it negates some axes, and then axis i takes the value of axis order[i].
struct SignedOrder {
  int axes = 0, negated = 0;
  std::array<int, Cell::axes> order{};

  static SignedOrder of(Lattice lattice, int symmetry) {
    const int axes = dimensions(lattice);
    SignedOrder turn{axes, symmetry % (1 << axes)};
    // The rank's digits count, for each place, the later axes that are lower.
    for (int place = axes - 1, rank = symmetry >> axes; place >= 0; rank /= axes - place, --place) {
      turn.order[place] = rank % (axes - place);
      for (int later = place + 1; later < axes; ++later) turn.order[later] += turn.order[later] >= turn.order[place];
    }
    return turn;
  }

  /// The one that takes the cell 1,2,3,… to `image`.
  static SignedOrder giving(Lattice lattice, const Cell& image) {
    SignedOrder turn{dimensions(lattice)};
    for (int axis = 0; axis < turn.axes; ++axis) {
      turn.order[axis] = std::abs(image[axis]) - 1;
      if (image[axis] < 0) turn.negated |= 1 << turn.order[axis];
    }
    return turn;
  }

  int symmetry() const {
    int rank = 0;
    for (int place = 0; place < axes; ++place) {
      rank *= axes - place;
      for (int later = place + 1; later < axes; ++later) rank += order[later] < order[place];
    }
    return rank << axes | negated;
  }

  Cell operator()(const Cell& cell) const {
    Cell image;
    for (int axis = 0; axis < axes; ++axis) {
      const int value = cell[order[axis]];
      image[axis] = (negated >> order[axis] & 1) != 0 ? -value : value;
    }
    return image;
  }
};

/// It lies on no mirror of any lattice, so its image fixes a symmetry.
constexpr Cell probe(Lattice lattice) { return is_cubic(lattice) ? Cell{1, 2, 3, {4, 5, 6, 7, 8}} : Cell{1, 4}; }

int symmetry_giving(Lattice lattice, const Cell& image) {
  if (is_cubic(lattice)) return SignedOrder::giving(lattice, image).symmetry();
  int symmetry = 0;
  while (apply(lattice, {symmetry}, probe(lattice)) != image) ++symmetry;
  return symmetry;
}

/// The probe's coordinates for the axes that the cells span, or for the others.
std::vector<int> axis_numbers(Lattice lattice, const Cells& cells, bool spanned) {
  const Cell size = Box::around(cells).size();
  std::vector<int> numbers;
  for (int axis = 0; axis < dimensions(lattice); ++axis) {
    if ((size[axis] > 1) == spanned) numbers.push_back(axis + 1);
  }
  return numbers;
}

/// Puts each of `spanned` in each empty place of the probe's image with each sign, and `rest` in what is left.
void send_axes(Lattice lattice, std::vector<int> spanned, const std::vector<int>& rest, Cell image,
               std::vector<int>& symmetries) {
  if (spanned.empty()) {
    auto next = rest.begin();
    for (int axis = 0; axis < dimensions(lattice); ++axis) image[axis] = image[axis] != 0 ? image[axis] : *next++;
    symmetries.push_back(symmetry_giving(lattice, image));
    return;
  }
  const int number = spanned.back();
  spanned.pop_back();
  for (int axis = 0; axis < dimensions(lattice); ++axis) {
    if (image[axis] != 0) continue;
    for (const int sign : {1, -1}) send_axes(lattice, spanned, rest, image + along(axis, sign * number), symmetries);
  }
}

bool touches(Lattice lattice, Cell cell, Cell step, bool wild) {
  const int across = std::abs(step.x);
  int steps = 0;
  for (int axis = 0; axis < Cell::axes; ++axis) steps += std::abs(step[axis]);
  if (lattice == Lattice::triangle) {
    const int base = points_up(cell) ? 1 : -1;
    const bool past_apex = step.y == -base;
    return wild ? !past_apex || across <= 1 : !past_apex && steps == 1;
  }
  if (lattice == Lattice::hex) return across <= 1 && std::abs(step.x + step.y) <= 1;
  return wild ? across <= 1 : steps == 1;
}

}  // namespace

std::vector<std::string> lattice_names() { return {"square", "hex", "triangle", "cube"}; }
std::string name_of(Lattice lattice) { return lattice_names()[static_cast<int>(std::min(lattice, Lattice::cube))]; }

Lattice cubes(int dimensions) {
  if (dimensions < 2 || dimensions > Cell::axes) {
    throw InputError("cubes have from 2 dimensions to the limit of 8, not " + std::to_string(dimensions));
  }
  if (dimensions <= 3) return dimensions == 3 ? Lattice::cube : Lattice::cube2;
  return static_cast<Lattice>(static_cast<int>(Lattice::cube4) + dimensions - 4);
}

Cells neighbours(Lattice lattice, Cell cell, bool wild) {
  const Cell furthest = diagonal(lattice, 1) + along(0, lattice == Lattice::triangle ? 1 : 0);
  Cells found;
  for (const Cell step : Box{-1 * furthest, furthest}.cells()) {
    if (step != Cell{} && touches(lattice, cell, step, wild)) found.push_back(cell + step);
  }
  return found;
}

Cell apply(Lattice lattice, const Motion& motion, Cell cell) {
  switch (lattice) {
    case Lattice::square: return turn_square(motion.symmetry, cell) + motion.shift;
    case Lattice::hex: return turn_hexagon(motion.symmetry, cell) + motion.shift;
    case Lattice::triangle: return turn_triangle(motion.symmetry, cell) + motion.shift;
    default: return SignedOrder::of(lattice, motion.symmetry)(cell) + motion.shift;
  }
}

Cells apply(Lattice lattice, const Motion& motion, Cells cells) {
  if (is_cubic(lattice)) {
    const SignedOrder turn = SignedOrder::of(lattice, motion.symmetry);
    for (Cell& cell : cells) cell = turn(cell) + motion.shift;
  } else {
    for (Cell& cell : cells) cell = apply(lattice, motion, cell);
  }
  return cells;
}

Motion compose(Lattice lattice, const Motion& first, const Motion& second) {
  const auto turned = [&](const Cell& cell) {
    return apply(lattice, {second.symmetry}, apply(lattice, {first.symmetry}, cell));
  };
  return {symmetry_giving(lattice, turned(probe(lattice))),
          apply(lattice, second, apply(lattice, first, Cell{})) - turned({})};
}

Motion inverse(Lattice lattice, const Motion& motion) {
  // The last power of a symmetry before the identity is its inverse.
  Motion back;
  for (Motion power{motion.symmetry}; power.symmetry != 0; power = compose(lattice, power, {motion.symmetry})) {
    back = power;
  }
  return {back.symmetry, -1 * compose(lattice, motion, back).shift};
}

int axes_spanned(const Cells& cells) { return static_cast<int>(axis_numbers(Lattice::cube8, cells, true).size()); }

std::vector<int> symmetries_of(Lattice lattice, const Cells& cells) {
  std::vector<int> symmetries;
  if (dimensions(lattice) > 3) {
    send_axes(lattice, axis_numbers(lattice, cells, true), axis_numbers(lattice, cells, false), {}, symmetries);
    std::ranges::sort(symmetries);
  } else {
    symmetries.resize(symmetry_count(lattice));
    std::iota(symmetries.begin(), symmetries.end(), 0);
  }
  return symmetries;
}

double count_symmetries_of(Lattice lattice, const Cells& cells) {
  if (dimensions(lattice) <= 3) return symmetry_count(lattice);
  double count = 1;
  for (int sent = axes_spanned(cells); sent-- > 0;) count *= 2 * (dimensions(lattice) - sent);
  return count;
}

int spanned_axes_first(Lattice lattice, const Cells& cells) {
  Cell image;
  int place = 0;
  for (const bool spanned : {true, false}) {
    for (const int number : axis_numbers(lattice, cells, spanned)) image[place++] = number;
  }
  return symmetry_giving(lattice, image);
}

std::vector<int> symmetries_fixing(Lattice lattice, int fixed, int most) {
  const int axes = dimensions(lattice), signs = 1 << (axes - fixed);
  std::int64_t count = signs;
  for (int moved = 2; moved <= axes - fixed; ++moved) count *= moved;
  constexpr std::int64_t stride = 1'000'003;  // a prime, so no symmetry comes twice
  std::vector<int> symmetries;
  for (std::int64_t i = 0; i < std::min<std::int64_t>(count, most); ++i) {
    // The first orders in the dictionary are those that leave the first axes alone.
    const int number = static_cast<int>(i * stride % count);
    symmetries.push_back(number / signs << axes | number % signs << fixed);
  }
  return symmetries;
}

std::string cell_text(Lattice lattice, Cell cell) {
  int axes = Cell::axes;
  while (axes > dimensions(lattice) && cell[axes - 1] == 0) --axes;
  std::string text = std::to_string(cell.x);
  for (int axis = 1; axis < axes; ++axis) text += ',' + std::to_string(cell[axis]);
  return text;
}

std::string cells_text(Lattice lattice, const Cells& cells, const char* separator) {
  std::string text;
  for (const Cell cell : cells) text.append(text.empty() ? "" : separator).append(cell_text(lattice, cell));
  return text;
}

std::string layer_text(Lattice lattice, const Cell& layer) {
  return dimensions(lattice) == 3 ? "z=" + std::to_string(layer.z) : "x,y" + cell_text(lattice, layer).substr(3);
}

std::string board_text(Lattice lattice, Cell size) {
  for (int axis = dimensions(lattice); axis < Cell::axes; ++axis) size[axis] = size[axis] == 1 ? 0 : size[axis];
  std::string text = cell_text(lattice, size);
  std::replace(text.begin(), text.end(), ',', 'x');
  return text;
}

Box Box::around(const Cells& cells) {
  Box box{cells[0], cells[0]};
  for (const Cell& cell : cells) {
    for (int axis = 0; axis < Cell::axes; ++axis) {
      box.low[axis] = std::min(box.low[axis], cell[axis]);
      box.high[axis] = std::max(box.high[axis], cell[axis]);
    }
  }
  return box;
}

Box Box::of_board(Cell size) {
  for (int& side : size.higher) side = std::max(side, 1);
  return {{}, size - diagonal(Lattice::cube8, 1)};
}

int Box::longest_side() const {
  const Cell sides = size();
  return std::max({sides.x, sides.y, sides.z, std::ranges::max(sides.higher)});
}

double Box::volume() const {
  double volume = 1;
  for (int axis = 0; axis < Cell::axes; ++axis) volume *= high[axis] - low[axis] + 1;
  return volume;
}

Box Box::grown(Lattice lattice, int margin) const {
  return {low - diagonal(lattice, margin), high + diagonal(lattice, margin)};
}

Box Box::clipped(const Box& other) const { return {around({low, other.low}).high, around({high, other.high}).low}; }

Cells Box::cells() const {
  Cells all;
  for (Cell cell = low; holds(cell);) {
    all.push_back(cell);
    int axis = Cell::axes - 1;
    for (; axis > 0 && cell[axis] == high[axis]; --axis) cell[axis] = low[axis];
    ++cell[axis];
  }
  return all;
}

}  // namespace pencil::animals
