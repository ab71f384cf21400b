#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "animals/breaker/paving.hpp"
#include "draw/text/text_board.hpp"
#include "draw/text/text_table.hpp"

namespace pencil::draw {
namespace {

using animals::Cell, animals::Game, animals::Lattice, animals::Side;
using TextBlock = std::vector<std::string>;

constexpr std::size_t page_columns = 100;

std::string blocks_abreast(const std::vector<TextBlock>& blocks) {
  std::vector<TextRow> rows;
  for (std::size_t column = 0; column < blocks.size(); ++column) {
    rows.resize(std::max(rows.size(), blocks[column].size()), TextRow(blocks.size()));
    for (std::size_t row = 0; row < blocks[column].size(); ++row) rows[row][column] = blocks[column][row];
  }
  return table_text(rows, std::string(blocks.size(), 'l'), 3);
}

/// Each row of hexagons lies half a cell to the right of the one above.
std::string slant(Lattice lattice, int row, std::size_t cell_width) {
  return std::string(lattice == Lattice::hex ? row * cell_width / 2 : 0, ' ');
}

std::size_t digits_of(int low, int high) { return std::max(std::to_string(low).size(), std::to_string(high).size()); }

/// The cells of a box in rows and columns, with their coordinates.
struct TextGrid {
  Lattice lattice;
  animals::Box box;
  std::size_t width;   ///< Of a cell.
  std::string corner;  ///< Where the two axes meet.

  std::size_t margin() const { return std::max(corner.size(), digits_of(box.low.y, box.high.y)); }

  std::string ruler() const {
    std::string text = fmt::format("{:>{}} ", corner, margin());
    for (int x = box.low.x; x <= box.high.x; ++x) text += fmt::format("{:>{}}", x, width);
    return text;
  }

  TextBlock layer(const Cell& layer, const CellLabels& label, const Screen& screen = {}) const {
    TextBlock rows{ruler()};
    if (dimensions(lattice) > 2) rows.insert(rows.begin(), layer_text(lattice, layer));
    for (int y = box.low.y; y <= box.high.y; ++y) {
      std::string& row = rows.emplace_back(fmt::format("{}{:>{}} ", slant(lattice, y - box.low.y, width), y, margin()));
      for (int x = box.low.x; x <= box.high.x; ++x) {
        const std::string mark = label(layer + Cell{x, y});
        const char* free = lattice != Lattice::triangle ? "." : animals::points_up({x, y}) ? "△" : "▽";
        const std::string cell = fmt::format("{:>{}}", mark.empty() ? free : mark, width);
        row += mark.empty() ? cell : in_colour(screen, mark == "O" ? 1 : 0, cell, true);
      }
    }
    return rows;
  }
};

TextBlock animal_layer(Lattice lattice, const animals::Animal& animal, int z) {
  const Cell high = animals::Box::around(animal).high;
  TextBlock rows;
  if (high.z > 0) rows.push_back(fmt::format("z={}", z));
  for (int y = 0; y <= high.y; ++y) {
    std::string& row = rows.emplace_back(slant(lattice, y, 2));
    for (int x = 0; x <= high.x; ++x) {
      const char* sign = lattice != Lattice::triangle ? "X" : animals::points_up({x, y}) ? "▲" : "▼";
      row.append(set_holds(animal, {x, y, z}) ? sign : ".").append(x < high.x ? " " : "");
    }
  }
  return rows;
}

/// Narrows low … high to `most` values, keeping `focus` among them.
void narrow(int& low, int& high, int focus, int most) {
  if (high - low < most) return;
  low = std::clamp(focus - most / 2, low, high - most + 1);
  high = low + most - 1;
}

}  // namespace

std::string text_board(const Game& game, const Screen& screen) {
  const animals::Cells marks = game.moves.empty() ? animals::Cells{Cell{}} : game.moves;
  const animals::Box whole =
      game.board ? animals::Box::of_board(*game.board)
                 : animals::Box::around(marks).grown(game.lattice, dimensions(game.lattice) > 2 ? 1 : 3);
  const std::size_t width = std::max<std::size_t>(4, digits_of(whole.low.x, whole.high.x) / 2 * 2 + 2);
  TextGrid grid{game.lattice, whole, width, "y\\x"};
  animals::Box& shown = grid.box;
  narrow(shown.low.z, shown.high.z, marks.back().z, 5);
  narrow(shown.low.y, shown.high.y, marks.back().y, std::max(7, screen.rows - 2));
  const std::string last_slant = slant(game.lattice, shown.size().y, width);
  const int room = screen.columns - static_cast<int>(last_slant.size() + grid.margin()) - 2;
  narrow(shown.low.x, shown.high.x, marks.back().x, std::max(7, room / static_cast<int>(width)));

  const animals::State state = state_of(game);
  std::map<Cell, std::string> labels;
  for (const Cell cell : state.breaker) labels[cell] = "O";
  for (const Cell cell : state.maker) labels[cell] = "X";
  for (const Cell cell : state.completed) labels[cell] = "#";
  std::string text = "\n";
  // Past three dimensions, only the layers of the latest marks.
  constexpr std::size_t latest = 6;
  const bool high = dimensions(game.lattice) > 3;
  animals::Cells layers =
      high ? animals::Cells(marks.end() - std::min(latest, marks.size()), marks.end()) : shown.layers();
  std::ranges::transform(layers, layers.begin(), animals::layer_of);
  for (const Cell& layer : animals::as_set(layers)) {
    for (const std::string& row : grid.layer(layer, [&](Cell cell) { return labels[cell]; }, screen))
      text += row + "\n";
  }
  if (game.lattice == Lattice::hex) text += last_slant + grid.ruler() + "\n";
  return text + (high || shown.volume() < whole.volume() ? "This is only the part around the last mark.\n\n" : "\n");
}

bool fits_terminal(const animals::Box& box) {
  const int most_rows = box.low.higher == box.high.higher ? 80 : 400;  // many of those layers are left out
  return box.size().x <= 24 && box.volume() / box.size().x <= most_rows;
}

std::string team_picture(Lattice lattice, const std::vector<animals::Animal>& team) {
  std::string text;
  std::vector<TextBlock> blocks;
  std::size_t used = 0;
  for (const animals::Animal& member : team) {
    const animals::Animal animal = normalised(lattice, member);
    const Cell size = animals::Box::around(animal).size();
    const bool drawable = std::ranges::max(size.higher) == 1;
    const std::size_t width = drawable ? (2 * size.x + 2) * size.z + 5 : page_columns + 1;
    if (used + width > page_columns) {
      text += blocks_abreast(std::exchange(blocks, {}));
      used = 0;
    }
    used += width;
    if (&member != &team.front()) blocks.push_back({"or"});
    if (width > page_columns) blocks.push_back({cells_text(lattice, animal)});
    for (int z = 0; width <= page_columns && z < size.z; ++z) blocks.push_back(animal_layer(lattice, animal, z));
  }
  return text + blocks_abreast(blocks);
}

std::string labelled_picture(Lattice lattice, const animals::Box& box, const CellLabels& label) {
  std::size_t width = digits_of(box.low.x, box.high.x);
  for (const Cell cell : box.cells()) width = std::max(width, columns_of(label(cell)));
  const TextGrid grid{lattice, box, width + (lattice == Lattice::hex ? 2 - width % 2 : 1)};
  const std::size_t abreast = std::max<std::size_t>(1, page_columns / (grid.ruler().size() + 3));
  std::string text;
  std::vector<TextBlock> layers;
  const animals::Cells flat = animals::Box{{box.low.x, box.low.y}, {box.high.x, box.high.y}}.cells();
  for (const Cell& layer : box.layers()) {
    const auto is_blank = [&](const Cell& cell) { return label(cell + layer).empty(); };
    if (dimensions(lattice) > 3 && std::ranges::all_of(flat, is_blank)) continue;
    layers.push_back(grid.layer(layer, label));
    if (layers.size() == abreast) text += blocks_abreast(std::exchange(layers, {}));
  }
  return text + (layers.empty() ? "" : blocks_abreast(layers));
}

std::string marks_picture(const Game& game, std::size_t numbered_from) {
  std::map<Cell, std::string> labels;
  int turns[2] = {1, 1};
  for (std::size_t i = 0; i < game.moves.size(); ++i) {
    const auto [side, left] = turn_after(game, i);
    int& turn = turns[static_cast<int>(side)];
    labels[game.moves[i]] = (side == Side::maker ? "X" : "O") + (i >= numbered_from ? std::to_string(turn) : "");
    if (i >= numbered_from && left == 1) ++turn;
  }
  animals::Box box = game.moves.empty()
                         ? animals::Box{}
                         : animals::Box::around(game.moves).grown(game.lattice, dimensions(game.lattice) == 2);
  if (game.board) {
    const animals::Box board = animals::Box::of_board(*game.board);
    box = fits_terminal(board) || game.moves.empty() ? board : box.clipped(board);
  }
  return fits_terminal(box) ? labelled_picture(game.lattice, box, [&](Cell cell) { return labels[cell]; }) : "";
}

std::string paving_picture(const Game& game, const animals::Paving& paving) {
  constexpr std::string_view letters = "abcdefghijklmnpqrstuvwyzABCDEFGHIJKLMNPQRSTUVWYZ";
  animals::Box box = animals::Box::of_board(dimensions(game.lattice) > 2 ? Cell{4, 4, 3} : Cell{8, 6, 1});
  if (game.board) {
    const animals::Box board = animals::Box::of_board(*game.board);
    box = board.volume() <= 100 && fits_terminal(board) ? board : box.clipped(board);
  }
  const animals::State state = state_of(game);
  std::map<Cell, std::string> labels;
  std::size_t pairs = 0;
  for (const Cell cell : box.cells()) {
    for (const Cell partner : partners(paving, cell)) {
      if (!box.holds(partner) || partner < cell) continue;
      labels[cell] += letters[pairs % letters.size()];
      labels[partner] += letters[pairs++ % letters.size()];
    }
  }
  for (const Cell cell : state.maker) labels[cell] = "X";
  for (const Cell cell : joined(state.breaker, paving.reply)) labels[cell] = "O";
  return labelled_picture(game.lattice, box, [&](Cell cell) { return labels[cell]; });
}

}  // namespace pencil::draw
