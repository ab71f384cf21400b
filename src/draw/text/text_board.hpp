#pragma once

#include <string>

#include "pencil/animals.hpp"
#include "pencil/position.hpp"

/// Boards for a terminal.
namespace pencil::draw {

struct Screen {
  int columns = 80, rows = 30;  ///< That the board may fill.
  bool colour = false;
};

/// The text in a side's colour, if the screen has colours. Side 0 is the first player or Maker.
inline std::string in_colour(const Screen& screen, int side, const std::string& text, bool bold = false) {
  if (!screen.colour) return text;
  return std::string(side == 0 ? "\x1b[38;5;208" : "\x1b[38;5;33") + (bold ? ";1m" : "m") + text + "\x1b[0m";
}

/// Lines in Braille dots between numbered points. ▲ marks the first player's triangles and △ the second's.
std::string text_board(const Position& position, const Screen& screen);
/// X for Maker and O for Breaker, with coordinates. Of a large board, the part around the last mark.
std::string text_board(const animals::Game& game, const Screen& screen);

}  // namespace pencil::draw
