#pragma once

#include <climits>
#include <cstdint>
#include <vector>

#include "triangles/faces/mask.hpp"
#include "triangles/faces/outcome.hpp"
#include "triangles/rules/regions.hpp"

namespace pencil::triangles {

/// The points of one region, numbered from left to right, with their geometry as bitboards.
///
///       0      2            bit               4 3 2 1 0
///          1-------3        pair(1, 3).left   0 0 1 0 1
///                     4     pair(1, 3).above  0 0 1 0 0
template <class Mask>
struct Sheet {
  struct Pair {
    Mask left = 0;   ///< The points strictly left of the line from the one to the other.
    Mask above = 0;  ///< The points straight above the segment.
    Key side = 0;    ///< For a point with itself: as a lone point.
  };
  Charge charge;
  std::vector<int> points;      ///< Their numbers in the position.
  std::vector<Pair> pairs;      ///< Only for a region with holes.
  std::vector<Mask> apexes;     ///< With the pairs: for each, the points that it makes an empty triangle with.
  std::vector<Mask> crossings;  ///< With the pairs, if masks are narrow: find_crossing() for every line and point.
  int form_lines = INT_MAX;   ///< The parts of a placed face get a canonical form only with at most so many lines left.
  bool dotted_forms = false;  ///< Whether a ring round one lone point gets one.
  bool free_forms = true;     ///< Whether a ring with at most one open side does.
  bool has_row = false;       ///< Three of its points are in a row.

  const Pair& pair(int from, int to) const { return pairs[from * points.size() + to]; }
  const Mask& apexes_of(int one, int other) const { return apexes[one * points.size() + other]; }

  /// The far ends of the lines from the point that cross the line from a to b.
  Mask find_crossing(int a, int b, int point) const {
    if (!has(pair(a, b).left, point)) std::swap(a, b);
    return has(pair(a, b).left, point) ? pair(b, a).left & pair(point, a).left & pair(b, point).left : Mask(0);
  }

  /// That, for one line and any point.
  class Crossing {
   public:
    Crossing() = default;
    Crossing(const Sheet& sheet, int a, int b) : sheet_(&sheet), a_(a), b_(b) {
      if constexpr (!is_wide<Mask>) row_ = &sheet.crossings[(a * sheet.points.size() + b) * sheet.points.size()];
    }
    Mask from(int point) const { return is_wide<Mask> ? sheet_->find_crossing(a_, b_, point) : row_[point]; }

   private:
    const Sheet* sheet_;
    const Mask* row_;
    int a_, b_;
  };
  Crossing crossing(int a, int b) const { return {*this, a, b}; }
};

/// A corner of a ring, anticlockwise. Only what it sees matters, not where it is.
///
///     bit      k−1       k−2 … 2                        1        0
///     ahead  |  1  | it sees the corner so many ahead |  1  | the next side is open |
///
/// The ring has k corners, and bits 1 and k−1 are this one's neighbours. `behind` is the same, going clockwise.
template <class Mask>
struct RingCorner {
  Mask ahead, behind;
  std::int16_t point;
};

/// A corner of a placed face. The corners of one walk are adjacent, and the outer walk comes first.
template <class Mask>
struct WalkCorner {
  Mask sees;  ///< The points that a chord from this corner can reach.
  std::int16_t point;
  std::int16_t first, last;  ///< Of its walk.
  bool open;                 ///< The side to the next corner.
};

/// Running totals over a placed face's sides, from which those of any run of them follow by subtraction.
template <class Mask>
struct Tally {
  Key key = 0;
  Mask above = 0;  ///< The points above an odd number of the sides.
  int open_sides = 0;
};

/// An unfinished face. Equal keys mean equal games: see docs/search.md.
template <class Mask>
struct Face {
  Profile profile;
  const Sheet<Mask>* sheet = nullptr;
  std::vector<RingCorner<Mask>> ring;   ///< Unless it is placed.
  std::vector<WalkCorner<Mask>> walks;  ///< If it is, with the rest.
  std::vector<Tally<Mask>> before;      ///< Each corner, and the end.
  int dots = 0;                         ///< Holes that are lone points.
  Mask points = 0;
  Mask hole_points = 0;      ///< The first of each hole.
  Mask ear_tips = 0;         ///< Corners.
  std::vector<Mask> pieces;  ///< For each corner, the places that drawn lines join it to.

  /// Of every legal line.
  std::vector<Outcome> outcomes(Allowance& allowance) const;
  /// Appends those of the corner's open side and of its chords to later corners, if they end at one of these places.
  /// Placed parts lack their chords and ears.
  void outcomes_from(int corner, const Mask& ends, FormMemo& memo, Scratch<Outcome>& out) const;
  /// Counts their ears and estimates their chords. Returns how many chords of the larger part join no two pieces.
  int measure(Outcome& outcome) const;
  int corners() const { return static_cast<int>(profile.placed ? walks.size() : ring.size()); }
  int next(int corner) const {
    if (!profile.placed) return corner + 1 == corners() ? 0 : corner + 1;
    return corner == walks[corner].last ? walks[corner].first : corner + 1;
  }
  int previous(int corner) const {
    if (!profile.placed) return (corner == 0 ? corners() : corner) - 1;
    return corner == walks[corner].first ? walks[corner].last : corner - 1;
  }
  /// Whether the side to the next corner is open.
  bool open(int corner) const { return profile.placed ? walks[corner].open : has(ring[corner].ahead, 0); }
  /// A corner's bit in a mask of places: its point in a placed face, and itself in a ring.
  int place(int corner) const { return profile.placed ? walks[corner].point : corner; }
  /// The lines from this many corners include one of each kind.
  int distinct_corners() const;
  /// Makes `part` the face that outcome.parts[index] describes, reusing its memory.
  void build(const Outcome& outcome, int index, Face& part) const;
  /// The number of a corner's point on the sheet, and in the position.
  int sheet_point(int corner) const { return profile.placed ? walks[corner].point : ring[corner].point; }
  int point(int corner) const { return sheet->points[sheet_point(corner)]; }
  /// The points of the sheet that the corner's chords end at.
  Mask points_seen(int corner) const;
  Line line(const Outcome& outcome) const { return {point(outcome.from), point(outcome.to)}; }
  Region outline() const;
  std::size_t bytes() const {
    return sizeof(Face) + ring.capacity() * sizeof(ring[0]) + walks.capacity() * sizeof(walks[0]) +
           before.capacity() * sizeof(before[0]) + pieces.capacity() * sizeof(Mask);
  }
};

}  // namespace pencil::triangles
