#pragma once

#include "verbs/common/verb.hpp"

namespace pencil::verbs {

Option least_option();
std::optional<animals::Measure> measure_of(const Request& request);

/// [low, high].
Json least_json(const animals::Least& least);
/// "2", "3 to 5", "4 or more" or "none".
std::string least_text(const animals::Least& least);
/// solve --least.
Answer solve_least(const animals::Game& game, animals::Measure measure, const Request& request, const Control& control);

}  // namespace pencil::verbs
