#include "requests/game_source.hpp"

#include "io/animal_file.hpp"
#include "io/game_name.hpp"
#include "io/input_file.hpp"
#include "io/read_game.hpp"
#include "support/text.hpp"

namespace pencil {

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
    if (text) source.bytes = std::move(text);
  }
  return source;
}

}  // namespace pencil
