#include "geometry/tidy/tidy.hpp"

#include <gmock/gmock.h>

#include <cmath>

#include "property.hpp"

namespace pencil::geometry::tidy_test {
namespace {

/// Checks what tidy() promises, and returns the grade that it reached.
double tidied_grade(const pencil::Setup& setup) {
  const Position before(setup);
  const Tidied found = tidy(before.setup().points, before.geometry());
  const int count = before.geometry().size();
  const Legibility standard = Legibility::standard(count);
  if (found.points.empty()) return found.before.grade(standard);
  const Position after({found.points});
  int changed = 0;
  for (int a = 0; a < count; ++a) {
    for (int b = 0; b < a; ++b) {
      for (int c = 0; c < count; ++c) {
        changed += before.geometry().orientation(a, b, c) != after.geometry().orientation(a, b, c);
        changed += before.geometry().passes_through({a, b}, c) != after.geometry().passes_through({a, b}, c);
      }
    }
  }
  EXPECT_EQ(changed, 0);
  const Legibility reached = OrderType(after.geometry()).legibility(after.geometry().unit_coordinates());
  EXPECT_GT(reached.grade(standard), found.before.grade(standard));
  EXPECT_GE(reached.spacing, std::min(found.before.spacing, standard.spacing));
  EXPECT_GE(reached.clearance, found.before.clearance);
  return reached.grade(standard);
}

TEST(Tidy, LegibilityIsMeasuredAgainstTheLongerSide) {
  const Position position({{{0, 0}, {10, 0}, {20, 0}, {10, 1}}});
  const Legibility found = OrderType(position.geometry()).legibility(position.geometry().unit_coordinates());
  EXPECT_NEAR(found.spacing, 0.05, 1e-9);
  EXPECT_NEAR(found.clearance, 0.5 / std::sqrt(101), 1e-9);
}

TEST(Tidy, KeepsTheOrderTypeOfUnevenSquaredPaper) {
  int sets = 0, helped = 0;
  for_random_seeds([&](Random& random) {
    pencil::Setup setup;
    for (const auto count = 3 + random.below(10); setup.points.size() < count;) {
      const auto coordinate = [&] { return random.below(3) + 100 * random.below(2); };
      const Point point{coordinate(), coordinate()};
      if (std::ranges::count(setup.points, point) == 0) setup.points.push_back(point);
    }
    ++sets;
    helped += tidied_grade(setup) > 0.1;  // most start at about 0.003
  });
  EXPECT_GT(helped, 0.8 * sets);
}

TEST(Tidy, MakesRandomSetsAboutAsLegibleAsDots) {
  for (int seed = 0; seed < 10; ++seed) EXPECT_GT(tidied_grade(random_points(9, seed)), 0.8) << seed;
}

TEST(Tidy, OpensAClusterThatNoDoubleCanResolve) {
  pencil::Setup setup = random_points(6, 0);
  for (const auto& [x, y] : {std::pair("1", "2"), {"7", "3"}, {"4", "9"}, {"3", "4"}}) {
    setup.points.emplace_back("400." + std::string(30, '0') + x, "500." + std::string(30, '0') + y);
  }
  EXPECT_GT(tidied_grade(setup), 0.3);
}

TEST(Tidy, MovesAGridAsAWhole) {
  pencil::Setup setup = grid(4, 4);
  setup.points.emplace_back(1000, 371);
  EXPECT_GT(tidied_grade(setup), 0.5);
}

TEST(Tidy, SpacesOneRowEvenly) { EXPECT_GT(tidied_grade({{{100, 100}, {0, 0}, {1, 1}, {3, 3}}}), 1); }

TEST(Tidy, LeavesLegibleBoardsAlone) {
  for (const pencil::Setup& setup : {dots(1, 0), dots(12, 1), dots(13, 1), dots(30, 1), grid(5, 4), polygon(8)}) {
    const Position position(setup);
    EXPECT_THAT(tidy(position.setup().points, position.geometry()).points, testing::IsEmpty());
  }
}

}  // namespace
}  // namespace pencil::geometry::tidy_test
