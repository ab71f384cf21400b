#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "pencil/position.hpp"

namespace pencil {

/// Lines as people type them: "1-3 3-5", "3–1, 3 - 5". Throws InputError.
std::vector<Line> parse_lines(std::string_view text);
/// The same for a text that must be one line.
Line parse_line(std::string_view text);

}  // namespace pencil
