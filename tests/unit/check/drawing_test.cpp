#include "check/proof_model.hpp"
#include "property.hpp"
#include "triangles/model.hpp"

namespace pencil {
namespace {

/// How many lines are legal in the faces, and the lead. Nothing if the game is rejected.
std::optional<std::pair<std::size_t, int>> checked_moves_and_lead(const Setup& setup) {
  try {
    const model::CheckedGame game(setup);
    std::size_t legal = 0;
    for (const check::Face& face : game.drawing.faces()) legal += face.legal_lines().size();
    return std::pair(legal, game.drawing.lead());
  } catch (const check::Rejected&) {
    return {};
  }
}

TEST(CheckerDrawing, AgreesWithTheModelOnEachLineThatIsTried) {
  for_random_seeds([](Random& random) {
    pencil::Setup setup = model::random_game(random, 12, 100);
    const bool has_area = Position(setup).triangles_left() > 0;
    model::TriangleGame game(setup);
    for (int tries = 0; tries < 60; ++tries) {
      const auto one = static_cast<int>(random.below(setup.points.size()));
      const Line line = setup.moves.emplace_back(one, static_cast<int>(random.below(setup.points.size())));
      const auto checked = checked_moves_and_lead(setup);
      ASSERT_EQ(checked.has_value(), game.legal(line));
      if (!checked) {
        setup.moves.pop_back();
        continue;
      }
      game.play(line);
      ASSERT_EQ(*checked, std::pair(has_area ? game.legal_moves().size() : 0, game.score[0] - game.score[1]));
    }
  });
}

TEST(CheckerDrawing, HasFacesThatPlayTheModelsGame) {
  for_random_seeds([](Random& random) {
    const pencil::Setup setup = model::random_game(random, 12, 10);
    const model::CheckedGame game(setup);
    model::FaceSums sums(setup.rules);
    model::FaceSums::Parts parts;
    for (const check::Face& face : game.drawing.faces()) parts.push_back(sums.part(face));
    EXPECT_EQ(game.drawing.lead() + game.drawing.mover() * sums.value(parts), model::TriangleGame(setup).margin());
  });
}

}  // namespace
}  // namespace pencil
