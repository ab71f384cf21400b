#include "triangles/theorems/scoring_lines.hpp"

#include <algorithm>
#include <utility>

namespace pencil::triangles {
namespace {

bool is_open_side(const geometry::Triangulation::Cell& cell, int side) {
  return cell.across[side] == geometry::Triangulation::none && cell.drawn[side] == geometry::Triangulation::none;
}

Line side_of(const geometry::Triangulation::Cell& cell, int side) {
  return {cell.corners[side], cell.corners[(side + 1) % 3]};
}

}  // namespace

std::optional<Line> safe_scoring_line(const Drawing& drawing, Allowance& allowance) {
  const bool odd_boxes = drawing.tally().boxes % 2 == 1;
  for (const Line line : drawing.legal().scoring(allowance)) {
    const CountedRegion& region = drawing.region_of(line, allowance);
    const bool leaves_n_a_box = region.pentagon() && drawing.last_to_move();
    if (odd_boxes ? region.box() : !leaves_n_a_box) return line;
  }
  return {};
}

std::optional<Line> joining_line(const Drawing& drawing, bool enclosed, Allowance& allowance) {
  for (const geometry::Triangulation::Cell& cell : drawing.mesh().cells) {
    for (const int side : {0, 1, 2}) {
      const Line line = side_of(cell, side);
      if (drawing.joins(line) && (!enclosed || drawing.region_of(line, allowance).enclosed())) return line;
    }
  }
  return {};
}

Ears::Ears(const geometry::Triangulation& mesh) {
  std::vector<bool> reached(mesh.cells.size());
  // An undrawn side scores only as its region's last line, so a cell that has one must be the root.
  for (const bool open : {true, false}) {
    for (int index = 0; index < mesh.cells.size(); ++index) {
      const geometry::Triangulation::Cell& cell = mesh.cells[index];
      if (reached[index] || cell.undrawn_side() < 0) continue;
      const bool has_open_side = is_open_side(cell, 0) || is_open_side(cell, 1) || is_open_side(cell, 2);
      if (has_open_side == open) add_region(mesh, index, reached);
    }
  }
}

/// The cells of a free region make a tree. Each is an ear once those further from the root are cut off.
void Ears::add_region(const geometry::Triangulation& mesh, int root, std::vector<bool>& reached) {
  Strip strip;
  int open_sides = 0, inner_sides = 0;
  std::vector<int> cells{root};
  reached[root] = true;
  for (std::size_t done = 0; done < cells.size(); ++done) {
    const geometry::Triangulation::Cell& cell = mesh.cells[cells[done]];
    for (const int side : {0, 1, 2}) {
      if (is_open_side(cell, side) && ++open_sides == 1) strip.lines.insert(strip.lines.begin(), side_of(cell, side));
      if (!cell.passable(side)) continue;
      ++inner_sides;
      if (reached[cell.across[side]]) continue;
      reached[cell.across[side]] = true;
      cells.push_back(cell.across[side]);
      strip.lines.push_back(side_of(cell, side));
    }
  }
  strip.enclosed = open_sides == 0;
  const bool has_hole = inner_sides / 2 >= cells.size();
  if (open_sides <= 1 && !has_hole) file(std::move(strip));
}

void Ears::file(Strip strip) {
  const std::size_t left = strip.lines.size();
  if (left == 0) return;
  std::vector<Strip>& kind = !strip.enclosed || left > 2 ? others_ : left == 2 ? pentagons_ : boxes_;
  kind.push_back(std::move(strip));
}

std::optional<Line> Ears::cut(bool may_make_box) {
  std::vector<Strip>* kind = &boxes_;
  if (boxes_.empty() && may_make_box) kind = &pentagons_;
  if (!odd_boxes() && !others_.empty()) kind = &others_;
  if (kind->empty()) return {};
  Strip strip = std::move(kind->back());
  kind->pop_back();
  const Line line = strip.lines.back();
  strip.lines.pop_back();
  file(std::move(strip));
  return line;
}

}  // namespace pencil::triangles
