#pragma once

#include "check/triangles/drawing.hpp"

/// What the manual's theorems say, and their conditions. L is the player who draws the last line.
namespace pencil::check {

/// What the bound by pieces needs to know of a position. See docs/pieces.md.
struct Pieces {
  int joins = 0;     ///< One fewer than the pieces.
  int enclosed = 0;  ///< Enclosed regions that are not boxes.
  int boxes = 0;     ///< S2 is one.
  int idle = 0;      ///< Each S0, and the pass.

  static Pieces of(const Face& face);
  Pieces& operator+=(const Pieces& other);

  /// L's net gain is within `joins` of this.
  int centre(bool l_moves) const;
  /// By how much a lone point that is paid for lowers the upper end.
  int lone_point_price() const { return idle % 2 == 0 ? 2 : 0; }
};

/// Whether the face is enclosed and holds a lone point that lies between no two others of its points.
bool has_paid_point(const Face& face);

/// Whether the face has no hole and at most one undrawn side.
bool is_free(const Face& face);
/// Under move-again rules, the triangles that it costs to hand the move over in a free face: 2, 4, or 0 if it cannot.
int hand_over_cost(const Face& face);
/// The outcomes of those of its legal lines that score.
std::vector<Face::Outcome> captures_among(const std::vector<Ends>& lines, const Face& face);
/// Whether the line is still legal after a capture with this outcome, and scores nothing then.
bool stays_quiet(Ends line, const Face::Outcome& capture);

/// The margin of an empty board in convex position. Rejects any other drawing.
int convex_margin(const Drawing& drawing);
/// What L gains at least from an empty board with inner points, no three in a row. Rejects any other drawing.
int large_hull_gain(const Drawing& drawing);

}  // namespace pencil::check
