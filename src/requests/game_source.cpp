#include "requests/game_source.hpp"

#include <fmt/core.h>
#include <algorithm>
#include "io/animal_file.hpp"
#include "io/game_name.hpp"
#include "io/input_file.hpp"
#include "io/read_game.hpp"
#include "support/text.hpp"

namespace pencil {
namespace {

/// Rows of 0 and 1 are taken as a shape if a point would repeat, which may be a slip in a file of points.
void note_if_nearly_points(const GameSource& source, const std::string& shape, const Request& request) {
  if (shape.find_first_not_of("X0.\n") != std::string::npos) return;
  std::vector<Point> points;
  try {
    points = parse_game(*source.bytes).points;
  } catch (const InputError&) {
    return;
  }
  for (auto point = points.begin(); point != points.end(); ++point) {
    const auto first = std::find(points.begin(), point, *point);
    if (first == point) continue;
    return request.note(fmt::format(
        "{}: it was read as an animal, with a cell for each 1, since as points rows {} and {} would be the same. "
        "For points, remove the repeats; for an animal without this note, write X and . for 1 and 0",
        shown_name(source.name), first - points.begin() + 1, point - points.begin() + 1));
  }
}

}  // namespace

GameSource open_game(const Request& request) {
  GameSource source{request.subject};
  if (!request.content && is_game_name(source.name)) {
    source.animal = lower(trim(source.name)).starts_with("animal:");
  } else if (!request.content && is_read_in_place(source.name)) {
    source.bytes.emplace();
  } else {
    source.bytes = read_input(source.name, request.content);
    auto text = in_file(source.name, [&] { return animal_game_in(source.name, *source.bytes); });
    source.animal = text.has_value();
    if (!text) return source;
    note_if_nearly_points(source, *text, request);
    source.bytes = std::move(text);
  }
  return source;
}

}  // namespace pencil
