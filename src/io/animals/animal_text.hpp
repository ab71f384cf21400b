#pragma once

#include <string>
#include <string_view>

#include "pencil/animals.hpp"
#include "pencil/files.hpp"

/// Animals, cells and rules as people type them. Errors are InputError.
namespace pencil::io {

/// If a file's text is a shape rather than points, the shape as parse_animals takes it.
std::optional<std::string> shape_in(const std::string& text, animals::Lattice lattice, const FileOptions& options);
std::string without_comments(std::string_view text);
/// Whether a file holds a shape drawn in rows, such as "XX.\n..X", or "animal:" and a name.
bool holds_animal_text(std::string_view bytes);
/// "0,0 1,0", "(0, 0); (1, 0)" and the like.
animals::Cells parse_cells(std::string_view text, animals::Lattice lattice);
animals::Lattice parse_lattice(std::string_view text);
animals::Bias parse_bias(std::string_view text);
/// "5x5", "3x3x3" or "5"; nothing for "infinite".
std::optional<animals::Cell> parse_board(std::string_view text, animals::Lattice lattice);

/// The rows of the animal with this name, in either case.
std::optional<std::string> rows_named(std::string_view name);
/// The usual name of an animal of the square lattice, such as "L3", if it has one.
std::optional<std::string> usual_name(animals::Lattice lattice, const animals::Animal& animal);
/// "XX./..X", with "|" between the layers of cubes, or its cells if it has more axes. parse_animals reads it back.
std::string rows_text(animals::Lattice lattice, const animals::Animal& animal);
/// The rows of each member, joined by "+".
std::string team_text(animals::Lattice lattice, const std::vector<animals::Animal>& team);

}  // namespace pencil::io
