#pragma once

#include <algorithm>
#include <array>
#include <bit>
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

/// What a position holds beside its faces.
struct Extras {
  std::uint8_t switches = 0;
  bool pass = false;  ///< For the player who moves last.

  int moves() const { return std::popcount(switches) + pass; }
};

/// Small faces recur so often that they are summarised even when they are the largest.
inline bool is_common(const Profile& face) { return face.lines <= (face.holes == 0 ? 6 : 5); }

/// A face as a term of a sum.
struct Term {
  enum Kind : std::uint8_t {
    whole,    ///< Searched as it is.
    loose,    ///< Searched only if its summary leaves the question open.
    settled,  ///< Replaced by its exact summary.
  };
  Kind kind = whole;
  Summary summary;

  static Term of(Summary summary) { return {summary.low == summary.high ? settled : loose, summary}; }
};

/// A position as far as its value goes. Terms are added and taken away in constant time.
struct Sum {
  struct Faces {
    Key key = 0;
    int triangles = 0;
  };
  Faces whole, loose;
  int constant = 0;                   ///< From settled faces.
  int loose_low = 0, loose_high = 0;  ///< From the summaries of loose faces.
  std::uint8_t switches = 0, loose_switches = 0;
  bool last = false;  ///< The player to move draws the last line.
  bool pass = false;  ///< That player has one pass to play.

  /// Before any faces join it.
  static Sum of(Extras extras) {
    return {.switches = extras.switches, .last = extras.moves() % 2 == 1, .pass = extras.pass};
  }

  /// Adds a face whose lines `last` does not count yet.
  void join(const Profile& face, Term term = {}) {
    add(face, term);
    last ^= face.lines % 2;
  }

  /// `sign` is 1 to add the term and −1 to take it away.
  void add(const Profile& face, Term term, int sign = 1) {
    if (term.kind == Term::settled) {
      constant += sign * term.summary.low;
      switches ^= term.summary.switches;
      return;
    }
    Faces& faces = term.kind == Term::whole ? whole : loose;
    faces.key += sign > 0 ? face.key : -face.key;
    faces.triangles += sign * face.triangles;
    loose_low += sign * term.summary.low;
    loose_high += sign * term.summary.high;
    loose_switches ^= term.summary.switches;
  }

  /// The other terms, once the player to move has played in this one.
  Sum moving_in(const Profile& face, Term term) const {
    Sum rest = *this;
    rest.add(face, term, -1);
    rest.last = !last;
    return rest;
  }

  /// With the loose faces replaced by their switches. The value then lies within slack() of that sum's.
  Sum relaxed() const {
    return {
        .whole = whole, .switches = static_cast<std::uint8_t>(switches ^ loose_switches), .last = last, .pass = pass};
  }
  Range slack() const { return last ? Range{loose_low, loose_high} : Range{-loose_high, -loose_low}; }

  /// Takes the constant out, as the player to move counts it. Keys and values leave it out.
  int take_constant() {
    const int value = last ? constant : -constant;
    constant = 0;
    return value;
  }

  bool only_switches() const { return whole.triangles + loose.triangles == 0; }
  int triangles() const { return whole.triangles + loose.triangles + switch_triangles[switches]; }
  /// Leaves out the switches, so that one look at the table finds these faces with any of them.
  Key faces_key() const { return whole.key + loose.key + (pass ? pass_tag : 0); }

  static constexpr Key pass_tag = scramble(1);
};

}  // namespace pencil::triangles
