#pragma once

#include "geometry/legibility.hpp"
#include "geometry/order_types/abstract_type.hpp"

namespace pencil::geometry {

using GridPoints = std::vector<std::array<std::int64_t, 2>>;

/// An affine image of the places on the coarsest grid found on which they have this type, which is checked exactly.
std::optional<GridPoints> rounded_to_grid(const AbstractType& type, Places places);

}  // namespace pencil::geometry
