#pragma once

#include <algorithm>
#include <cstdint>

namespace pencil::geometry {

/// A place on a sheet of paper, in whole numbers so small that a product of four fits 64 bits.
struct Spot {
  std::int64_t x = 0, y = 0;
  bool operator==(const Spot&) const = default;
};

constexpr std::int64_t squared_distance(Spot a, Spot b) {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/// Positive if a, b, c turn anticlockwise.
constexpr std::int64_t twice_area(Spot a, Spot b, Spot c) {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

constexpr std::int64_t squared_longest_side(Spot a, Spot b, Spot c) {
  return std::max({squared_distance(a, b), squared_distance(b, c), squared_distance(c, a)});
}

}  // namespace pencil::geometry
