#include "check/triangles/sweep.hpp"

#include <iterator>
#include <set>
#include <string>

// The points are visited from left to right, keeping the lines that span the current place in order from the bottom.
// The leftmost crossing is between two lines that are neighbours in that order before the sweep passes it
// (Shamos and Hoey, 1976), so only neighbours are compared.
namespace pencil::check {
namespace {

/// For lines, and a point, that the sweep meets at the same time.
struct Lower {
  using is_transparent = void;
  const Plane* plane;

  bool operator()(const Segment* s, const Segment* t) const {
    if (s->left > t->left) return plane->turn(t->left, t->right, s->left) < 0;
    return plane->turn(s->left, s->right, s->left == t->left ? t->right : t->left) > 0;
  }
  bool operator()(const Segment* s, int point) const { return plane->turn(s->left, s->right, point) > 0; }
  bool operator()(int point, const Segment* s) const { return plane->turn(s->left, s->right, point) < 0; }
};

/// A side of the hull crosses nothing and passes through no point, so only drawn lines are named.
std::string text_of(const Segment* line) { return line->text->get<std::string>(); }

[[noreturn]] void reject_line(const Segment* line, const std::string& why) {
  throw Rejected("the line " + text_of(line) + " is illegal: it " + why);
}

class Sweep {
 public:
  explicit Sweep(const Plane& plane) : plane_(plane), spanning_(Lower{&plane}) {}

  /// Returns the line below the point, if there is one.
  const Segment* visit(int point, const std::vector<const Segment*>& starting) {
    auto above = spanning_.lower_bound(point);
    const auto below = above == spanning_.begin() ? spanning_.end() : std::prev(above);
    for (; above != spanning_.end() && !Lower{&plane_}(point, *above); above = spanning_.erase(above)) {
      if ((*above)->right != point) reject_line(*above, "passes through a point");
    }
    for (const Segment* line : starting) {
      plane_.work(1);
      const Segment* other = *spanning_.insert(line).first;
      if (other == line) continue;
      if (other->right == line->right) reject_line(line, "is drawn twice");
      reject_line(line->right > other->right ? line : other, "passes through a point");
    }
    if (above != spanning_.begin()) compare_with_next(std::prev(above));
    if (below == spanning_.end()) return nullptr;
    compare_with_next(below);
    return *below;
  }

 private:
  using Lines = std::set<const Segment*, Lower>;

  void compare_with_next(Lines::iterator line) const {
    const auto next = std::next(line);
    if (next != spanning_.end() && plane_.cross((*line)->left, (*line)->right, (*next)->left, (*next)->right)) {
      reject_line(*line, "crosses " + text_of(*next));
    }
  }

  const Plane& plane_;
  Lines spanning_;
};

}  // namespace

std::vector<int> segments_below(const Plane& plane, const std::vector<Segment>& segments) {
  std::vector<std::vector<const Segment*>> starting(plane.size());
  for (const Segment& line : segments) {
    plane.work(1);
    if (line.left == line.right) reject_line(&line, "joins a point to itself");
    starting[line.left].push_back(&line);
  }
  Sweep sweep(plane);
  std::vector<int> below(plane.size(), -1);
  for (int point = 0; point < plane.size(); ++point) {
    plane.work(16);
    if (const Segment* line = sweep.visit(point, starting[point]))
      below[point] = static_cast<int>(line - segments.data());
  }
  return below;
}

}  // namespace pencil::check
