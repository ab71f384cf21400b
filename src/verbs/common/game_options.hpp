#pragma once

#include <stdexcept>

#include "io/read_game.hpp"
#include "verbs/common/verb.hpp"

namespace pencil::verbs {

/// GAME, for a verb that takes both families, and for one that takes triangle games alone.
Option game_subject();
Option triangle_game_subject();

/// The options that set up a game of either family, of one family, and those that settle how a file is read.
Options game_options();
Option moves_option();
Options triangle_game_options();
Options animal_game_options();
Options file_options();
/// Less --index, which all:N takes too.
Options reading_options();

/// The game that the request names or holds, changed as its options say. Throws InputError.
Game load_game(const Request& request);
/// The same for a verb that takes one family.
Position load_position(const Request& request);
animals::Game load_animal_game(const Request& request);

/// What --rules says, if it was given.
std::optional<Rules> rules_of(const Request& request);
/// `setup` changed as the request's options say.
Position with_options(Setup setup, const Request& request);
/// `game` with the request's --lattice, --bias, --board and --handicap.
animals::Game with_animal_rules(animals::Game game, const Request& request);

/// Whether the request's subject is a name such as polygon:8, rather than a stream.
bool names_game(const Request& request);
FileOptions file_options_of(const Request& request);
/// What the subject's stream holds. Each triangle game is read when it is asked for.
io::GameSets games_of(const Request& request);

/// A game that could not even be loaded within --memory.
class GameTooLarge : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace pencil::verbs
