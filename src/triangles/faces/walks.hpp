#pragma once

#include <algorithm>
#include <utility>

#include "triangles/faces/face.hpp"

/// Placed faces: those that keep their geometry, as walks round their boundary and their holes.
namespace pencil::triangles::walks {

template <class Corners>
int next(const Corners& corners, int at) {
  return at == corners[at].last ? corners[at].first : at + 1;
}

template <class Corners>
int previous(const Corners& corners, int at) {
  return at == corners[at].first ? corners[at].last : at - 1;
}

/// What an open side adds to a face's key, given what a drawn one would.
constexpr Key opened(Key side) { return 3 * side; }

/// The sums that identify a placed face.
struct Extent {
  Key key = 0;  ///< Of its sides and lone points.
  int sides = 0, holes = 0, open_sides = 0;
  int dots = 0;  ///< Holes that are lone points.

  int lines() const { return sides + 3 * holes - 3 + open_sides; }

  void describe(Profile& profile, bool has_row) const {
    profile.key = key;
    profile.placed = true;
    profile.lines = lines();
    profile.triangles = sides + 2 * holes - 2;
    profile.holes = holes;
    profile.open_sides = open_sides;
    profile.dots = has_row ? 0 : dots;
  }
};

/// Whether the corners from `from` to `to` of one walk, closed by a chord, go round a face rather than a hole:
/// then none of them opens to the left.
template <class Mask>
bool goes_round_a_face(const Face<Mask>& face, int from, int to) {
  const auto& corners = face.walks;
  if (corners[from].first == 0) return true;
  int leftmost = corners[from].point;
  for (int at = from; at <= to; ++at) leftmost = std::min<int>(leftmost, corners[at].point);
  for (int at = from; at <= to; ++at) {
    if (corners[at].point != leftmost) continue;
    const int onward = corners[at == to ? from : at + 1].point, back = corners[at == from ? to : at - 1].point;
    if (!has(face.sheet->pair(leftmost, onward).left, back)) return false;
  }
  return true;
}

/// The first points of the other holes that such a loop encloses.
template <class Mask>
Mask enclosed_by(const Face<Mask>& face, int from, int to) {
  const auto& corners = face.walks;
  const Mask& chord = face.sheet->pair(corners[from].point, corners[to].point).above;
  const Mask others = face.hole_points & ~bit<Mask>(corners[corners[from].first].point);
  return (face.before[from].above ^ face.before[to].above ^ chord) & others;
}

/// Whether a chord from the corner to `end` would score, if the sides by way of `tip` are drawn.
template <class Mask>
bool is_ear(const Face<Mask>& face, const WalkCorner<Mask>& corner, int tip, int end) {
  if (!has(corner.sees, end)) return false;
  const Sheet<Mask>& sheet = *face.sheet;
  const Mask& left = sheet.pair(corner.point, tip).left;
  return has(left, end) && !(face.points & left & sheet.pair(tip, end).left & sheet.pair(end, corner.point).left);
}

}  // namespace pencil::triangles::walks
