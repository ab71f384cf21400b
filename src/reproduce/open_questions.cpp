#include <fmt/format.h>

#include "geometry/order_types/enumeration.hpp"
#include "geometry/order_types/realisation.hpp"
#include "pencil/animals.hpp"
#include "pencil/census.hpp"
#include "reproduce/review.hpp"

namespace pencil::reproduce {
namespace {

geometry::Enumeration order_types(const Reviewer& reviewer, int points) {
  Budget budget(reviewer.control());
  geometry::Enumeration types(points, {0, points}, budget);
  if (budget.exhausted()) throw Halted{budget.halt()};
  return types;
}

void review_order_types(Reviewer& reviewer) {
  std::vector<int> counts;
  for (int points = 4; points <= 8; ++points) counts.push_back(static_cast<int>(order_types(reviewer, points).size()));
  reviewer.compare("The order types of 4 to 8 points", listed({2, 3, 16, 135, 3315}), listed(counts));

  std::size_t games = 0, losses = 0;
  for (int points = 4; points <= 7; ++points) {
    const geometry::Enumeration types = order_types(reviewer, points);
    const auto game = [&](std::size_t index) { return Position(realised(types.at(index)).value()); };
    const Census found = reviewer.finished(census({types.size(), game}, reviewer.control(), reviewer.resources()));
    games += found.last_line_games;
    losses += found.last_line_losses.size();
  }
  reviewer.compare("Order types of 4 to 7 points that are lost by whoever draws the last line", "0 of 156",
                   fmt::format("{} of {}", losses, games), "By search. pencil census all:4..9 goes further.");
}

void prove_by_lemmas(Reviewer& reviewer, const std::string& name, const Position& position, ProofClaim claim) {
  reviewer.prove(name, [&](std::ostream& out) {
    Solver solver(reviewer.resources());
    const Halt halt = write_proof(out, position, solver, reviewer.control(), ProofStyle::summaries, claim);
    if (halt != Halt::none) throw Halted{halt};
  });
}

void review_theorems(Reviewer& reviewer) {
  const auto margin = [&](const Setup& setup) { return reviewer.solve(Position(setup)).margin.low; };
  reviewer.compare("The convex theorem's margins for 29, 30 and 31 points", "5, 6, 5",
                   listed({margin(convex(29)), margin(convex(30)), margin(convex(31))}), "By search without it.");
  prove_by_lemmas(reviewer, "convex-30", Position(convex(30)), ProofClaim::margin);

  reviewer.compare("The margins that the bound by pieces gives to polygons of 30 and 31 sides", "2, -1",
                   listed({margin(polygon(30)), margin(polygon(31))}), "By search from the first line on.");
  prove_by_lemmas(reviewer, "polygon-31", Position(polygon(31)), ProofClaim::margin);

  const Position large_hull(random_points(65, 0, 2));
  const Solution found =
      reviewer.finished(Solver(reviewer.resources()).solve(large_hull, reviewer.control(), {.winner_only = true}));
  reviewer.compare("Who wins on a random set with 63 points on the hull and 2 inside", "first",
                   found.margin.winner() == Winner::first ? "first" : "not first", "By the bound by corners.");
  prove_by_lemmas(reviewer, "large-hull", large_hull, ProofClaim::winner);
}

void review_square(Reviewer& reviewer) {
  const animals::Game game{.animals = animals::parse_animals("XX/XX"), .bias = {2, 3}};
  const auto solution = reviewer.finished(animals::solve(game, {}, reviewer.resources(), reviewer.control()));
  reviewer.compare("The square of four cells in the (2,3) game", "winner",
                   solution.verdict == animals::Verdict::winner ? "winner" : "loser");
  reviewer.prove("square-2-3", [&](std::ostream& out) {
    const Halt halt = animals::write_proof(out, game, solution, reviewer.control());
    if (halt != Halt::none) throw Halted{halt};
  });
}

}  // namespace

void review_open_questions(Reviewer& reviewer) {
  review_theorems(reviewer);
  review_order_types(reviewer);
  review_square(reviewer);
}

}  // namespace pencil::reproduce
