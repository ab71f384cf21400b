#pragma once

#include <iosfwd>

#include "io/json.hpp"

namespace pencil::verbs {

/// Writes a flat object, under its keys if it is the first.
void write_csv_row(std::ostream& out, const io::Json& row, bool first);

}  // namespace pencil::verbs
