#include "geometry/general_position.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "geometry/hull.hpp"

namespace pencil::geometry {
namespace {

std::int64_t prime_from(std::int64_t least) {
  for (std::int64_t candidate = std::max<std::int64_t>(least, 3);; ++candidate) {
    std::int64_t divisor = 2;
    while (divisor * divisor <= candidate && candidate % divisor != 0) ++divisor;
    if (divisor * divisor > candidate) return candidate;
  }
}

}  // namespace

// The corners of the hull are in order of angle round any inner point, so only the inner points need sorting.
bool in_general_position(const PointSet& points, const std::vector<int>& chosen,
                         const std::function<void(std::size_t)>& tick) {
  if (chosen.size() < 3) return true;
  const std::vector<int> hull = hull_of(points, chosen);
  for (std::size_t place = 0; place < hull.size(); ++place) {
    const int next = hull[(place + 1) % hull.size()];
    if (points.orientation(hull[place], next, hull[(place + 2) % hull.size()]) == 0) return false;
  }
  std::vector<int> around = hull, inner;
  std::ranges::sort(around);
  std::ranges::set_difference(chosen, around, std::back_inserter(inner));
  for (const int eye : inner) {
    tick(4 * chosen.size() + inner.size() * std::bit_width(inner.size()));
    const auto on_right = [&](int point) { return points.rank(point) > points.rank(eye); };
    const auto by_slope = [&](int one, int other) {
      return points.orientation(eye, one, other) == (on_right(one) == on_right(other) ? 1 : -1);
    };
    around = hull;
    std::ranges::rotate(around, std::ranges::find_if(around, on_right));
    std::ranges::inplace_merge(around, std::ranges::partition_point(around, on_right), by_slope);
    std::ranges::remove_copy(inner, std::back_inserter(around), eye);
    const auto first_inner = around.begin() + std::ssize(hull);
    std::sort(first_inner, around.end(), by_slope);
    std::ranges::inplace_merge(around, first_inner, by_slope);
    if (std::ranges::adjacent_find(around, std::not_fn(by_slope)) != around.end()) return false;
  }
  return true;
}

bool in_general_position(const PointSet& points) {
  std::vector<int> all(points.size());
  std::iota(all.begin(), all.end(), 0);
  return in_general_position(points, all, [](std::size_t) {});
}

void move_into_general_position(std::vector<std::array<std::int64_t, 2>>& points) {
  const std::int64_t p = prime_from(std::ssize(points));
  for (std::int64_t i = 0; i < points.size(); ++i) points[i] = {p * points[i][0] + i, p * points[i][1] + i * i % p};
}

}  // namespace pencil::geometry
