#include "geometry/order_types/enumeration.hpp"

#include <gmock/gmock.h>

#include <set>

#include "geometry/general_position.hpp"
#include "geometry/order_types/realisation.hpp"
#include "pencil/solver.hpp"
#include "property.hpp"
#include "sweeps/census/order_type.hpp"
#include "triangles/model.hpp"

// The counts are from Aichholzer, Aurenhammer and Krasser, Enumerating Order Types for Small Point Sets (2001).
namespace pencil::geometry {
namespace {

Enumeration enumerated(int points, InnerRange inner, unsigned threads = 1) {
  Budget budget({});
  return {points, inner, budget, threads};
}

TEST(Enumeration, TheRealisedTypesAreDistinctAndOfThePublishedNumber) {
  for (const auto& [points, published] : {std::pair(3, 1), {4, 2}, {5, 3}, {6, 16}, {7, 135}, {8, 3315}}) {
    const Enumeration types = enumerated(points, {0, points});
    std::set<std::string> distinct;  // by the sampler's own canonical form, from the coordinates
    for (std::size_t index = 0; index < types.size(); ++index) {
      const AbstractType type = types.at(index);
      const Position position(realised(type).value());
      type.for_each_triple(
          [&](int a, int b, int c) { ASSERT_EQ(position.geometry().orientation(a, b, c), type.orientation(a, b, c)); });
      ASSERT_TRUE(in_general_position(position.geometry()));
      ASSERT_EQ(sweeps::inner_points(position.geometry()), types.place_of(index).inner);
      distinct.insert(sweeps::order_type(position.geometry()));
    }
    EXPECT_EQ(types.size(), published);
    EXPECT_EQ(distinct.size(), published);
  }
}

TEST(Enumeration, NinePointsHaveThePublishedNumberOfAbstractTypes) {
  EXPECT_EQ(enumerated(9, {0, 9}, 2).size(), 158'830);
}

// As many as release 0.1.0 finds by drawing random sets until nothing new turns up.
TEST(Enumeration, OneInnerPointHasTheKnownCounts) {
  std::vector<std::size_t> counts;
  for (int points = 4; points <= 12; ++points) counts.push_back(enumerated(points, {1, 1}).size());
  EXPECT_THAT(counts, testing::ElementsAre(1, 1, 3, 4, 8, 11, 22, 33, 62));
}

TEST(Enumeration, ALimitOnInnerPointsOnlyLeavesTypesOut) {
  const Enumeration all = enumerated(7, {0, 7});
  std::size_t next = 0;
  for (int inner = 0; inner <= 5; ++inner) {
    const Enumeration some = enumerated(7, {inner, inner}, 2);
    for (std::size_t index = 0; index < some.size(); ++index) EXPECT_EQ(some.at(index).text(), all.at(next++).text());
    Budget budget({});
    EXPECT_EQ(count_types(7, {inner, inner}, 30, budget), std::min<std::size_t>(some.size(), 30));
  }
  EXPECT_EQ(next, all.size());
}

TEST(Enumeration, AStoppedCountHasNoTypes) {
  Budget budget({});
  budget.stop(Halt::interrupt);
  EXPECT_EQ(Enumeration(8, {0, 8}, budget).size(), 0);
}

TEST(AbstractType, IsSolvedAsItsPointsAre) {
  const std::array lists{enumerated(6, {0, 6}), enumerated(7, {0, 7}), enumerated(8, {0, 8})};
  Solver shared({1, 64 << 20});  // what it keeps of one type must not pass for another's
  for_random_seeds([&](Random& random) {
    const Enumeration& types = lists[random.below(lists.size())];
    const AbstractType type = types.at(random.below(types.size()));
    EXPECT_EQ(AbstractType::parse(type.size(), type.text()), type);
    pencil::Setup setup = realised(type).value();
    setup.rules = random.below(2) == 0 ? Rules::standard : Rules::move_again;
    const Bounds margin = shared.solve(Position(type, setup.rules)).margin;
    EXPECT_EQ(margin, Solver({1, 16 << 20}).solve(Position(setup)).margin);
    if (type.size() > 6) return;
    EXPECT_EQ(margin.low, model::TriangleGame(setup).margin());
  });
}

}  // namespace
}  // namespace pencil::geometry
