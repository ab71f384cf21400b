#include "triangles/theorems/corners.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <iterator>
#include <vector>

#include "geometry/general_position.hpp"
#include "triangles/theorems/scoring_lines.hpp"

namespace pencil::triangles {
namespace {

/// A reflex corner or a lone point, and what it has seen of its legal lines. A corner has two rays, each the extension
/// of one side, and its need is the smaller of theirs.
class Reflex {
 public:
  explicit Reflex(const Drawing::Corner& corner) : corner_(corner) {}

  const Drawing::Corner& corner() const { return corner_; }

  void see(int end, const geometry::PointSet& points) {
    if (lone()) {
      nearest_[0] = end;
      return;
    }
    for (const int ray : {0, 1}) {
      const int side = ray == 0 ? corner_.after : corner_.before, inwards = ray == 0 ? 1 : -1;
      if (points.orientation(corner_.point, side, end) != inwards) {
        line_beyond_[ray] = true;
      } else if (nearest_[ray] < 0 || points.orientation(corner_.point, nearest_[ray], end) == inwards) {
        nearest_[ray] = end;
      }
    }
  }

  /// Until it has seen all its lines, this may be too low.
  int need() const { return lone() ? 3 : line_beyond_[0] && line_beyond_[1] ? 2 : 1; }
  Line line_that_lowers_need() const { return {corner_.point, nearest_[line_beyond_[0] ? 1 : 0]}; }

 private:
  bool lone() const { return corner_.after == corner_.point; }

  Drawing::Corner corner_;
  std::array<int, 2> nearest_{-1, -1};  ///< The end of the line nearest to each ray, on the way there from its side.
  std::array<bool, 2> line_beyond_{};
};

bool is_billed(const CountedRegion& region) { return !region.enclosed() && !region.free(); }

/// In the order of their points.
std::vector<Reflex> reflex_corners(const Drawing& drawing) {
  std::vector<Reflex> found;
  for (const Drawing::Corner& corner : drawing.corners()) {
    if (!is_billed(drawing.regions()[corner.region])) continue;
    const int turn = drawing.position().geometry().orientation(corner.before, corner.point, corner.after);
    if (turn < 0 || corner.before == corner.after) found.emplace_back(corner);
  }
  return found;
}

void look_from(std::vector<Reflex>& reflexes, const Drawing& drawing, Allowance& allowance) {
  const geometry::PointSet& points = drawing.position().geometry();
  std::vector<Reflex*> reflex_at(points.size());
  for (Reflex& reflex : reflexes) reflex_at[reflex.corner().point] = &reflex;
  std::vector<int> ends;
  for (int cell = 0; cell < drawing.mesh().cells.size(); ++cell) {
    for (const int place : {0, 1, 2}) {
      Reflex* const reflex = reflex_at[drawing.mesh().cells[cell].corners[place]];
      if (reflex == nullptr) continue;
      ends.clear();
      allowance.tick(geometry::lines_from_corner(points, drawing.mesh(), cell, place, ends));
      for (const int end : ends) {
        if (drawing.faces(reflex->corner(), end)) reflex->see(end, points);
      }
    }
  }
}

int least_gain(const Drawing& drawing, const std::vector<Reflex>& reflexes) {
  std::vector<int> bare(drawing.regions().size()), needs(bare.size());
  for (const Drawing::Corner& corner : drawing.corners()) {
    if (drawing.open(corner.before, corner.point) && drawing.open(corner.point, corner.after)) ++bare[corner.region];
  }
  for (const Reflex& reflex : reflexes) needs[reflex.corner().region] += reflex.need();
  int thirteenths = 13 * (drawing.tally().centre(drawing.last_to_move()) - 1);
  for (std::size_t index = 0; index < bare.size(); ++index) {
    const CountedRegion& region = drawing.regions()[index];
    if (bare[index] > 0) thirteenths += 2 * bare[index] - 5;
    if (needs[index] > 0) thirteenths -= 20 * needs[index] - 5 * region.holes() - 5;
    if (region.enclosed()) thirteenths -= 13 * region.holes();
  }
  const int gain = thirteenths / 13 + (thirteenths % 13 > 0 ? 1 : 0);
  return (gain + drawing.position().triangles_left()) % 2 == 0 ? gain : gain + 1;
}

}  // namespace

std::optional<CornerBound> bound_by_corners(const Drawing& drawing, int wanted, Allowance& allowance) {
  std::vector<Reflex> reflexes = reflex_corners(drawing);
  const auto encloses_hole = [](const CountedRegion& region) { return region.enclosed() && region.holes() > 0; };
  const bool enclosed_hole = std::ranges::any_of(drawing.regions(), encloses_hole);
  if ((reflexes.empty() && !enclosed_hole) || least_gain(drawing, reflexes) < wanted) return {};
  for (const CountedRegion& region : drawing.regions()) {
    const auto tick = [&](std::size_t steps) { allowance.tick(steps); };
    if (is_billed(region) && !in_general_position(drawing.position().geometry(), region.points(), tick)) return {};
  }
  look_from(reflexes, drawing, allowance);

  CornerBound bound{least_gain(drawing, reflexes)};
  if (bound.low < wanted) return {};
  if (!drawing.last_to_move()) return bound;
  bound.move = safe_scoring_line(drawing, allowance);
  if (!bound.move && enclosed_hole) bound.move = joining_line(drawing, true, allowance);
  if (!bound.move) bound.move = reflexes.front().line_that_lowers_need();
  return bound;
}

}  // namespace pencil::triangles
