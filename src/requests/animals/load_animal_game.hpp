#pragma once

#include "pencil/animals.hpp"
#include "requests/game_source.hpp"

namespace pencil {

/// The game that `source` names or holds, with the request's options and --moves applied. Throws InputError.
animals::Game load_animal_game(const GameSource& source, const Request& request);
/// `game` with the request's --lattice, --bias, --board and --handicap.
animals::Game with_animal_rules(animals::Game game, const Request& request);

}  // namespace pencil
