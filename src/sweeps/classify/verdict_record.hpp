#pragma once

#include <string>

#include "pencil/animals.hpp"
#include "sweeps/store/record.hpp"

namespace pencil::sweeps {

/// Solves the animal game whose position file is `game`. The record keeps its cards, paving or defences.
Record verdict_record(const std::string& game, animals::Goal goal, Resources resources, const Control& control);

animals::Solution solution_of(const Record& record, animals::Lattice lattice);

}  // namespace pencil::sweeps
