#pragma once

#include <string>
#include <vector>

#include "check/triangles/face.hpp"

namespace pencil::check {

/// The position that a claim is about, worked out from its points and lines in O(n log n) time.
class Drawing {
 public:
  /// Rejects an illegal line. `added` lists lines that are drawn after the game's moves.
  Drawing(const Value& game, ProofStream& proof, const Value& added = Value::array());
  Drawing(const Drawing&) = delete;
  Drawing& operator=(const Drawing&) = delete;

  const Plane& plane() const { return plane_; }
  /// The unfinished ones.
  const std::vector<Face>& faces() const { return faces_; }
  /// The unfinished face left of the way from a to b.
  const Face& face_left_of(int a, int b) const;
  /// Whether no line is drawn.
  bool empty() const { return gains_.empty(); }

  bool moves_again(int triangles) const { return move_again_ && triangles > 0; }
  /// 1 if the first player is to move, else −1.
  int mover() const { return mover_; }
  /// The first player's score minus the second's.
  int lead() const { return lead_; }
  /// How many triangles the added lines complete.
  int added_triangles() const { return added_triangles_; }

 private:
  void draw(const std::vector<const Value*>& lines);

  Plane plane_;
  std::vector<Face> faces_;
  std::vector<std::vector<std::size_t>> faces_at_;  ///< For each point, the faces that it is on.
  std::vector<int> gains_;                          ///< The triangles that each line completes.
  bool move_again_ = false;
  int mover_ = 1, lead_ = 0, added_triangles_ = 0;
};

/// The points, lines and moves of a game that has been replayed, in words. Labels are left out, as nothing checks them.
std::string describe_drawing(const Value& game);

}  // namespace pencil::check
