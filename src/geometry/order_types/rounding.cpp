#include "geometry/order_types/rounding.hpp"

#include <cmath>

namespace pencil::geometry {
namespace {

/// Sheared and stretched, so that they spread equally in all directions.
Places evened(Places places) {
  const auto sum_of_products = [&](int one, int other) {
    double sum = 0;
    for (const auto& a : places) {
      for (const auto& b : places) sum += (a[one] - b[one]) * (a[other] - b[other]);
    }
    return sum;
  };
  const double shear = sum_of_products(0, 1) / sum_of_products(0, 0);
  for (auto& [x, y] : places) y -= shear * x;
  const double stretch = std::sqrt(sum_of_products(0, 0) / sum_of_products(1, 1));
  for (auto& [x, y] : places) y *= stretch;
  return places;
}

bool has_type(const GridPoints& points, const AbstractType& type) {
  for (int a = 0; a < type.size(); ++a) {
    for (int b = 0; b < a; ++b) {
      for (int c = 0; c < b; ++c) {
        const auto &p = points[a], &q = points[b], &r = points[c];
        const std::int64_t area = (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0]);
        if (area * type.orientation(a, b, c) <= 0) return false;
      }
    }
  }
  return true;
}

}  // namespace

std::optional<GridPoints> rounded_to_grid(const AbstractType& type, Places places) {
  constexpr std::int64_t widest = 1 << 30;  // areas then fit 64 bits
  places = fitted(evened(std::move(places)));
  GridPoints points(places.size());
  for (std::int64_t width = 2; width <= widest; width += 1 + width / 32) {
    for (std::size_t point = 0; point < places.size(); ++point) {
      for (const int axis : {0, 1})
        points[point][axis] = std::llround(places[point][axis] * static_cast<double>(width));
    }
    if (has_type(points, type)) return points;
  }
  return {};
}

}  // namespace pencil::geometry
