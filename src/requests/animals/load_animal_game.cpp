#include "requests/animals/load_animal_game.hpp"

#include <fmt/core.h>

#include "animals/limits.hpp"
#include "animals/rules.hpp"
#include "io/animals/animal_json.hpp"
#include "io/animals/animal_text.hpp"
#include "io/input_file.hpp"
#include "requests/animals/animal_requests.hpp"

namespace pencil {
namespace {

animals::Game read_animal_source(const GameSource& source, std::optional<animals::Lattice> lattice) {
  const auto from_text = [&](const std::string& text) {
    const animals::Lattice chosen = lattice.value_or(animals::Lattice::square);
    return animals::Game{animals::parse_animals(text, chosen), chosen};
  };
  if (!source.bytes) return from_text(source.name);
  return in_file(source.name, [&] {
    const std::string& text = *source.bytes;
    animals::Game game =
        animals::holds_animal_text(text) ? from_text(text) : animals::game_from_json(Json::parse(text), lattice);
    animals::state_of(game);
    return game;
  });
}

}  // namespace

std::vector<Option> animal_game_options() {
  return {{"bias", Option::Kind::value, "A,B", "Maker's and Breaker's marks in a turn (default 1,1)"},
          {"board", Option::Kind::value, "WxH", "A finite board for an animal, such as 5x5 (default infinite)"},
          {"handicap", Option::Kind::value, "H", "Maker's extra marks in her first turn"},
          {"lattice", Option::Kind::value, "NAME", "square (default), hex, triangle or cube"}};
}

animals::Game with_animal_rules(animals::Game game, const Request& request) {
  if (const auto lattice = request.text("lattice")) game.lattice = animals::parse_lattice(*lattice);
  if (const auto bias = request.text("bias")) game.bias = animals::parse_bias(*bias);
  if (const auto board = request.text("board")) game.board = animals::parse_board(*board, game.lattice);
  game.handicap = request.integer("handicap", 0, animals::limits::handicap).value_or(game.handicap);
  animals::check_rules(game);
  return game;
}

animals::Game load_animal_game(const GameSource& source, const Request& request) {
  std::optional<animals::Lattice> lattice;
  if (const auto name = request.text("lattice")) lattice = animals::parse_lattice(*name);
  animals::Game game = with_animal_rules(read_animal_source(source, lattice), request);
  for (const std::string& moves : request.list("moves")) {
    game.moves = animals::joined(game.moves, animals::parse_cells(moves, game.lattice));
  }
  animals::state_of(game);
  for (const animals::Animal& animal : game.animals) {
    if (animals::is_connected(game.lattice, animal, true)) continue;
    request.note(fmt::format("the shape {} is not connected, even through corners; it is played as it is",
                             animals::cells_text(game.lattice, animal, "/")));
  }
  return game;
}

}  // namespace pencil
