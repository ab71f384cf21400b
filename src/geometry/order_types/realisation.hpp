#pragma once

#include <optional>

#include "geometry/order_types/abstract_type.hpp"
#include "pencil/position.hpp"

namespace pencil::geometry {

/// Points of this very type with small whole coordinates, the same on every machine. Nothing if a bounded search finds
/// none, which does not prove that there are none.
std::optional<Setup> realised(const AbstractType& type);

}  // namespace pencil::geometry
