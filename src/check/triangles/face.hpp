#pragma once

#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "check/triangles/plane.hpp"

namespace pencil::check {

/// The two points of a line, the lower number first.
using Ends = std::pair<int, int>;

/// A piece of the hull, bounded by drawn lines and hull sides. These are all the rules of the game.
class Face {
 public:
  /// Goes round a boundary with the face on its left, and may meet a point several times. A lone point is a walk.
  using Walk = std::vector<int>;

  /// What a line scores, and the unfinished faces that it leaves.
  struct Outcome {
    int gain = 0;
    std::vector<Face> faces;
  };

  /// The outer walk, then one for each hole; and the sides that are hull sides not drawn yet.
  Face(const Plane& plane, std::vector<Walk> walks, std::set<Ends> open)
      : plane_(&plane), walks_(std::move(walks)), open_(std::move(open)) {}

  /// Whether the line is a legal move in this face.
  bool allows(int a, int b) const;
  std::vector<Ends> legal_lines() const;
  /// For a line that it allows.
  Outcome after_line(int a, int b) const;

  /// A finished face is an empty triangle with its sides drawn.
  bool finished() const { return walks_.size() == 1 && walks_[0].size() == 3 && open_.empty(); }
  /// How many triangles it will end up as.
  int triangles() const;
  /// How many more lines it takes.
  int lines() const;
  int holes() const { return static_cast<int>(walks_.size()) - 1; }
  int open_sides() const { return static_cast<int>(open_.size()); }
  const Plane& plane() const { return *plane_; }
  std::vector<int> points() const;
  std::vector<int> lone_points() const;
  /// Whether it lies left of a side from a to b.
  bool has_side(int a, int b) const;
  /// Faces with the same form play the same game.
  std::string form() const;

 private:
  struct Corner {
    std::size_t walk, place;
  };

  bool is_open(int a, int b) const { return open_.contains(std::minmax(a, b)); }
  bool looks_at(const Walk& walk, std::size_t place, int point) const;
  std::optional<Corner> corner_towards(int from, int to) const;
  bool clear_between(int a, int b) const;
  bool goes_round_a_face(const Walk& walk) const;
  bool encloses(const Walk& walk, int point) const;
  std::optional<Face> draw(int a, int b);
  void join(Corner one, Corner other);
  Face split(Corner one, Corner other);
  std::string placed_form() const;
  std::string ring_form() const;

  const Plane* plane_;
  std::vector<Walk> walks_;
  std::set<Ends> open_;
};

}  // namespace pencil::check
