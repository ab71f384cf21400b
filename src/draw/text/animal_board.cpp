#include <fmt/core.h>

#include <algorithm>

#include "animals/shapes.hpp"
#include "draw/text/text_board.hpp"

namespace pencil::draw {
namespace {

using animals::Cell;
using animals::Lattice;

/// Narrows low … high to `most` values, keeping `focus` among them.
void narrow(int& low, int& high, int focus, int most) {
  if (high - low < most) return;
  low = std::clamp(focus - most / 2, low, high - most + 1);
  high = low + most - 1;
}

class AnimalText {
 public:
  AnimalText(const animals::Game& game, const Screen& screen)
      : game_(game), screen_(screen), state_(animals::state_of(game)) {
    const Cell last = game.moves.empty() ? Cell{} : game.moves.back();
    const int margin = game.lattice == Lattice::cube ? 1 : 3;
    whole_ =
        game.board
            ? animals::Box::of_board(*game.board)
            : animals::Box::around(game.moves.empty() ? animals::Cells{last} : game.moves).grown(game.lattice, margin);
    shown_ = whole_;
    narrow(shown_.low.z, shown_.high.z, last.z, 5);
    narrow(shown_.low.y, shown_.high.y, last.y, std::max(7, screen.rows - 2));
    for (const int end : {whole_.low.x, whole_.high.x, shown_.low.y, shown_.high.y}) {
      if (std::to_string(end).size() >= width_) width_ = 2 * (static_cast<int>(std::to_string(end).size()) / 2 + 1);
    }
    narrow(shown_.low.x, shown_.high.x, last.x, std::max(7, (screen.columns - slant(shown_.high.y)) / width_ - 2));
  }

  std::string text() const {
    std::string text = "\n";
    for (int z = shown_.low.z; z <= shown_.high.z; ++z) {
      if (game_.lattice == Lattice::cube) text += fmt::format("z = {}\n", z);
      text += ruler(shown_.low.y - 1);
      for (int y = shown_.low.y; y <= shown_.high.y; ++y) {
        text += fmt::format("{:{}}", y, width_ + slant(y));
        for (int x = shown_.low.x; x <= shown_.high.x; ++x) text += std::string(width_ - 1, ' ') + symbol({x, y, z});
        text += '\n';
      }
      if (game_.lattice == Lattice::hex) text += ruler(shown_.high.y + 1);
    }
    return text + (shown_.volume() < whole_.volume() ? "This is only the part around the last mark.\n\n" : "\n");
  }

 private:
  /// Each row of hexagons lies half a cell to the right of the one above.
  int slant(int y) const { return game_.lattice == Lattice::hex ? (y - shown_.low.y + 1) * width_ / 2 : 0; }

  std::string ruler(int y) const {
    std::string text = fmt::format("{:>{}}", "y\\x", width_ + slant(y));
    for (int x = shown_.low.x; x <= shown_.high.x; ++x) text += fmt::format("{:{}}", x, width_);
    return text + '\n';
  }

  std::string symbol(Cell cell) const {
    const auto among = [&](const animals::Cells& cells) { return std::count(cells.begin(), cells.end(), cell) > 0; };
    if (among(state_.maker)) return in_colour(screen_, 0, among(state_.completed) ? "#" : "X", true);
    if (among(state_.breaker)) return in_colour(screen_, 1, "O", true);
    return game_.lattice != Lattice::triangle ? "·" : animals::points_up(cell) ? "△" : "▽";
  }

  const animals::Game& game_;
  const Screen& screen_;
  animals::State state_;
  animals::Box whole_, shown_;
  int width_ = 4;
};

}  // namespace

std::string text_board(const animals::Game& game, const Screen& screen) { return AnimalText(game, screen).text(); }

}  // namespace pencil::draw
