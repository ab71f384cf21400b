#pragma once

#include <array>
#include <unordered_map>

#include "check/triangles/catalogue.hpp"

namespace pencil::check {

/// The player to move in a position, and the other one.
enum class Side { mover, waiter };

constexpr Side other(Side side) { return side == Side::mover ? Side::waiter : Side::mover; }

/// A side can make sure of gaining this much, net. Every bound on a value is of this kind, for one side or the other.
struct Sure {
  int gain;
  Lemmas lemmas;  ///< That it rests on.
};

/// Which bounds a summary may be used for: those of L, who moves last, those of N, or both.
enum class Serves { l, n, both };

/// What a proof has shown so far of the values of positions.
class Knowledge {
 public:
  static constexpr int largest_gain = 100'000'000;

  /// With `parity`, a bound is rounded to the parity of the triangles that are left.
  Knowledge(const Drawing& drawing, Lemmas cited, bool parity, ProofStream& proof);

  Catalogue& kinds() { return kinds_; }
  /// Whether the side makes the last move, under the standard rules.
  bool is_l(const Kinds& position, Side side) const { return counts_of(position).is_l(side); }

  /// Reasons are tried from the plainest on, and only until one shows the gain that is wanted.
  Sure sure(const Kinds& position, Side side, int wanted) const;
  /// The same, once the player to move has made a move with this result in a face of this kind.
  Sure sure_after(Kinds position, Kind kind, const Result& result, Side side, int wanted) const;

  void learn(const Kinds& position, Side side, Sure sure);
  /// It takes the place of any earlier one that serves the same. One that serves both always stands in for the face.
  void summarise(Kind kind, Serves serves, Summary summary);

 private:
  struct Counts {
    int triangles = 0;
    bool odd = false;  ///< In moves left.
    bool paid_point = false;
    Pieces pieces;

    bool is_l(Side side) const { return odd == (side == Side::mover); }
  };
  /// A position with some faces replaced by their summaries.
  struct Reading {
    Kinds faces;  ///< With the pass.
    Summary rest;
  };
  struct Entry {
    Tokens tokens;
    Side side;
    Sure sure;
  };
  class Question;

  Counts counts_of(const Kinds& faces, Tokens tokens = 0) const;
  const Summary* summary_of(Kind kind, Serves serves) const;
  Reading reduced(const Kinds& position) const;
  void by_counting(const Counts& counts, const Summary& rest, Question& question) const;
  void by_steps(const Reading& reading, Question& question) const;
  void look_up(const Reading& reading, Question& question) const;
  void by_one_sided_summaries(const Reading& reading, Serves serves, Question& question) const;

  const Drawing& drawing_;
  Lemmas cited_;
  bool parity_;
  ProofStream& proof_;
  Catalogue kinds_;
  std::array<std::unordered_map<Kind, Summary>, 3> summaries_;  ///< By whom they serve.
  std::unordered_multimap<Kinds, Entry> steps_;                 ///< By their faces and pass, sorted.
};

/// The switches and hand-overs in the set.
Kinds kinds_of(Tokens tokens);

}  // namespace pencil::check
