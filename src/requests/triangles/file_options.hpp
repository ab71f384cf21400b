#pragma once

#include "io/read_game.hpp"
#include "requests/game_source.hpp"

namespace pencil {

/// The options that settle how a file of points is read.
std::vector<Option> file_options();
FileOptions file_options_of(const Request& request);

/// Every set of the source's file, each read when it is asked for. Opens no path if the request has content.
GameSets games_of(const GameSource& source, const Request& request, const FileOptions& options);

}  // namespace pencil
