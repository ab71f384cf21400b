#pragma once

#include <string>
#include <string_view>

#include "pencil/animals.hpp"

/// Animals, cells and rules as people type them. Errors are InputError.
namespace pencil::animals {

/// Whether a file holds a shape drawn in rows, such as "XX.\n..X", or "animal:" and a name.
bool holds_animal_text(std::string_view bytes);
/// "0,0 1,0", "(0, 0); (1, 0)" and the like.
Cells parse_cells(std::string_view text, Lattice lattice);
Lattice parse_lattice(std::string_view text);
Bias parse_bias(std::string_view text);
/// "5x5", "3x3x3" or "5"; nothing for "infinite".
std::optional<Cell> parse_board(std::string_view text, Lattice lattice);

/// "XX./..X", with "|" between the layers of cubes. parse_animals reads it back.
std::string rows_text(Lattice lattice, const Animal& animal);
/// The rows of each member, joined by "+".
std::string team_text(Lattice lattice, const std::vector<Animal>& team);

}  // namespace pencil::animals
