#include "check/triangles/face.hpp"

#include <fmt/compile.h>

#include <algorithm>
#include <string_view>

namespace pencil::check {
namespace {

int after(const std::vector<int>& walk, std::size_t place) { return walk[place + 1 == walk.size() ? 0 : place + 1]; }
int before(const std::vector<int>& walk, std::size_t place) { return walk[(place == 0 ? walk.size() : place) - 1]; }

/// The points of a walk from one place onward.
std::vector<int> stretch(const std::vector<int>& walk, std::size_t place, std::size_t count) {
  std::vector<int> points(count);
  for (std::size_t step = 0; step < count; ++step) points[step] = walk[(place + step) % walk.size()];
  return points;
}

}  // namespace

int Face::triangles() const {
  int sides = 0;
  for (const Walk& walk : walks_) sides += walk.size() > 1 ? static_cast<int>(walk.size()) : 0;
  return sides + 2 * static_cast<int>(walks_.size() - 1) - 2;  // Euler's formula
}

int Face::lines() const { return triangles() + static_cast<int>(walks_.size() + open_.size()) - 2; }

std::vector<int> Face::points() const {
  std::vector<int> all;
  for (const Walk& walk : walks_) all.insert(all.end(), walk.begin(), walk.end());
  std::sort(all.begin(), all.end());
  all.erase(std::unique(all.begin(), all.end()), all.end());
  return all;
}

std::vector<int> Face::lone_points() const {
  std::vector<int> lone;
  for (const Walk& walk : walks_) {
    if (walk.size() == 1) lone.push_back(walk[0]);
  }
  return lone;
}

bool Face::has_side(int a, int b) const {
  for (const Walk& walk : walks_) {
    for (std::size_t place = 0; place < walk.size(); ++place) {
      if (walk[place] == a && after(walk, place) == b && a != b) return true;
    }
  }
  return false;
}

/// Whether the way to the point starts strictly between the corner's two sides.
bool Face::looks_at(const Walk& walk, std::size_t place, int point) const {
  const int from = before(walk, place), here = walk[place], to = after(walk, place);
  if (point == from || point == here || point == to) return false;
  if (from == to) return true;
  const bool left_of_inward = plane_->turn(from, here, point) > 0, left_of_onward = plane_->turn(here, to, point) > 0;
  return plane_->turn(from, here, to) > 0 ? left_of_inward && left_of_onward : left_of_inward || left_of_onward;
}

std::optional<Face::Corner> Face::corner_towards(int from, int to) const {
  for (std::size_t walk = 0; walk < walks_.size(); ++walk) {
    plane_->work(walks_[walk].size());
    for (std::size_t place = 0; place < walks_[walk].size(); ++place) {
      if (walks_[walk][place] == from && looks_at(walks_[walk], place, to)) return Corner{walk, place};
    }
  }
  return {};
}

bool Face::clear_between(int a, int b) const {
  for (const Walk& walk : walks_) {
    plane_->work(walk.size());
    for (std::size_t place = 0; place < walk.size(); ++place) {
      if (plane_->touches(a, b, walk[place]) || plane_->cross(a, b, walk[place], after(walk, place))) return false;
    }
  }
  return true;
}

/// An outer walk turns left whenever it is at its leftmost point. The walk round a hole does not.
bool Face::goes_round_a_face(const Walk& walk) const {
  const int leftmost = *std::min_element(walk.begin(), walk.end());
  for (std::size_t place = 0; place < walk.size(); ++place) {
    if (walk[place] == leftmost && plane_->turn(before(walk, place), leftmost, after(walk, place)) <= 0) return false;
  }
  return true;
}

/// For a point that is not on the walk: whether an odd number of its sides pass below.
bool Face::encloses(const Walk& walk, int point) const {
  plane_->work(walk.size());
  bool inside = false;
  for (std::size_t place = 0; place < walk.size(); ++place) {
    const auto [left, right] = std::minmax({walk[place], after(walk, place)});
    inside ^= left < point && point < right && plane_->turn(left, right, point) > 0;
  }
  return inside;
}

bool Face::allows(int a, int b) const {
  return is_open(a, b) || (corner_towards(a, b) && corner_towards(b, a) && clear_between(a, b));
}

std::vector<Ends> Face::legal_lines() const {
  const std::vector<int> all = points();
  std::vector<Ends> legal;
  for (const int a : all) {
    for (const int b : all) {
      if (a < b && allows(a, b)) legal.emplace_back(a, b);
    }
  }
  return legal;
}

Face::Outcome Face::after_line(int a, int b) const {
  Outcome outcome;
  outcome.faces.reserve(2);
  if (std::optional<Face> other = outcome.faces.emplace_back(*this).draw(a, b)) {
    outcome.faces.push_back(std::move(*other));
  }
  outcome.gain = static_cast<int>(std::erase_if(outcome.faces, [](const Face& piece) { return piece.finished(); }));
  return outcome;
}

/// This face becomes one piece. The other is returned, if there is one.
std::optional<Face> Face::draw(int a, int b) {
  if (open_.erase(std::minmax(a, b)) > 0) return {};
  const Corner one = corner_towards(a, b).value(), two = corner_towards(b, a).value();
  if (one.walk == two.walk) return split(one, two);
  if (one.walk < two.walk) {
    join(one, two);
  } else {
    join(two, one);
  }
  return {};
}

/// Go round the one walk, along the line, round the other and back.
void Face::join(Corner one, Corner other) {
  const auto round = [&](Corner corner) {
    const Walk& walk = walks_[corner.walk];
    return stretch(walk, corner.place, walk.size() > 1 ? walk.size() + 1 : 1);
  };
  Walk joined = round(one);
  for (const int point : round(other)) joined.push_back(point);
  walks_[one.walk] = std::move(joined);
  walks_[other.walk].swap(walks_.back());
  walks_.pop_back();
}

/// The line cuts a walk into two. One of them goes round a new face, which takes the holes inside it.
Face Face::split(Corner one, Corner other) {
  Walk& kept = walks_[one.walk];
  const std::size_t steps = (other.place + kept.size() - one.place) % kept.size();
  Walk cut = stretch(kept, one.place, steps + 1);
  kept = stretch(kept, other.place, kept.size() - steps + 1);
  if (one.walk == 0 ? cut.size() > kept.size() : !goes_round_a_face(cut)) cut.swap(kept);

  Face piece(*plane_, {cut}, {});
  for (std::size_t place = 0; place < cut.size(); ++place) {
    piece.open_.insert(open_.extract(std::minmax({cut[place], after(cut, place)})));
  }
  for (std::size_t hole = walks_.size() - 1; hole > 0; --hole) {  // downward, so that none is met twice
    if (hole == one.walk || !encloses(cut, walks_[hole][0])) continue;
    walks_[hole].swap(walks_.back());
    piece.walks_.push_back(std::move(walks_.back()));
    walks_.pop_back();
  }
  return piece;
}

std::string Face::form() const { return holes() > 0 ? placed_form() : ring_form(); }

/// The very same sides and lone points.
std::string Face::placed_form() const {
  std::vector<Ends> sides;
  sides.reserve(triangles() + 2);
  for (const Walk& walk : walks_) {
    for (std::size_t place = 0; place < walk.size(); ++place) sides.emplace_back(walk[place], after(walk, place));
  }
  std::sort(sides.begin(), sides.end());
  fmt::memory_buffer text;
  for (const auto& [from, to] : sides) {
    fmt::format_to(fmt::appender(text), FMT_COMPILE("{}{}{} "), from, is_open(from, to) ? '~' : '-', to);
  }
  return fmt::to_string(text);
}

/// Without holes, lines cross exactly when their corners alternate, so only which corners can be joined matters.
std::string Face::ring_form() const {
  const Walk& ring = walks_[0];
  const std::size_t size = ring.size();
  bool convex = true;
  for (std::size_t c = 0; c < size; ++c) convex &= plane_->turn(before(ring, c), ring[c], after(ring, c)) > 0;
  const auto has_chord = [&](std::size_t c, std::size_t d) {
    return convex || (looks_at(ring, c, ring[d]) && looks_at(ring, d, ring[c]) && clear_between(ring[c], ring[d]));
  };
  std::string joins(size * size, '.');
  for (std::size_t c = 0; c < size; ++c) {
    for (std::size_t d = c + 1; d < size; ++d) {
      const bool side = d == c + 1 || d - c == size - 1;
      const bool legal = side ? is_open(ring[c], ring[d]) : has_chord(c, d);
      joins[c * size + d] = joins[d * size + c] = legal ? 'x' : '.';
    }
  }
  // Each corner's row starts at the corner itself. Take the least text over every first corner, both ways round.
  std::string least = "~";
  for (const bool mirrored : {false, true}) {
    std::string rows;
    for (std::size_t c = 0; c < size; ++c) {
      rows.append(joins, c * size + c, size - c).append(joins, c * size, c);
    }
    rows += rows;
    for (std::size_t first = 0; first < size; ++first) {
      plane_->work(size);
      if (const auto text = std::string_view(rows).substr(first * size, size * size); text < least) least = text;
    }
    if (!mirrored) std::reverse(joins.begin(), joins.end());
  }
  return least;
}

}  // namespace pencil::check
