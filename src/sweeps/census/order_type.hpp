#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "geometry/order_types/enumeration.hpp"
#include "geometry/point_set.hpp"
#include "pencil/control.hpp"

namespace pencil::sweeps {

/// Those strictly inside the hull.
int inner_points(const geometry::PointSet& points);

/// Equal for two sets in general position just if some numbering gives all their triples the same turn, or all the
/// opposite turn.
std::string order_type(const geometry::PointSet& points);

/// Seeds for which `draw` gives sets of distinct order types. Fewer than `samples` if it is stopped or no more turn up.
/// Each set has so many points, and its inner points are within `inner`.
std::vector<std::uint64_t> seeds_of_distinct_types(const std::function<Setup(std::uint64_t)>& draw, int points,
                                                   geometry::InnerRange inner, std::size_t samples, std::uint64_t seed,
                                                   const Control& control);

}  // namespace pencil::sweeps
