#pragma once

#include "pencil/position.hpp"
#include "requests/game_source.hpp"

namespace pencil {

/// --moves, which both families take.
Option moves_option();
/// The other options that set up a triangle game.
std::vector<Option> triangle_game_options();

Position load_position(const GameSource& source, const Request& request);
/// For a verb that takes triangle games alone.
Position load_position(const Request& request);

}  // namespace pencil
