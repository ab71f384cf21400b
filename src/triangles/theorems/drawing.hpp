#pragma once

#include <vector>

#include "pencil/solver.hpp"
#include "triangles/rules/legal_lines.hpp"
#include "triangles/rules/regions.hpp"
#include "triangles/theorems/pieces.hpp"

namespace pencil::triangles {

/// A region, with the counts that the theorems ask for. docs/pieces.md has the terms.
struct CountedRegion : Region {
  int triangles = 0;
  int lines_left = 0;
  int open_place = -1;  ///< A place on the outer walk at which an undrawn side starts, if one does.

  int holes() const { return static_cast<int>(walks.size()) - 1; }
  bool enclosed() const { return open_sides.empty(); }
  bool box() const { return enclosed() && lines_left == 1; }
  bool pentagon() const { return enclosed() && lines_left == 2; }
  /// No line in it joins two pieces: it has no hole, and at most one undrawn side.
  bool free() const { return tally().joins == 0; }
  Pieces tally() const { return Pieces::of_region(holes(), static_cast<int>(open_sides.size()), lines_left); }
  /// Those on its boundary and inside it, in increasing order.
  std::vector<int> points() const;
};

/// The pieces and regions of a position, found in near-linear time. The position must outlive this.
class Drawing {
 public:
  /// Where the boundary of a region passes through a point. The region lies on the left, from `before` to `after`.
  /// At a lone point, all three are the same.
  struct Corner {
    int before, point, after;
    int region, walk, place;  ///< The point is regions()[region].walks[walk][place].
  };

  /// What a line scores, and the tally after it.
  struct Effect {
    int scored;
    Pieces tally;
  };

  Drawing(const Position& position, Allowance& allowance) : Drawing(position, LegalLines(position), allowance) {}
  /// Shares the triangulation of the position's legal lines.
  Drawing(const Position& position, LegalLines legal, Allowance& allowance);

  const Position& position() const { return position_; }
  const LegalLines& legal() const { return legal_; }
  const geometry::Triangulation& mesh() const { return legal_.mesh(); }
  /// None if the game is over, or all points are in a row.
  const std::vector<CountedRegion>& regions() const { return regions_; }

  int pieces() const { return pieces_; }
  /// Pieces are numbered from 0, in the order of their lowest points.
  int piece_of(int point) const { return piece_[point]; }
  bool joins(Line line) const { return piece_[line.a] != piece_[line.b]; }
  /// The sum over all regions.
  const Pieces& tally() const { return tally_; }

  /// Under the standard rules, whether L is to move, and who L is: the player who draws the last line.
  bool last_to_move() const { return position_.lines_left() % 2 == 1; }
  Player last_player() const;
  /// The final margins if L's net gain from here on lies in this range, and the other way round.
  Bounds margin_of(Range gain) const;
  Range gain_of(Bounds margin) const;
  /// The bound by pieces on the final margin, under the standard rules.
  Bounds bound() const;

  /// Whether the side of a walk from one point to the next is undrawn.
  bool open(int from, int to) const { return open_to_[from] == to; }
  /// Whether a line from the corner's point to `other` would start within its angle, or along an undrawn side.
  bool faces(const Corner& corner, int other) const;
  /// The corner from which a legal line leaves a point. It takes a step for each line that is drawn there.
  const Corner& corner_of(int from, int to, Allowance& allowance) const;
  const CountedRegion& region_of(Line legal, Allowance& allowance) const {
    return regions_[corner_of(legal.a, legal.b, allowance).region];
  }
  /// Of a legal line that joins two pieces, or lies in a region without holes.
  Effect effect_of(Line line, Allowance& allowance) const;
  /// Of all regions, in the order of their points.
  const std::vector<Corner>& corners() const { return corners_; }

 private:
  void number_pieces();
  void trace_regions(Allowance& allowance);
  void list_corners();

  const Position& position_;
  Charge charge_;
  LegalLines legal_;
  std::vector<CountedRegion> regions_;
  Pieces tally_;
  int pieces_ = 0;
  std::vector<int> piece_, open_to_;
  std::vector<Corner> corners_;
  std::vector<int> first_corner_;  ///< Of each point.
};

}  // namespace pencil::triangles
