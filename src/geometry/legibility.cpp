#include "geometry/legibility.hpp"

#include <algorithm>
#include <cmath>

namespace pencil::geometry {

Legibility Legibility::standard(int points) {
  const double count = std::max(points, 1);
  return {0.6 / std::sqrt(count), std::min(0.03, 4 / (count * count))};
}

double Legibility::grade(const Legibility& standard) const {
  const double share = spacing / standard.spacing;
  return std::min(share * share, clearance / standard.clearance);
}

OrderType::OrderType(const PointSet& points) : size_(points.size()) {
  for (int a = 0; a < size_; ++a) {
    for (int b = a + 1; b < size_; ++b) {
      std::vector<int> row{a, b};
      bool met_before = false;
      for (int c = 0; c < size_; ++c) {
        if (c == a || c == b) continue;
        const int turn = points.orientation(a, b, c);
        if (turn != 0 && c > b) triangles_.push_back(turn > 0 ? Triangle{a, b, c} : Triangle{a, c, b});
        if (turn == 0) row.push_back(c);
        met_before |= turn == 0 && c < b;
      }
      if (row.size() < 3 || met_before) continue;
      std::ranges::sort(row, {}, [&](int point) { return points.rank(point); });
      if (row.front() > row.back()) std::ranges::reverse(row);
      rows_.push_back(std::move(row));
    }
  }
}

Legibility OrderType::legibility(const Places& places) const {
  const Places unit = fitted(places);
  const std::vector<double> apart = distances(unit);
  Legibility least{1, 1};
  for (int a = 0; a < size_; ++a) {
    for (int b = 0; b < a; ++b) least.spacing = std::min(least.spacing, apart[a * size_ + b]);
  }
  for (const Triangle& triangle : triangles_) {
    const auto [a, b, c] = triangle;
    const double base = std::max({apart[a * size_ + b], apart[b * size_ + c], apart[c * size_ + a]});
    const double area = twice_area(unit, triangle);
    if (area <= least.clearance * base) least.clearance = base > 0 ? area / base : std::min(least.clearance, 0.0);
  }
  return least;
}

std::vector<double> distances(const Places& places) {
  std::vector<double> apart;
  apart.reserve(places.size() * places.size());
  for (const auto& one : places) {
    for (const auto& other : places) {
      const double dx = one[0] - other[0], dy = one[1] - other[1];
      apart.push_back(std::sqrt(dx * dx + dy * dy));
    }
  }
  return apart;
}

Places fitted(Places places) {
  if (places.empty()) return places;
  double extent = 0;
  for (const int axis : {0, 1}) {
    const auto [least, most] = std::ranges::minmax(places, {}, [&](const auto& place) { return place[axis]; });
    extent = std::max(extent, most[axis] - least[axis]);
    for (auto& place : places) place[axis] -= least[axis];
  }
  if (extent == 0) return places;
  for (auto& place : places) place = {place[0] / extent, place[1] / extent};
  return places;
}

}  // namespace pencil::geometry
