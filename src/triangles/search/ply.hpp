#pragma once

#include <array>
#include <utility>
#include <vector>

#include "triangles/faces/face.hpp"
#include "triangles/search/move_order.hpp"
#include "triangles/search/sum.hpp"

namespace pencil::triangles {

/// A position one move on.
struct Child {
  static constexpr int no_item = -1;

  Sum sum;
  int item;     ///< The face played in; none for one of the extras.
  int outcome;  ///< Its place in the ply's outcomes.
  std::array<Term, 2> parts;
  Range evident;    ///< Its value by the theorems alone.
  int scored;       ///< By the move itself.
  int gain;         ///< With the constants that the move settles.
  bool same_mover;  ///< By the move-again rule.
  bool summarised;  ///< False while a part's summary is still to be computed.

  /// The target for the child's own search, and what its value is worth to the parent.
  int need(int target) const { return same_mover ? target - gain : gain - target + 1; }
  int value(int after) const { return same_mover ? gain + after : gain - after; }
};

/// The working memory of one level of the recursion.
template <class Mask>
struct Ply {
  struct Item {
    const Face<Mask>* face;
    Term term;
  };
  /// A child that the table leaves open.
  struct Candidate {
    int child;
    Range known;  ///< Its value by the theorems and the table.
    int line = MoveOrder::no_line;
    float priority = 0;
  };

  std::vector<Item> items;
  Extras extras;                        ///< Those that the player to move may use.
  const Face<Mask>* largest = nullptr;  ///< Once the moves are ranked.
  Scratch<Outcome> outcomes;
  Scratch<Child> children;
  std::vector<Candidate> order;
  int looked_up = 0;  ///< Of the children.
  std::array<Face<Mask>, 2> parts;

  int ears() const {
    int total = 0;
    for (const Item& item : items) total += item.face->profile.ears;
    return total;
  }
  std::size_t bytes() const {
    return sizeof(Ply) + items.capacity() * sizeof(Item) + outcomes.bytes() + children.bytes() +
           order.capacity() * sizeof(Candidate) + parts[0].bytes() + parts[1].bytes();
  }
};

}  // namespace pencil::triangles
