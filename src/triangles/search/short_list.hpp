#pragma once

#include "triangles/faces/face.hpp"

namespace pencil::triangles {

/// Which lines of a face are worth listing. docs/pieces.md and docs/move-again.md say when each list will do.
enum class ShortList {
  all,
  no_joins,  ///< L can afford no join.
  scoring,   ///< N can afford no join and no loop; or, under move-again rules, another face has an ear.
  captures,  ///< The scoring lines, and those that spoil every ear or make it score two.
};

template <class Mask>
Mask scoring_ends(const Face<Mask>& face, int corner) {
  Mask ends = 0;
  const int ahead = face.next(corner), behind = face.previous(corner);
  if (has(face.ear_tips, ahead)) set_bit(ends, face.place(face.next(ahead)));
  if (has(face.ear_tips, behind)) set_bit(ends, face.place(face.previous(behind)));
  return ends;
}

/// A line from the tip crosses the ear's chord. One from `before` to q, or from p to `after`, makes a box.
///
///     before --- p       q --- after
///                 \     /
///                   tip
template <class Mask>
Mask ends_that_touch(const Face<Mask>& face, int corner, int tip) {
  if (corner == tip) return ~Mask(0);
  const int p = face.previous(tip), q = face.next(tip), before = face.previous(p), after = face.next(q);
  Mask ends = bit<Mask>(face.place(tip));
  set_bit(ends, face.place(q), corner == before);
  set_bit(ends, face.place(before), corner == q);
  set_bit(ends, face.place(after), corner == p);
  set_bit(ends, face.place(p), corner == after);
  return ends;
}

/// The places at which the listed lines from a corner may end.
template <class Mask>
Mask listed_ends(const Face<Mask>& face, int corner, ShortList list) {
  if (list == ShortList::all) return ~Mask(0);
  if (list == ShortList::no_joins) return face.pieces[corner];
  if (list == ShortList::scoring) return scoring_ends(face, corner);
  Mask ends = ~Mask(0);
  for (Mask tips = face.ear_tips; tips && ends;) ends &= ends_that_touch(face, corner, take_lowest(tips));
  return ends | scoring_ends(face, corner);
}

}  // namespace pencil::triangles
