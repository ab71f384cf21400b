#pragma once

#include "io/json.hpp"
#include "pencil/animals.hpp"

namespace pencil::io {

/// The lowest version of a position that can hold the game: 2 for cubes in other than three dimensions, and for a bias
/// above 4.
int version_for(const animals::Game& game);
/// A position file's object, with all its keys.
Json game_json(const animals::Game& game);
/// Adds "lattice", "dimensions" for cubes of other than three, "bias", "board" and "handicap".
void add_rules(Json& object, const animals::Game& game);
/// ["0,0","1,0"], as moves are written.
Json moves_json(animals::Lattice lattice, const animals::Cells& cells);

/// In the order of the enumeration.
std::vector<std::string> measure_names();
std::string name_of(animals::Measure measure);
/// "winner", "loser" or "open".
std::string name_of(animals::Verdict verdict);
/// What a classification claims: the family, its rules, and the counts of each size.
Json classification_json(const animals::Family& family, const animals::Classification& classification);

/// Reads a position file's object, on `lattice` if one is given. Throws InputError, but leaves the rules to state_of.
animals::Game game_from_json(const Json& position, std::optional<animals::Lattice> lattice = {});

}  // namespace pencil::io
