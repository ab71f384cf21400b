#pragma once

#include <string>

#include "pencil/animals.hpp"

namespace pencil::sweeps {

/// A solution as the detail of its record, and back. The verdict, the time and the halt have columns of their own.
std::string solution_detail(const animals::Solution& solution, animals::Lattice lattice);
/// Throws InputError if it is damaged.
animals::Solution stored_solution(const std::string& detail, animals::Lattice lattice);

}  // namespace pencil::sweeps
