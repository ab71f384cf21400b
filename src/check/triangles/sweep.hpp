#pragma once

#include <vector>

#include "check/triangles/plane.hpp"

namespace pencil::check {

/// A drawn line, or a side of the hull that is not drawn.
struct Segment {
  int left, right;
  const Value* text = nullptr;  ///< How the claim writes it, if it is drawn.
};

/// Rejects the segments if two cross or are the same, or if one passes through a point. Otherwise it gives, for each
/// point, the index of the nearest segment that passes below it, or −1. It takes O(n log n) time.
std::vector<int> segments_below(const Plane& plane, const std::vector<Segment>& segments);

}  // namespace pencil::check
