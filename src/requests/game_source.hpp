#pragma once

#include <optional>
#include <string>

#include "requests/verb.hpp"

namespace pencil {

/// A request's GAME, read once, so that its family can be told before it is loaded.
struct GameSource {
  std::string name;
  std::optional<std::string> bytes;  ///< The file's content; none for a named game such as polygon:8.
  bool animal = false;
};

GameSource open_game(const Request& request);

constexpr const char* game_help = "polygon:8, convex:11, grid:3x2, random:10, animal:L3, a file, or -";
constexpr const char* triangle_game_help = "polygon:8, convex:11, grid:3x2, random:10, a file, or -";

}  // namespace pencil
