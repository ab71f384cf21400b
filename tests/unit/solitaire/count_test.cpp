#include <gmock/gmock.h>

#include "pencil/solitaire.hpp"
#include "property.hpp"
#include "solitaire/model.hpp"

namespace pencil::count_test {
namespace {

TEST(SolitaireCount, AgreesWithBruteForce) {
  for_random_seeds([](Random& random) {
    const int points = 4 + static_cast<int>(random.below(6)), left = 2 + static_cast<int>(random.below(7));
    const Position position = solitaire_model::random_position(random.next(), points, left);
    const solitaire_model::BruteForce model(position);
    const int lines = static_cast<int>(random.below(position.lines_left() + 1));
    for (int target = 0; target <= model.most(lines) + 1; ++target) {
      const auto expected = model.solutions(lines, target);
      const SolitaireCount count = count_solitaire(position, lines, target);
      EXPECT_EQ(count.halt, Halt::none);
      EXPECT_EQ(count.solutions, expected.size()) << lines << " lines, " << target << " triangles";
      EXPECT_EQ(std::ranges::count(expected, count.example), !expected.empty());
      EXPECT_EQ(count_solitaire(position, lines, target, {}, {}, 2).solutions,
                std::min<std::size_t>(2, expected.size()));
    }
  });
}

TEST(SolitaireCount, APolygonHasACatalanNumberOfTriangulations) {
  EXPECT_EQ(count_solitaire(Position(polygon(10)), 7, 8).solutions, 1430);
  EXPECT_EQ(count_solitaire(Position(convex(8)), 13, 6).solutions, 132);
}

TEST(SolitaireCount, AStopIsReported) {
  std::stop_source stop;
  stop.request_stop();
  EXPECT_EQ(count_solitaire(Position(polygon(30)), 27, 28, {.stop = stop.get_token()}).halt, Halt::interrupt);
}

}  // namespace
}  // namespace pencil::count_test
