#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <climits>

#include "triangles/faces/outcome.hpp"
#include "triangles/theorems/pieces.hpp"

/// How faces add up. The terms and the proofs are in docs/search.md.
namespace pencil::triangles {

/// A switch is a face with one line left, worth 0, 1 or 2. Two equal ones cancel, so a set of them is three bits:
///
///     bit    2    1    0
///         | S₂ | S₁ | S₀ |
using Switches = unsigned;
constexpr std::uint8_t s0 = 1, s1 = 2, s2 = 4;

/// What the player to move gains from switches alone, each player taking the largest, for each set of them.
constexpr std::array<int, 8> switch_value{0, 0, 1, 1, 2, 2, 1, 1};
constexpr std::array<int, 8> switch_triangles{0, 0, 1, 1, 2, 2, 3, 3};

/// What bounds on a position say of the same faces with the `changed` switches added or taken away.
constexpr Range across_switches(Range range, Switches changed) {
  const int step = switch_value[changed];
  if (std::popcount(changed) % 2 == 0) return {range.low - step, range.high + step};
  return {step - range.high, INT_MAX};
}

/// Beside any other faces, a face is worth its switches plus a constant between these bounds,
/// counted for the player who draws the last line.
struct Summary {
  std::int16_t low = 0, high = 0;
  std::uint8_t switches = 0;
};

/// A floor is the lower end of a summary. One rung higher is 1 more, with these switches added or taken away.
constexpr std::uint8_t next_rung = s0 | s1;

/// What a position holds beside its faces.
struct Extras {
  std::uint8_t switches = 0;
  bool pass = false;           ///< For the player who moves last.
  std::uint8_t hand_over = 0;  ///< Under move-again rules, what it costs to hand the move over: 2, 4, or 0 for no way.

  int moves() const { return std::popcount(switches) + pass; }
};

/// Small faces recur so often that they are summarised even when they are the largest.
inline bool is_common(const Profile& face) { return face.lines <= (face.holes == 0 ? 8 : 7); }

inline Pieces pieces_of(const Profile& face) { return Pieces::of_region(face.holes, face.open_sides, face.lines); }

/// No line in it joins two pieces.
inline bool is_free(const Profile& face) { return face.holes == 0 && face.open_sides <= 1; }

/// Under move-again rules: what it costs to hand the move over in a free ring, or 0 if it cannot be done.
inline std::uint8_t hand_over_of(const Profile& face) {
  if (face.open_sides == 1) return face.triangles >= 2 ? 2 : 0;
  const bool leaves_two_boxes = face.triangles == 4 && face.chords > face.ears;
  return face.triangles >= 5 || leaves_two_boxes ? 4 : 0;
}

/// Of two ways to hand over.
constexpr std::uint8_t cheaper(std::uint8_t one, std::uint8_t other) {
  return one == 0 || other == 0 ? one | other : std::min(one, other);
}

/// What bounds on some faces with one hand-over say of them with another.
constexpr Range across_hand_overs(Range range, std::uint8_t known, std::uint8_t wanted) {
  Range bound = cheaper(known, wanted) == wanted ? Range{range.low, INT_MAX} : Range{INT_MIN, range.high};
  if (known == 0 || wanted == 0) bound.low = std::max(bound.low, -2 * (known | wanted) - range.high);
  return bound;
}

/// A face as a term of a sum.
struct Term {
  enum Kind : std::uint8_t {
    whole,    ///< Searched as it is.
    loose,    ///< Searched only if its summary leaves the question open.
    settled,  ///< Replaced by its exact summary.
    banked,   ///< A free region under move-again rules: its triangles go to the player to move.
  };
  Kind kind = whole;
  Summary summary;
  std::uint8_t hand_over = 0;

  static Term of(Summary summary) { return {summary.low == summary.high ? settled : loose, summary}; }
  /// Whether the face is still in the position.
  bool stays() const { return kind == whole || kind == loose; }
};

/// A position as far as its value goes. Terms are added and taken away in constant time.
struct Sum {
  struct Faces {
    Key key = 0;
    int triangles = 0;
    Pieces pieces;
  };
  Faces whole, loose;
  int constant = 0;                   ///< From settled faces.
  int loose_low = 0, loose_high = 0;  ///< From the summaries of loose faces.
  int banked = 0;                     ///< From free regions.
  int lone_points = 0;                ///< In whole faces that are enclosed.
  std::uint8_t switches = 0, loose_switches = 0, hand_over = 0;
  bool last = false;  ///< The player to move draws the last line.
  bool pass = false;  ///< That player has one pass to play.

  /// Before any faces join it.
  static Sum of(Extras extras) {
    return {.switches = extras.switches,
            .hand_over = extras.hand_over,
            .last = extras.moves() % 2 == 1,
            .pass = extras.pass};
  }

  /// Adds a face whose lines `last` does not count yet.
  void join(const Profile& face, Term term = {}) {
    add(face, term);
    last ^= face.lines % 2;
  }

  /// `sign` is 1 to add the term and −1 to take it away. A banked one cannot be taken away.
  [[gnu::always_inline]] void add(const Profile& face, Term term, int sign = 1) {
    if (term.kind == Term::settled) {
      constant += sign * term.summary.low;
      switches ^= term.summary.switches;
      return;
    }
    if (term.kind == Term::banked) {
      assert(sign == 1);
      banked += face.triangles;
      hand_over = cheaper(hand_over, term.hand_over);
      return;
    }
    Faces& faces = term.kind == Term::whole ? whole : loose;
    faces.key += sign > 0 ? face.key : -face.key;
    faces.triangles += sign * face.triangles;
    faces.pieces.add(pieces_of(face), sign);
    if (term.kind == Term::whole && face.open_sides == 0) lone_points += sign * face.dots;
    loose_low += sign * term.summary.low;
    loose_high += sign * term.summary.high;
    loose_switches ^= term.summary.switches;
  }

  /// With the loose faces replaced by their switches. The value then lies within slack() of that sum's.
  Sum relaxed() const {
    return {.whole = whole,
            .lone_points = lone_points,
            .switches = static_cast<std::uint8_t>(switches ^ loose_switches),
            .last = last,
            .pass = pass};
  }
  Range slack() const { return last ? Range{loose_low, loose_high} : Range{-loose_high, -loose_low}; }

  /// Takes the constant out, as the player to move counts it. Keys and values leave it out.
  int take_constant() {
    const int value = banked + (last ? constant : -constant);
    constant = banked = 0;
    return value;
  }

  /// Under the standard rules, and without the constant. S₂ is a box.
  Range by_pieces() const {
    Pieces all = whole.pieces;
    all += loose.pieces;
    all.boxes += (switches & s2) != 0;
    all.enclosed -= one_blank();
    return all.bound(last);
  }
  /// The same, if N can be made to join two pieces or close a loop.
  Range with_forced_join() const {
    const Range range = by_pieces();
    return last ? Range{range.low + 2, range.high} : Range{range.low, range.high - 2};
  }
  /// Rounded up, since a value has the parity of the triangles that are left.
  Range at_least(int gain) const { return {gain + (triangles() - gain) % 2, INT_MAX}; }
  /// Exactly one of S₀ and the pass is there. L then has to play it.
  bool one_blank() const { return ((switches & s0) != 0) != pass; }

  bool only_switches() const { return whole.triangles + loose.triangles == 0; }
  int triangles() const { return whole.triangles + loose.triangles + switch_triangles[switches]; }
  /// Leaves out the switches, so that one look at the table finds these faces with any of them.
  Key faces_key() const { return whole.key + loose.key + (pass ? pass_tag : 0); }

  static constexpr Key pass_tag = scramble(1);
};

}  // namespace pencil::triangles
