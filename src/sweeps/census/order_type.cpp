#include "sweeps/census/order_type.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "geometry/hull.hpp"
#include "pencil/census.hpp"
#include "pencil/error.hpp"
#include "support/budget.hpp"

namespace pencil {
namespace sweeps {
namespace {

/// The turns of all triples, a bit each, with the points numbered by their angle round a corner of the hull.
/// Triples with that corner all turn the same way, and are left out.
std::string turns_from(const geometry::PointSet& points, int corner, int side) {
  std::vector<int> fan;
  for (int point = 0; point < points.size(); ++point) {
    if (point != corner) fan.push_back(point);
  }
  std::sort(fan.begin(), fan.end(), [&](int a, int b) { return points.orientation(corner, a, b) == side; });
  std::string bits;
  std::size_t count = 0;
  for (std::size_t i = 0; i < fan.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      for (std::size_t k = 0; k < j; ++k, ++count) {
        if (count % 8 == 0) bits.push_back(0);
        if (points.orientation(fan[i], fan[j], fan[k]) == side) bits.back() |= static_cast<char>(1 << count % 8);
      }
    }
  }
  return bits;
}

}  // namespace

int inner_points(const geometry::PointSet& points) {
  // The walk round points in a row is longer than their number.
  return std::max(0, points.size() - static_cast<int>(hull_of(points).size()));
}

std::string order_type(const geometry::PointSet& points) {
  std::string least;
  for (const int corner : hull_of(points)) {
    for (const int side : {-1, 1}) {
      std::string turns = turns_from(points, corner, side);
      if (least.empty() || turns < least) least = std::move(turns);
    }
  }
  return least;
}

std::vector<std::uint64_t> seeds_of_distinct_types(const std::function<Setup(std::uint64_t)>& draw, int points,
                                                   geometry::InnerRange inner, std::size_t samples, std::uint64_t seed,
                                                   const Control& control) {
  // The more types there are, the rarer is the rarest. The search ends after so many repeats in a row.
  constexpr std::size_t repeats_a_type = 1000, most_repeats = 200'000, repeats_before_counting = 50;
  constexpr std::uint64_t seeds_apart = 1'000'000'000;
  Budget budget(control);
  std::unordered_set<std::size_t> seen;  // hashes: a collision could pass over a type, but never admit one twice
  std::vector<std::uint64_t> seeds;
  std::size_t repeats = 0;
  bool may_count = points >= 3 && points <= geometry::most_enumerated_points(inner.most);
  for (std::uint64_t tried = 0; seeds.size() < samples && !budget.spend(); ++tried) {
    const std::uint64_t next = (seed * seeds_apart + tried) & INT64_MAX;
    const std::string type = order_type(Position(draw(next)).geometry());
    if (seen.insert(std::hash<std::string>()(type)).second) {
      seeds.push_back(next);
      repeats = 0;
      budget.set_stage(fmt::format("drawing order types: {} of {}", seeds.size(), samples));
    } else if (++repeats == std::min(repeats_a_type * seeds.size(), most_repeats)) {
      break;
    } else if (repeats == repeats_before_counting && std::exchange(may_count, false)) {
      samples = geometry::count_types(points, inner, samples, budget);
    }
  }
  return seeds;
}

}  // namespace sweeps

std::vector<std::uint64_t> sample_order_types(int points, std::size_t samples, std::uint64_t seed,
                                              std::optional<int> inner, const Control& control) {
  constexpr int most_points = 100;
  if (points > most_points) {
    throw InputError(fmt::format("a sample takes sets up to the limit of {} points, not {}", most_points, points));
  }
  if (inner == 0) samples = std::min<std::size_t>(samples, 1);  // convex position is one order type
  const auto draw = [&](std::uint64_t next) { return random_points(points, next, inner); };
  const geometry::InnerRange range{inner.value_or(0), inner.value_or(points)};
  return sweeps::seeds_of_distinct_types(draw, points, range, samples, seed, control);
}

}  // namespace pencil
