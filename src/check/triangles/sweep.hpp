#pragma once

#include <vector>

#include "check/triangles/plane.hpp"

namespace pencil::check {

/// How many empty triangles the lines, such as "1-3", make. Rejects them if one is illegal beside the others.
/// It takes O(n log n) time, where drawing them one by one is quadratic.
int count_triangles(const Plane& plane, const std::vector<const Value*>& lines, ProofStream& proof);

}  // namespace pencil::check
