#pragma once

#include <vector>

#include "io/json.hpp"
#include "pencil/position.hpp"
#include "pencil/solver.hpp"
#include "triangles/rules/rules.hpp"

namespace pencil::io {

/// Reads a position file, and adds it to what is `begun`. Throws InputError, naming the key at fault.
Setup setup_from_json(const Json& file, Setup begun = {});
/// Its points and lines, like the list of lines_json(), are Json::verbatim.
Json position_json(const Setup& setup);

/// The position, if the value is a puzzle as the verb writes it.
const Json* position_of_puzzle(const Json& value);
/// Whether the text starts as a file of such puzzles does.
bool is_puzzle_file(std::string_view text);

/// Whether it is a list of two numbers or texts, as a point is.
bool is_pair(const Json& value);
/// Refuses another "format", or a "version" from a later release.
void check_position_format(const Json& file, int latest = 1);

Json lines_json(const std::vector<Line>& lines);
const char* name_of(Player player);
const char* name_of(Winner winner);
using triangles::name_of;

}  // namespace pencil::io
