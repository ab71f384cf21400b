#include "sweeps/census/order_type.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <numeric>

#include "geometry/general_position.hpp"
#include "pencil/position.hpp"

namespace pencil::sweeps {
namespace {

/// The definition itself: tries every numbering, and its mirror image.
bool same_turns_somehow(const geometry::PointSet& one, const geometry::PointSet& other) {
  std::vector<int> to(one.size());
  std::iota(to.begin(), to.end(), 0);
  do {
    int agreement = 0, triples = 0;
    for (int i = 0; i < one.size(); ++i) {
      for (int j = 0; j < i; ++j) {
        for (int k = 0; k < j; ++k, ++triples) {
          agreement += one.orientation(i, j, k) * other.orientation(to[i], to[j], to[k]);
        }
      }
    }
    if (std::abs(agreement) == triples) return true;
  } while (std::next_permutation(to.begin(), to.end()));
  return false;
}

RC_GTEST_PROP(OrderType, IsEqualJustIfSomeNumberingGivesTheSameTurns, (std::uint64_t seed)) {
  const int points = *rc::gen::element(3, 4, 5, 6, 6, 6);
  const Position one(random_points(points, seed)), other(random_points(points, seed + 1));
  RC_ASSERT((order_type(one.geometry()) == order_type(other.geometry())) ==
            same_turns_somehow(one.geometry(), other.geometry()));
}

RC_GTEST_PROP(OrderType, IgnoresNumberingAndMirroring, (std::uint64_t seed)) {
  const Position position(random_points(9, seed));
  pencil::Setup image = position.setup();
  for (Point& point : image.points) std::swap(point.x, point.y);
  std::rotate(image.points.begin(), image.points.begin() + static_cast<int>(seed % 9), image.points.end());
  RC_ASSERT(order_type(position.geometry()) == order_type(Position(image).geometry()));
}

RC_GTEST_PROP(OrderType, CountsTheInnerPointsThatWereAskedFor, (std::uint64_t seed)) {
  const int inner = 2 + static_cast<int>(seed % 4);
  RC_ASSERT(inner_points(Position(random_points(8, seed, inner)).geometry()) == inner);
}

TEST(OrderType, PointsInARowAreNeitherInnerNorGeneral) {
  EXPECT_EQ(inner_points(Position(grid(4, 3)).geometry()), 2);
  EXPECT_EQ(inner_points(Position(grid(5, 1)).geometry()), 0);
  EXPECT_FALSE(in_general_position(Position(grid(3, 2)).geometry()));
  EXPECT_TRUE(in_general_position(Position(grid(2, 2)).geometry()));
}

}  // namespace
}  // namespace pencil::sweeps
