#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

#include "geometry/point_set.hpp"

namespace pencil::geometry {

/// Whether no three of the chosen points, which are sorted, are in a row. `tick` is told of the work, and may throw.
bool in_general_position(const PointSet& points, const std::vector<int>& chosen,
                         const std::function<void(std::size_t)>& tick);
bool in_general_position(const PointSet& points);

/// Scales by a prime p, no smaller than their number, and moves each point by less than p.
/// Modulo p they then lie on a parabola, so no three are in a row.
void move_into_general_position(std::vector<std::array<std::int64_t, 2>>& points);

}  // namespace pencil::geometry
