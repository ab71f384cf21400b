#pragma once

#include "draw/triangles/position_figures.hpp"
#include "pencil/animals.hpp"

namespace pencil::draw {

struct Frame {
  Scene picture;
  std::string caption;
};

/// Pictures that a reader steps through, in a page that needs nothing else.
struct Playback {
  /// What the page says to a line that the reader tries.
  struct Reply {
    Line line;
    bool right = false;
    std::string words;
  };

  std::string title;
  std::vector<Frame> frames;
  bool puzzle = false;         ///< The first frame poses it, and the others are hidden until they are asked for.
  std::vector<Text> points;    ///< Where the reader may click in the first frame, with their names.
  std::vector<Reply> replies;  ///< One for each legal line.
};

std::string to_html(const Playback& playback);

// These throw InputError if there is too much to draw.

/// A frame for the start, after the first `skipped` moves, and one for each move after those.
Playback game_playback(const Position& position, int skipped, const BoardStyle& style);
/// Asks for the mover's best line. The solution must have best play and every move's exact value.
Playback puzzle_playback(const Position& position, const Solution& solution, const BoardStyle& style);
/// A frame for the start, and one for each mark.
Playback game_playback(const animals::Game& game);

}  // namespace pencil::draw
