#pragma once

#include <algorithm>
#include <set>
#include <vector>

#include "triangles/faces/face.hpp"

namespace pencil::triangles {

/// The lines of a face that score, for the rule on captures in docs/move-again.md.
class Captures {
 public:
  Captures() = default;
  template <class Mask>
  Captures(const Face<Mask>& face, const std::vector<Outcome>& outcomes) {
    for (const Outcome& outcome : outcomes) {
      if (outcome.gain() > 0) lines_.push_back(face.line(outcome));
    }
    for (int corner = 0; corner < face.corners() && any(); ++corner) {
      if (!face.open(corner)) drawn_.emplace(face.point(corner), face.point(face.next(corner)));
    }
  }

  bool any() const { return !lines_.empty(); }

  /// Whether one of them leaves a line legal, and makes no triangle with it and a drawn side.
  bool dominate(Line quiet, const geometry::PointSet& points) const {
    return std::ranges::any_of(lines_, [&](Line capture) {
      for (const auto& [shared, end] : {std::pair(quiet.a, quiet.b), std::pair(quiet.b, quiet.a)}) {
        if (shared == capture.a) return !drawn_.contains({end, capture.b});
        if (shared == capture.b) return !drawn_.contains({end, capture.a});
      }
      return !points.cross(quiet, capture);
    });
  }

 private:
  std::vector<Line> lines_;
  std::set<Line> drawn_;
};

}  // namespace pencil::triangles
