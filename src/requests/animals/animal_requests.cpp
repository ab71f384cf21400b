#include "requests/animals/animal_requests.hpp"

#include "pencil/error.hpp"

namespace pencil {

std::vector<Option> animal_game_options() { return {}; }
std::vector<Option> animal_solve_options() { return {}; }
Answer show_animals(const GameSource&, const Request&) { throw InputError("animal games are not supported"); }
Answer solve_animals(const GameSource&, const Request&) { throw InputError("animal games are not supported"); }

}  // namespace pencil
