// The checker's own code for the theorems, against brute force. Half of the random games are on squared paper.
#include <gmock/gmock.h>

#include <numeric>

#include "check/proof_model.hpp"
#include "check/triangles/knowledge.hpp"
#include "geometry/point_set.hpp"
#include "property.hpp"
#include "triangles/model.hpp"

namespace pencil {
namespace {

using check::Lemma;

TEST(CitedTheorems, BoundEveryPositionWithSwitchesAndThePass) {
  int paid = 0;
  for_random_seeds([&](Random& random) {
    pencil::Setup setup = model::random_game(random, 8, 9);
    setup.rules = Rules::standard;
    model::CheckedGame game(setup);
    const check::Lemmas regions = random.below(2) == 0 ? Lemma::regions : check::Lemmas();
    check::Knowledge knowledge(game.drawing, regions | Lemma::pieces | Lemma::lone_points, false, game.proof);
    model::FaceSums sums(setup.rules);
    for (unsigned extras = 0; extras < 16; ++extras) {
      check::Kinds position;
      model::FaceSums::Parts parts;
      bool connected = true;
      for (const check::Face& face : game.drawing.faces()) {
        position += knowledge.kinds().kind_of(face);
        parts.push_back(sums.part(face));
        connected &= check::is_free(face);
      }
      for (const int extra : {0, 1, 2, model::FaceSums::pass}) {
        if ((extras >> extra & 1) == 0) continue;
        position += extra == model::FaceSums::pass ? check::pass : static_cast<check::Kind>(extra);
        parts.push_back(extra);
      }
      for (const auto& [side, sign] : {std::pair(check::Side::mover, 1), std::pair(check::Side::waiter, -1)}) {
        const check::Sure sure = knowledge.sure(position, side, 1000);
        EXPECT_THAT(sign * sums.value(parts) - sure.gain,
                    testing::AllOf(testing::Ge(0), testing::Le(connected ? 0 : 99)));
        paid += sure.lemmas.has(Lemma::lone_points);
      }
    }
  });
  EXPECT_GT(paid, 0);
}

/// The value by the theorem on free regions and the rule on captures.
int banked_value(const std::vector<check::Face>& all, int cost) {
  int banked = 0;
  std::vector<check::Face> faces;
  for (const check::Face& face : all) {
    if (!check::is_free(face)) {
      faces.push_back(face);
      continue;
    }
    banked += face.triangles();
    if (const int own = check::hand_over_cost(face); own > 0) cost = cost == 0 ? own : std::min(cost, own);
  }
  if (faces.empty()) return banked;
  int best = cost > 0 ? -2 * cost - banked_value(faces, 0) : -1000;
  for (int index = 0; index < faces.size(); ++index) {
    const auto lines = faces[index].legal_lines();
    const auto captures = check::captures_among(lines, faces[index]);
    for (const check::Ends& line : lines) {
      auto [gain, next] = faces[index].after_line(line.first, line.second);
      const auto dominates = [&](const auto& capture) { return check::stays_quiet(line, capture); };
      if (gain == 0 && std::ranges::any_of(captures, dominates)) continue;
      next.insert(next.end(), faces.begin(), faces.begin() + index);
      next.insert(next.end(), faces.begin() + index + 1, faces.end());
      best = std::max(best, gain > 0 ? gain + banked_value(next, cost) : -banked_value(next, 0));
    }
  }
  return banked + best;
}

TEST(CitedTheorems, KeepTheValueOfMoveAgainGames) {
  for_random_seeds([](Random& random) {
    // Two games side by side, so that a large free region often meets a contested one.
    const model::CheckedGame one(model::random_game(random, 10, 6)), other(model::random_game(random, 6, 6));
    std::vector<check::Face> faces = one.drawing.faces();
    faces.insert(faces.end(), other.drawing.faces().begin(), other.drawing.faces().end());
    model::FaceSums sums(Rules::move_again);
    model::FaceSums::Parts parts;
    parts.reserve(faces.size());
    for (const check::Face& face : faces) parts.push_back(sums.part(face));
    EXPECT_EQ(banked_value(faces, 0), sums.value(parts));
  });
}

TEST(CitedTheorems, KnowWhatItCostsToHandOver) {
  const auto cost = [](const pencil::Setup& setup) {
    return check::hand_over_cost(model::CheckedGame(setup).drawing.faces().at(0));
  };
  EXPECT_EQ(cost(polygon(5)), 0);
  EXPECT_EQ(cost(polygon(6)), 4);
  EXPECT_EQ(cost(polygon(7)), 4);
  pencil::Setup open = polygon(4);
  open.lines.pop_back();
  EXPECT_EQ(cost(open), 2);
  // A pinwheel, in which no corner sees the one opposite.
  pencil::Setup pinwheel = polygon(6);
  pinwheel.points = {{3, 6}, {4, 4}, {5, 7}, {9, 8}, {0, 9}, {2, 1}};
  const model::CheckedGame game(pinwheel);
  EXPECT_EQ(check::hand_over_cost(*std::ranges::find(game.drawing.faces(), 4, &check::Face::triangles)), 0);
}

TEST(CitedTheorems, FindEveryPointBetweenTwoOthers) {
  for_random_seeds([](Random& random) {
    const model::CheckedGame game(model::random_game(random, 12, 100));
    const check::Plane& plane = game.drawing.plane();
    std::vector<int> all(plane.size());
    std::iota(all.begin(), all.end(), 0);
    for (const int point : all) {
      bool between = false;
      for (const int a : all) between |= std::ranges::any_of(all, [&](int b) { return plane.touches(a, b, point); });
      EXPECT_EQ(plane.lies_between(point, all), between);
    }
  });
}

TEST(CitedTheorems, GiveTheMarginsOfConvexPosition) {
  for (int points = 3; points <= 8; ++points) {
    const model::CheckedGame game(convex(points));
    model::FaceSums sums(Rules::standard);
    EXPECT_EQ(check::convex_margin(game.drawing), sums.value({sums.part(game.drawing.faces().at(0))})) << points;
  }
  EXPECT_EQ(check::convex_margin(model::CheckedGame(convex(30)).drawing), 6);  // by a proof without this theorem
}

/// Why a proof that only cites a theorem is rejected.
std::string fault_in_citing(const std::string& theorem, const Setup& setup, Bounds margin) {
  std::ostringstream proof;
  const triangles::Claim claim{margin.exact() ? ProofClaim::margin : ProofClaim::winner, margin};
  io::write_claim(proof, setup, claim, triangles::Basis::lemmas);
  io::MarginProofWriter(proof).cite({theorem});
  return model::verify_text(proof.str()).reason;
}

TEST(CitedTheorems, AreRefusedWhereAConditionFails) {
  using testing::HasSubstr;
  constexpr Bounds first{1, 999}, second{-999, -1};
  const pencil::Setup parabola{{{0, 0}, {1, 1}, {2, 4}, {3, 9}}};
  EXPECT_EQ(fault_in_citing("convex", parabola, {2, 2}), "");
  EXPECT_THAT(fault_in_citing("convex", parabola, {0, 0}), HasSubstr("margin of 2, not 0"));
  EXPECT_THAT(fault_in_citing("convex", {parabola.points, {{0, 1}}}, {2, 2}), HasSubstr("empty board"));
  EXPECT_THAT(fault_in_citing("convex", {parabola.points, {}, {{0, 1}}}, {2, 2}), HasSubstr("empty board"));
  EXPECT_THAT(fault_in_citing("convex", {.points = parabola.points, .rules = Rules::move_again}, {2, 2}),
              HasSubstr("standard rules"));
  EXPECT_THAT(fault_in_citing("convex", grid(3, 2), {2, 2}), HasSubstr("no three in a row"));
  EXPECT_THAT(fault_in_citing("convex", grid(3, 1), {1, 1}), HasSubstr("no three in a row"));
  EXPECT_THAT(fault_in_citing("convex", random_points(6, 1, 1), {2, 2}), HasSubstr("convex position"));
  EXPECT_THAT(fault_in_citing("large-hull", parabola, first), HasSubstr("a point inside"));
  EXPECT_THAT(fault_in_citing("free-regions", polygon(4), {2, 2}), HasSubstr("move-again rules"));
  EXPECT_THAT(fault_in_citing("paving", polygon(4), {2, 2}), HasSubstr("cannot be cited"));

  pencil::Setup centred = convex(40);
  centred.points.push_back(Position(centred).geometry().centre());
  EXPECT_THAT(fault_in_citing("large-hull", centred, second), HasSubstr("no three in a row"));
  // The least hulls that docs/large-hulls.md decides, of each parity.
  for (const auto& [hull, inner] : {std::pair(29, 1), std::pair(36, 1), std::pair(49, 2), std::pair(56, 2)}) {
    const auto [winner, loser] = inner == 1 ? std::pair(second, first) : std::pair(first, second);
    EXPECT_EQ(fault_in_citing("large-hull", random_points(hull + inner, 1, inner), winner), "");
    EXPECT_NE(fault_in_citing("large-hull", random_points(hull + inner, 1, inner), loser), "");
    EXPECT_THAT(fault_in_citing("large-hull", random_points(hull - 2 + inner, 1, inner), winner),
                HasSubstr("shows only"));
  }
}

}  // namespace
}  // namespace pencil
