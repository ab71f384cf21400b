#include "triangles/theorems/drawing.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>
#include <utility>

#include "triangles/rules/rules.hpp"

namespace pencil::triangles {

std::vector<int> CountedRegion::points() const {
  std::vector<int> all;
  for (const std::vector<int>& walk : walks) all.insert(all.end(), walk.begin(), walk.end());
  std::ranges::sort(all);
  all.erase(std::unique(all.begin(), all.end()), all.end());
  return all;
}

Drawing::Drawing(const Position& position, LegalLines legal, Allowance& allowance)
    : position_(position),
      charge_(allowance.memory(), 4 * sizeof(int) * position.setup().points.size()),
      legal_(std::move(legal)),
      open_to_(position.geometry().size(), geometry::Triangulation::none) {
  number_pieces();
  trace_regions(allowance);
  list_corners();
}

void Drawing::number_pieces() {
  // Union-find, in which each point leads to a lower one, so that one pass then turns links into numbers.
  piece_.resize(position_.geometry().size());
  std::iota(piece_.begin(), piece_.end(), 0);
  const auto lowest = [&](int point) {
    for (; piece_[point] != point; point = piece_[point]) piece_[point] = piece_[piece_[point]];
    return point;
  };
  for (const Line line : position_.drawn()) {
    const Line roots(lowest(line.a), lowest(line.b));
    piece_[roots.b] = roots.a;
  }
  for (int point = 0; point < piece_.size(); ++point) {
    piece_[point] = piece_[point] == point ? pieces_++ : piece_[piece_[point]];
  }
}

void Drawing::trace_regions(Allowance& allowance) {
  constexpr std::size_t bytes_a_walk = 64;
  for (const geometry::Triangulation::Cell& cell : mesh().cells) {
    for (const int side : {0, 1, 2}) {
      const bool undrawn = cell.drawn[side] == geometry::Triangulation::none;
      if (undrawn && !cell.passable(side)) open_to_[cell.corners[side]] = cell.corners[(side + 1) % 3];
    }
  }
  for (RegionTracer tracer(position_.geometry(), mesh()); tracer.next();) {
    CountedRegion region{tracer.outline(), tracer.triangles()};
    int sides = 0;
    for (const std::vector<int>& walk : region.walks) {
      if (walk.size() > 1) sides += static_cast<int>(walk.size());
      charge_.add(bytes_a_walk + walk.size() * (sizeof(Corner) + 2 * sizeof(int)));
    }
    // Every side of a triangle is a side of the region, or lies inside it and is shared.
    region.lines_left = (3 * region.triangles - sides) / 2 + static_cast<int>(region.open_sides.size());
    const std::vector<int>& outer = region.walks.front();
    for (int place = 0; !region.enclosed() && region.open_place < 0; ++place) {
      if (open(outer[place], outer[(place + 1) % outer.size()])) region.open_place = place;
    }
    charge_.add(2 * sizeof(region));
    allowance.tick(region.triangles);
    tally_ += region.tally();
    regions_.push_back(std::move(region));
  }
}

void Drawing::list_corners() {
  first_corner_.assign(piece_.size() + 1, 0);
  for (const CountedRegion& region : regions_) {
    for (const std::vector<int>& walk : region.walks) {
      for (const int point : walk) ++first_corner_[point];
    }
  }
  std::partial_sum(first_corner_.begin(), first_corner_.end(), first_corner_.begin());
  corners_.resize(first_corner_.back());
  for (int region = 0; region < regions_.size(); ++region) {
    for (int walk = 0; walk < regions_[region].walks.size(); ++walk) {
      const std::vector<int>& ring = regions_[region].walks[walk];
      const int size = static_cast<int>(ring.size());
      for (int place = 0; place < size; ++place) {
        const int before = ring[(place + size - 1) % size], after = ring[(place + 1) % size];
        corners_[--first_corner_[ring[place]]] = {before, ring[place], after, region, walk, place};
      }
    }
  }
}

Player Drawing::last_player() const { return last_to_move() ? position_.to_move() : opponent_of(position_.to_move()); }

Bounds Drawing::margin_of(Range gain) const {
  const int lead = position_.score()[0] - position_.score()[1];
  if (last_player() == Player::first) return {lead + gain.low, lead + gain.high};
  return {lead - gain.high, lead - gain.low};
}

Range Drawing::gain_of(Bounds margin) const {
  const int lead = position_.score()[0] - position_.score()[1];
  if (last_player() == Player::first) return {margin.low - lead, margin.high - lead};
  return {lead - margin.high, lead - margin.low};
}

Bounds Drawing::bound() const {
  if (regions_.empty()) return margin_of({0, 0});
  const int centre = tally_.centre(last_to_move());
  return margin_of({centre - tally_.joins, centre + tally_.joins});
}

bool Drawing::faces(const Corner& corner, int other) const {
  if (corner.before == corner.after) return other != corner.after;
  if (other == corner.after) return open(corner.point, other);
  if (other == corner.before) return open(other, corner.point);
  const geometry::PointSet& points = position_.geometry();
  const bool past_first_side = points.orientation(corner.point, corner.after, other) > 0;
  const bool short_of_last_side = points.orientation(corner.point, corner.before, other) < 0;
  const bool reflex = points.orientation(corner.before, corner.point, corner.after) < 0;
  return reflex ? past_first_side || short_of_last_side : past_first_side && short_of_last_side;
}

const Drawing::Corner& Drawing::corner_of(int from, int to, Allowance& allowance) const {
  int index = first_corner_[from];
  while (index + 1 < first_corner_[from + 1] && !faces(corners_[index], to)) ++index;
  allowance.tick(index - first_corner_[from] + 1);
  assert(corners_[index].point == from && faces(corners_[index], to));
  return corners_[index];
}

Drawing::Effect Drawing::effect_of(Line line, Allowance& allowance) const {
  Effect effect{0, tally_};
  if (joins(line)) {
    --effect.tally.joins;
    return effect;
  }
  const Corner &one = corner_of(line.a, line.b, allowance), &other = corner_of(line.b, line.a, allowance);
  const CountedRegion& region = regions_[one.region];
  assert(region.holes() == 0);
  effect.tally.enclosed -= region.tally().enclosed;
  effect.tally.boxes -= region.tally().boxes;
  // The line closes a loop, so all undrawn sides lie in one of the two parts.
  const int size = static_cast<int>(region.walks.front().size());
  for (const auto& [from, to] : {std::pair(one.place, other.place), std::pair(other.place, one.place)}) {
    const int sides = (to - from + size) % size, triangles = sides - 1;
    if (!region.enclosed() && (region.open_place - from + size) % size < sides) continue;
    if (triangles == 1) ++effect.scored;
    if (triangles > 1) effect.tally += Pieces::of_region(0, 0, triangles - 1);
  }
  return effect;
}

}  // namespace pencil::triangles
