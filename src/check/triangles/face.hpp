#pragma once

#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "check/triangles/plane.hpp"

namespace pencil::check {

/// A piece of the hull, bounded by drawn lines and hull sides. These are all the rules of the game.
class Face {
 public:
  /// The whole hull with nothing drawn.
  explicit Face(const Plane& plane);

  /// Whether the line is a legal move in this face.
  bool allows(int a, int b) const;
  /// Draws a line that it allows. This face becomes one piece; the other is returned, if there is one.
  std::optional<Face> draw(int a, int b);

  /// A finished face is an empty triangle with its sides drawn.
  bool finished() const { return walks_.size() == 1 && walks_[0].size() == 3 && open_.empty(); }
  /// How many triangles it will end up as.
  int triangles() const;
  /// How many more lines it takes.
  int lines() const;
  std::vector<int> points() const;
  /// Whether it lies left of a side from a to b.
  bool has_side(int a, int b) const;
  /// Faces with the same form play the same game.
  std::string form() const;

 private:
  /// Goes round a boundary with the face on its left, and may meet a point several times. A lone point is a walk.
  using Walk = std::vector<int>;

  struct Corner {
    std::size_t walk, place;
  };

  Face(const Plane& plane, Walk outer) : plane_(&plane), walks_{std::move(outer)} {}

  bool is_open(int a, int b) const { return open_.contains(std::minmax(a, b)); }
  bool looks_at(const Walk& walk, std::size_t place, int point) const;
  std::optional<Corner> corner_towards(int from, int to) const;
  bool clear_between(int a, int b) const;
  bool goes_round_a_face(const Walk& walk) const;
  bool encloses(const Walk& walk, int point) const;
  void join(Corner one, Corner other);
  Face split(Corner one, Corner other);

  const Plane* plane_;
  std::vector<Walk> walks_;             ///< The outer one, then one for each hole.
  std::set<std::pair<int, int>> open_;  ///< Hull sides not drawn yet.
};

}  // namespace pencil::check
