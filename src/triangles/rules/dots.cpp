#include <fmt/format.h>

#include <algorithm>

#include "geometry/spot.hpp"
#include "pencil/error.hpp"
#include "pencil/position.hpp"
#include "support/random.hpp"

// A seed names its board for good, on every platform: only integer arithmetic, and no number here may change.
namespace pencil::triangles {
namespace {

using geometry::Spot;

constexpr int most_dots = 100;
constexpr std::int64_t paper = 1000;

/// The room that each of n dots keeps on the paper: 600 / √n from a dot, and 4320 / n² from a line, but 40 at most.
class ElbowRoom {
 public:
  explicit ElbowRoom(std::int64_t count)
      : count_(count), clearance_(std::min<std::int64_t>(40 * parts, 4320 * parts / (count * count))) {}

  bool apart(Spot spot, const std::vector<Spot>& others, std::int64_t spacing = 600) const {
    return std::ranges::all_of(
        others, [&](Spot other) { return count_ * geometry::squared_distance(spot, other) >= spacing * spacing; });
  }

  bool admits(Spot spot, const std::vector<Spot>& others) const {
    if (!apart(spot, others)) return false;
    for (std::size_t i = 0; i < others.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        if (sliver(spot, others[i], others[j])) return false;
      }
    }
    return true;
  }

 private:
  static constexpr std::int64_t parts = 100;  // of a unit, in which the clearance is kept

  /// A triangle's least height stands on its longest side.
  bool sliver(Spot a, Spot b, Spot c) const {
    const std::int64_t area = parts * geometry::twice_area(a, b, c);
    return area * area < clearance_ * clearance_ * geometry::squared_longest_side(a, b, c);
  }

  std::int64_t count_, clearance_;
};

/// Somewhere on the paper, and within `reach` of `aim` along each axis.
Spot spot_near(Spot aim, std::int64_t reach, Random& random) {
  const auto near = [&](std::int64_t middle) {
    const std::int64_t low = std::max<std::int64_t>(0, middle - reach), high = std::min(paper - 1, middle + reach);
    return low + static_cast<std::int64_t>(random.below(high - low + 1));
  };
  const std::int64_t x = near(aim.x);
  return {x, near(aim.y)};
}

/// Where the pen aims: evenly spread, and heedless of slivers. Those nearest the middle come first, since the middle
/// is the first part of the paper to run out of room.
std::vector<Spot> aims_for(int count, const ElbowRoom& room, Random& random) {
  constexpr Spot middle{paper / 2, paper / 2};
  constexpr std::int64_t spacing = 700;
  constexpr int patience = 1000;
  std::vector<Spot> aims;
  for (int misses = 0; aims.size() < count; ++misses) {
    if (misses == patience * count) {
      aims.clear();
      misses = 0;
    }
    const Spot aim = spot_near(middle, paper, random);
    if (room.apart(aim, aims, spacing)) aims.push_back(aim);
  }
  std::ranges::stable_sort(aims, {}, [&](Spot aim) { return geometry::squared_distance(aim, middle); });
  return aims;
}

/// A dot close to each aim. It stops short where there is no room near one.
std::vector<Spot> dots_near(const std::vector<Spot>& aims, const ElbowRoom& room, Random& random) {
  constexpr std::int64_t tries_a_step = 40, furthest = 200;
  std::vector<Spot> placed;
  for (const Spot aim : aims) {
    Spot spot = aim;
    for (std::int64_t tries = 0; !room.admits(spot, placed); ++tries) {
      const std::int64_t reach = 2 + 2 * (tries / tries_a_step);
      if (reach > furthest) return placed;
      spot = spot_near(aim, reach, random);
    }
    placed.push_back(spot);
  }
  return placed;
}

}  // namespace
}  // namespace pencil::triangles

namespace pencil {

Setup dots(int count, std::uint64_t seed) {
  if (count < 1 || count > triangles::most_dots) {
    throw InputError(fmt::format("dots:N takes from 1 point to the limit of {}, not {}; random:N takes more",
                                 triangles::most_dots, count));
  }
  const triangles::ElbowRoom room(count);
  Random random(seed);
  std::vector<geometry::Spot> spots;
  while (spots.size() < count) spots = triangles::dots_near(triangles::aims_for(count, room, random), room, random);
  // From the top down, so that the eye soon finds a number.
  std::ranges::sort(spots, {}, [](geometry::Spot spot) { return std::pair(-spot.y, spot.x); });
  Setup setup;
  setup.points.reserve(count);
  for (const auto& [x, y] : spots) setup.points.emplace_back(x, y);
  return setup;
}

}  // namespace pencil
