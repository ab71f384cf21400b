#include <algorithm>
#include <cmath>

#include "draw/scene/scene.hpp"
#include "draw/text/text_board.hpp"
#include "geometry/point_set.hpp"
#include "support/text.hpp"

namespace pencil::draw {
namespace {

/// Characters of two dots by four, which makes the dots about as far apart either way. Spots count in dots.
class DotCanvas {
 public:
  DotCanvas(int columns, int rows) : columns_(columns), rows_(rows), cells_(columns * rows) {}

  void line(Spot from, Spot to, int side) {
    constexpr std::array<std::array<int, 2>, 4> bits{{{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}}};
    const int steps = 1 + static_cast<int>(std::max(std::abs(to.x - from.x), std::abs(to.y - from.y)));
    for (int step = 0; step <= steps; ++step) {
      const Spot spot = from + (to - from) * (static_cast<double>(step) / steps);
      Character& cell = at(spot);
      cell.dots |= bits[static_cast<int>(spot.y) % 4][static_cast<int>(spot.x) % 2];
      cell.side = side;
    }
  }

  void put(Spot spot, char32_t symbol, int side) { at(spot) = {0, symbol, side}; }

  /// Writes beside the spot where it hides the fewest lines, and no symbol. False if there is no such place.
  bool label(Spot spot, const std::string& text) {
    const int column = static_cast<int>(spot.x) / 2, row = static_cast<int>(spot.y) / 4, width = std::ssize(text);
    const int outward = 2 * column < columns_ ? -width : 1, inward = 2 * column < columns_ ? 1 : -width;
    int best = -1, least = 1000;
    const int away = 2 * row < rows_ ? -1 : 1;
    for (const int down : {0, away, -away}) {
      for (const int across : {outward, inward, 0, 1 - width}) {
        const int cost = cost_of(column + across, row + down, width) + std::abs(down);
        if (cost >= least) continue;
        least = cost;
        best = (row + down) * columns_ + column + across;
      }
    }
    for (int index = 0; best >= 0 && index < width; ++index)
      cells_[best + index] = {0, static_cast<char32_t>(text[index])};
    return best >= 0;
  }

  std::string text(const Screen& screen) const {
    std::string text;
    for (int row = 0; row < rows_; ++row) {
      for (int column = 0; column < columns_; ++column) {
        const Character& cell = cells_[row * columns_ + column];
        const char32_t code = cell.symbol ? cell.symbol : cell.dots ? U'\u2800' + cell.dots : U' ';
        text += cell.side < 0 ? to_utf8({&code, 1}) : in_colour(screen, cell.side, to_utf8({&code, 1}));
      }
      text.erase(text.find_last_not_of(' ') + 1);
      text += '\n';
    }
    return text;
  }

 private:
  struct Character {
    int dots = 0;
    char32_t symbol = 0;
    int side = -1;
  };

  Character& at(Spot spot) { return cells_[static_cast<int>(spot.y) / 4 * columns_ + static_cast<int>(spot.x) / 2]; }

  int cost_of(int column, int row, int width) const {
    constexpr int barred = 1000;
    if (column < 1 || column + width >= columns_ || row < 0 || row >= rows_) return barred;
    const Character* first = &cells_[row * columns_ + column];
    const auto is_digit = [](const Character& cell) { return cell.symbol >= '0' && cell.symbol <= '9'; };
    int cost = is_digit(first[-1]) || is_digit(first[width]) ? barred : 0;  // two numbers would read as one
    for (int index = 0; index < width; ++index) cost += first[index].symbol ? barred : first[index].dots ? 2 : 0;
    return cost;
  }

  int columns_, rows_;
  std::vector<Character> cells_;
};

}  // namespace

std::string text_board(const Position& position, const Screen& screen) {
  constexpr int border = 5, most_named = 20;
  const auto unit = position.geometry().unit_coordinates();
  Spot extent{1e-9, 1e-9};
  for (const auto& [x, y] : unit) extent = {std::max(extent.x, x), std::max(extent.y, y)};
  const double roomy = 28 + 5.0 * unit.size();
  const double scale = std::min({roomy, 2.0 * std::max(8, screen.columns - 2 * border - 1) / extent.x,
                                 4.0 * std::max(4, screen.rows - 3) / extent.y});
  std::vector<Spot> spots;
  spots.reserve(unit.size());
  for (const auto& [x, y] : unit) spots.push_back({2 * border + 0.5 + x * scale, 5.5 + (extent.y - y) * scale});
  DotCanvas canvas(static_cast<int>(extent.x * scale / 2) + 2 * border + 1,
                   static_cast<int>((extent.y * scale + 5.5) / 4) + 2);

  for (const Line line : position.setup().lines) canvas.line(spots[line.a], spots[line.b], -1);
  for (const Turn& turn : position.turns())
    canvas.line(spots[turn.line.a], spots[turn.line.b], static_cast<int>(turn.player));
  for (const Turn& turn : position.turns()) {
    for (const auto& [a, b, c] : turn.triangles) {
      const bool first = turn.player == Player::first;
      canvas.put((spots[a] + spots[b] + spots[c]) * (1.0 / 3), first ? U'▲' : U'△', first ? 0 : 1);
    }
  }
  for (const Spot spot : spots) canvas.put(spot, U'●', -1);
  std::vector<std::string> unnumbered;
  for (std::size_t point = 0; point < spots.size(); ++point) {
    if (!canvas.label(spots[point], std::to_string(point + 1))) unnumbered.push_back(std::to_string(point + 1));
  }
  if (unnumbered.empty()) return canvas.text(screen);
  const std::string which =
      unnumbered.size() > most_named ? count_of(std::ssize(unnumbered), "point") : join(unnumbered, ", ");
  return canvas.text(screen) + "No room to number " + which + ": \"draw board.svg\" makes a larger picture.\n";
}

}  // namespace pencil::draw
