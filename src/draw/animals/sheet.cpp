#include "draw/animals/sheet.hpp"

#include <cmath>
#include <numbers>

#include "animals/shapes.hpp"
#include "pencil/error.hpp"

namespace pencil::draw {
namespace {

constexpr double root_3 = std::numbers::sqrt3, triangle_side = 1.6;

std::string coordinate_text(int value) { return (value < 0 ? "−" : "") + std::to_string(std::abs(value)); }

}  // namespace

Sheet Sheet::around(Lattice lattice, const Cells& cells, double unit, int margin) {
  constexpr int most_cells = 40'000;
  const bool high = dimensions(lattice) > 3;
  const animals::Box tight = cells.empty() ? animals::Box{} : animals::Box::around(cells);
  const animals::Box window = tight.grown(high ? Lattice::square : lattice, margin);
  Cells layers;
  for (const Cell& cell : cells) layers.push_back(animals::layer_of(cell));
  layers = animals::as_set(std::move(layers));
  if ((high ? 1.0 * window.size().x * window.size().y * std::ssize(layers) : window.volume()) > most_cells) {
    throw InputError("the marks lie too far apart to draw: the limit is a window of " + std::to_string(most_cells) +
                     " cells");
  }
  return {lattice, window, unit, high ? layers : window.layers()};
}

Cells Sheet::cells() const {
  Cells all;
  for (const Cell& flat : animals::Box{{window_.low.x, window_.low.y}, {window_.high.x, window_.high.y}}.cells()) {
    for (const Cell& layer : layers_) all.push_back(flat + layer);
  }
  return all;
}

bool Sheet::shows(const Cell& cell) const { return window_.holds(cell) && set_holds(layers_, animals::layer_of(cell)); }

double Sheet::radius() const { return unit_ * (lattice_ == Lattice::triangle ? triangle_side / (2 * root_3) : 0.5); }

Spot Sheet::centre(Cell cell) const {
  const Cell at = cell - window_.low;
  if (lattice_ == Lattice::hex) return Spot{at.x + at.y / 2.0, at.y * root_3 / 2} * unit_;
  if (lattice_ == Lattice::triangle) {
    const double rows = at.y + (animals::points_up(cell) ? 2 : 1) / 3.0;
    return Spot{at.x / 2.0, rows * root_3 / 2} * (triangle_side * unit_);
  }
  const int layer = static_cast<int>(std::ranges::lower_bound(layers_, animals::layer_of(cell)) - layers_.begin());
  const bool high = dimensions(lattice_) > 3;
  const int abreast = high ? static_cast<int>(std::ceil(std::sqrt(layers_.size()))) : layer + 1, row = layer / abreast;
  // A layer's name must fit below it.
  const double across = std::max(window_.size().x + 0.6, high ? 7.0 * dimensions(lattice_) / unit_ : 0);
  return Spot{at.x + layer % abreast * across, at.y + row * (window_.size().y + 14 / unit_)} * unit_;
}

std::vector<Spot> Sheet::corners(Cell cell) const {
  constexpr double pi = std::numbers::pi;
  const int count = lattice_ == Lattice::hex ? 6 : lattice_ == Lattice::triangle ? 3 : 4;
  const double first = count == 4 ? pi / 4 : animals::points_up(cell) ? -pi / 2 : pi / 2;
  std::vector<Spot> spots;
  for (int corner = 0; corner < count; ++corner) {
    const double angle = first + 2 * pi * corner / count;
    spots.push_back(centre(cell) + Spot{std::cos(angle), std::sin(angle)} * (radius() / std::cos(pi / count)));
  }
  return spots;
}

void Sheet::cell(Cell cell, std::optional<Colour> fill, std::optional<Pen> pen) {
  scene.polygon(corners(cell), fill, pen);
}

void Sheet::grid() {
  for (const Cell each : cells()) cell(each, {}, Pen{palette::faint, 0.4});
  for (const Cell& layer : layers_.size() > 1 ? layers_ : Cells()) {
    const Spot below =
        (centre(layer + Cell{window_.low.x, window_.high.y}) + centre(layer + Cell{window_.high.x, window_.high.y})) *
        0.5;
    const std::string name = (window_.size().x * unit_ > 26 ? "z = " : "") + coordinate_text(layer.z);
    scene.add(Text{below + Spot{0, radius() + 6}, dimensions(lattice_) > 3 ? layer_text(lattice_, layer) : name, 6.5,
                   palette::muted});
  }
}

void Sheet::join(const animals::Pair& pair, Pen pen) {
  const Spot from = centre(pair.first), to = centre(pair.second), way = to - from;
  const Spot bow = Spot{way.y, -way.x} * (length(way) < 3.6 * radius() ? 0 : 0.9 * radius() / length(way));
  scene.add(Path{.spots = {from, from + way * 0.3 + bow, to - way * 0.3 + bow, to}, .pen = pen, .curved = true});
  for (const Spot end : {from, to}) scene.add(Disc{end, 0.9 + 0.8 * pen.width, {}, pen.colour});
}

void Sheet::outline(const Cells& cells, Pen pen) {
  const Cells set = animals::as_set(cells);
  for (const Cell each : set) {
    const std::vector<Spot> spots = corners(each);
    const Cells around = animals::neighbours(is_cubic(lattice_) ? Lattice::square : lattice_, each, false);
    for (std::size_t side = 0; side < spots.size(); ++side) {
      const Spot from = spots[side], to = spots[(side + 1) % spots.size()], beyond = from + to - centre(each);
      const auto covers = [&](Cell other) {
        return animals::set_holds(set, other) && length(centre(other) - beyond) < 0.1;
      };
      if (std::none_of(around.begin(), around.end(), covers)) scene.line(from, to, pen);
    }
  }
}

void Sheet::coordinates() {
  const auto [low, high] = window_;
  const double size = std::min(7.0, 0.45 * unit_), top = scene.bounds().top - 0.8 * size;
  const double widest = std::max(text_width(coordinate_text(low.x), size), text_width(coordinate_text(high.x), size));
  const int every = static_cast<int>(std::ceil(widest / (0.75 * unit_)));
  for (int x = low.x; x <= high.x; ++x) {
    const double slant = lattice_ == Lattice::hex ? -0.4 * unit_ : 0;
    if (x % every == 0)
      scene.add(Text{{centre(layers_[0] + Cell{x, low.y}).x + slant, top}, coordinate_text(x), size, palette::muted});
  }
  for (int y = low.y; y <= high.y; ++y) {
    Box box;
    for (const Spot corner : corners(layers_[0] + Cell{low.x, y})) box.include(Box::around(corner, 0, 0));
    scene.add(Text{{box.left - 3, box.centre().y}, coordinate_text(y), size, palette::muted, Align::right});
  }
}

void Sheet::mark(Cell cell, Side side, const std::string& text) {
  const bool maker = side == Side::maker;
  const Pen pen{maker ? palette::first : palette::second, 0.06 * unit_};
  scene.add(Disc{centre(cell), 0.74 * radius(), pen, maker ? palette::first : palette::paper});
  const double size = radius() * std::min(0.95, 1.2 / std::max(0.1, text_width(text, 1, maker)));
  scene.add(Text{centre(cell), text, size, maker ? palette::paper : palette::second, Align::centre, maker});
}

void Sheet::write(Cell cell, const std::string& text, Colour colour) {
  scene.add(Text{centre(cell), text, radius() * std::min(1.1, 1.7 / std::max(0.1, text_width(text, 1))), colour});
}

}  // namespace pencil::draw
