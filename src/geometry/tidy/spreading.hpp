#pragma once

#include "geometry/tidy/construction.hpp"
#include "support/budget.hpp"

namespace pencil::geometry {

/// Looks for more legible places of this order type, starting from `start`, which may miss it by rounding. Neither
/// length is to end below that of `floor`. The places are within the unit square, and rows and ties hold only nearly.
/// Nothing if it finds none. It does a bounded amount of work, or less if the budget ends.
std::optional<Places> spread(const OrderType& type, const std::vector<Tie>& ties, Places start, Legibility floor,
                             Budget& budget);

}  // namespace pencil::geometry
