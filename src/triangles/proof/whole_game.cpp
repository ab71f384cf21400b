#include "triangles/proof/whole_game.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>
#include <utility>

#include "triangles/faces/face_graph.hpp"
#include "triangles/rules/rules.hpp"
#include "triangles/theorems/drawing.hpp"

namespace pencil::triangles {
namespace {

/// Under move-again rules the player to move takes the free regions, whoever gets the rest.
Bounds margin_by_free_regions(const Drawing& drawing) {
  const Position& position = drawing.position();
  int contested = 0;
  for (const CountedRegion& region : drawing.regions()) contested += region.free() ? 0 : region.triangles;
  const int banked = sign_of(position.to_move()) * (position.triangles_left() - contested);
  const int lead = position.score()[0] - position.score()[1] + banked;
  return {lead - contested, lead + contested};
}

}  // namespace

bool needs_no_step(const Position& position, const Claim& claim) {
  const int lead = position.score()[0] - position.score()[1], left = position.triangles_left();
  return !claim.only_move && (left == 0 || (claim.kind == ProofClaim::winner && std::abs(lead) > left));
}

std::optional<std::string_view> deciding_theorem(const Position& position, const Claim& claim, Allowance& allowance) {
  if (claim.only_move) return {};
  const bool alternate = turns_alternate(position.setup().rules);
  const Drawing drawing(position, allowance);
  const Bounds known = alternate ? drawing.bound() : margin_by_free_regions(drawing);
  const bool decided =
      claim.kind == ProofClaim::margin ? known == claim.margin : known.winner() == claim.margin.winner();
  if (decided) return alternate ? "pieces" : "free-regions";
  // The checker knows the other two only for an empty board.
  if (!position.drawn().empty()) return {};
  if (claim.method == Method::convex) return "convex";
  if (claim.method == Method::large_hull && claim.kind == ProofClaim::winner) return "large-hull";
  return {};
}

/// Each limit lies just past where plain proofs reach 10 MiB: for polygons, for convex position, and for scattered
/// points. The measure for those is the number of lines in the different faces of the first three moves.
bool plain_proof_in_reach(const Position& position, Allowance& allowance) {
  constexpr int most_lines_left = 200, most_triangles_in_a_face = 56, most_pieces = 21;
  if (position.lines_left() > most_lines_left) return false;
  const Drawing drawing(position, allowance);
  if (drawing.pieces() > most_pieces) return false;
  int holes = 0;
  for (const CountedRegion& region : drawing.regions()) {
    if (region.triangles > most_triangles_in_a_face) return false;
    holes += region.holes();
  }
  const int most_listed = std::min(200'000, 1'500'000 >> holes);  // each hole at least doubles a proof

  const auto graph = FaceGraph::of(position, allowance);
  std::set<FaceGraph::Id> seen(graph->start().begin(), graph->start().end());
  std::vector<FaceGraph::Id> level(seen.begin(), seen.end());
  int listed = 0;
  for (int depth = 0; depth < 3; ++depth) {
    for (const FaceGraph::Id face : std::exchange(level, {})) {
      for (const FaceGraph::Move& move : graph->moves(face)) {
        listed += move.ways;
        for (const FaceGraph::Id part : move.parts) {
          if (part != FaceGraph::none && seen.insert(part).second) level.push_back(part);
        }
      }
      if (listed > most_listed) return false;
    }
  }
  return true;
}

}  // namespace pencil::triangles
