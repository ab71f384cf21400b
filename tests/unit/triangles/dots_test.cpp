#include <gmock/gmock.h>

#include <algorithm>

#include "pencil/error.hpp"
#include "pencil/position.hpp"
#include "support/random.hpp"

namespace pencil::dots_test {
namespace {

using Dot = std::array<std::int64_t, 2>;

std::vector<Dot> dotted(int count, std::uint64_t seed) {
  std::vector<Dot> all;
  for (const Point& point : dots(count, seed).points) all.push_back({std::stoll(point.x), std::stoll(point.y)});
  return all;
}

std::int64_t dot_product(Dot from, Dot one, Dot other) {
  return (one[0] - from[0]) * (other[0] - from[0]) + (one[1] - from[1]) * (other[1] - from[1]);
}

/// In thousandths of the box, as promised. Past 30 points, whatever keeps three out of a row.
int clearance_for(int count) { return count <= 12 ? 30 : count <= 20 ? 10 : count <= 30 ? 4 : 0; }

bool keeps_its_distances(const std::vector<Dot>& all) {
  std::int64_t box = 0;
  for (const int axis : {0, 1}) {
    const auto [low, high] = std::ranges::minmax(all, {}, [&](Dot dot) { return dot[axis]; });
    box = std::max(box, high[axis] - low[axis]);
  }
  const std::int64_t count = std::ssize(all), clearance = clearance_for(static_cast<int>(count)) * box;
  for (int a = 0; a < count; ++a) {
    for (int b = 0; b < a; ++b) {
      const std::int64_t squared = dot_product(all[a], all[b], all[b]);
      if (100 * count * squared < 36 * box * box) return false;
      for (int c = 0; c < count; ++c) {
        // A dot that is not abreast of the segment is nearest to one of its ends.
        const std::int64_t along = dot_product(all[a], all[b], all[c]);
        if (c == a || c == b || along <= 0 || along >= squared) continue;
        const std::int64_t area_squared = squared * dot_product(all[a], all[c], all[c]) - along * along;
        if (area_squared == 0 || 1'000'000 * area_squared < clearance * clearance * squared) return false;
      }
    }
  }
  return true;
}

TEST(Dots, KeepTheirDistances) {
  for (int count = 1; count <= 100; count += count < 31 ? 1 : 23) {
    for (std::uint64_t seed = 0; seed < (count <= 30 ? 5 : 2); ++seed) {
      const std::vector<Dot> all = dotted(count, seed);
      EXPECT_EQ(all.size(), count);
      EXPECT_TRUE(keeps_its_distances(all)) << "dots:" << count << " --seed " << seed;
    }
  }
}

TEST(Dots, TheMiddleQuarterOfThePaperGetsAboutItsShare) {
  int in_middle = 0;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    for (const auto [x, y] : dotted(20, seed)) in_middle += std::abs(x - 500) < 250 && std::abs(y - 500) < 250;
  }
  EXPECT_NEAR(in_middle, 100, 20);
}

TEST(Dots, ASeedKeepsItsBoard) {
  EXPECT_EQ(dotted(5, 1), (std::vector<Dot>{{438, 954}, {74, 938}, {202, 595}, {749, 372}, {455, 185}}));
  std::uint64_t hash = 0;
  for (const int count : {2, 9, 12, 13, 20, 24, 30, 31, 100}) {
    for (const auto [x, y] : dotted(count, 7)) hash = mix(hash + 1000 * x + y);
  }
  EXPECT_EQ(hash, 9247026626404692351U);
}

TEST(Dots, HaveALimit) {
  EXPECT_THAT([] { return dots(101, 0); }, testing::ThrowsMessage<InputError>(testing::HasSubstr("limit of 100")));
  EXPECT_THROW(dots(0, 0), InputError);
}

}  // namespace
}  // namespace pencil::dots_test
