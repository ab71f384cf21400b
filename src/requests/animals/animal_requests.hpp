#pragma once

#include "requests/game_source.hpp"
#include "requests/verb.hpp"

namespace pencil {

/// The options that set up an animal game, apart from --moves, which both families take.
std::vector<Option> animal_game_options();
/// The options of solve that only animal games take.
std::vector<Option> animal_solve_options();

Answer show_animals(const GameSource& source, const Request& request);
Answer solve_animals(const GameSource& source, const Request& request);

}  // namespace pencil
