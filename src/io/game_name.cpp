#include "io/game_name.hpp"

#include "io/refusal.hpp"

namespace pencil::io {
namespace {

std::string kind_of_game(std::string_view name) {
  const std::size_t colon = name.find(':');
  return colon == std::string_view::npos ? "" : lower(trim(name.substr(0, colon)));
}

int size_in(std::string_view name, std::string_view text) {
  text = trim(text);
  if (text.empty() || !consists_of(text, "0123456789"))
    refuse("{} needs a whole number, as in polygon:8 or grid:3x2", quote(name));
  const auto size = to_integer(text);
  if (!size || *size > limits::points) refuse("{} is past the limit of {} points", quote(name), limits::points);
  return static_cast<int>(*size);
}

}  // namespace

bool is_game_name(std::string_view text) {
  const std::string kind = kind_of_game(text);
  return kind == "polygon" || kind == "convex" || kind == "grid" || kind == "random" || kind == "dots" ||
         kind == "all" || kind == "animal";
}

Setup named_game(std::string_view name, std::uint64_t seed, std::optional<int> inner) {
  const std::string kind = kind_of_game(name);
  const std::string_view size = name.substr(name.find(':') + 1);
  if (kind == "polygon") return polygon(size_in(name, size));
  if (kind == "convex") return convex(size_in(name, size));
  if (kind == "random") return random_points(size_in(name, size), seed, inner);
  if (kind == "dots") return dots(size_in(name, size), seed);
  if (kind == "all") refuse("{} stands for many games, and this takes one", quote(name));
  if (kind != "grid") refuse("{} is not a triangle game", quote(name));
  for (const std::string_view times : {"x", "X", "×"}) {
    if (const std::size_t at = size.find(times); at != std::string_view::npos) {
      return grid(size_in(name, size.substr(0, at)), size_in(name, size.substr(at + times.size())));
    }
  }
  refuse("{} needs a width and a height, as in grid:3x2", quote(name));
}

}  // namespace pencil::io
