#pragma once

#include <string>
#include <vector>

#include "verbs/common/verb.hpp"

namespace pencil::verbs {

/// "the (1,2) game on the infinite square board".
std::string rules_in_words(const animals::Game& game);
/// Each member's usual name, or else its rows.
std::string team_name(animals::Lattice lattice, const std::vector<animals::Animal>& team);
/// The game with its animals drawn, and its marks if `with_marks`.
std::string game_in_words(const animals::Game& game, bool with_marks);
const char* side_key(animals::Side side);

/// Adds "verdict", "reason", and "turns" or "holds".
void add_verdict(Json& object, animals::Lattice lattice, const animals::Solution& solution);
/// The verdict, reason and turns that add_verdict() wrote, with no proof. Throws InputError.
animals::Solution read_verdict(const Json& object);
/// Whether the solution is all that `goal` asked for.
bool is_exact(const animals::Solution& solution, const animals::Goal& goal);
Answer solution_answer(const animals::Game& game, const animals::Solution& solution, const animals::Goal& goal);

}  // namespace pencil::verbs
