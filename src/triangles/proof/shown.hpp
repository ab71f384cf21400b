#pragma once

#include <array>
#include <vector>

#include "triangles/faces/face_graph.hpp"
#include "triangles/proof/strategy.hpp"
#include "triangles/search/sum.hpp"

namespace pencil::triangles {

/// A face of a goal. Most goals need no step, so their faces get no number in the graph.
struct Part {
  Profile profile;
  FaceGraph::Id id = FaceGraph::none;
};

/// What is to be shown of a position: that one player is sure to gain so much, net.
struct Goal {
  std::vector<Part> faces;
  Extras extras;
  bool for_mover = false;
  bool for_l = false;  ///< Under the standard rules: that player draws the last line.
  int gain = 0;

  std::size_t largest_face() const;
  /// Takes in a face's floor if the goal is L's, and its ceiling otherwise.
  void add(Summary summary) {
    extras.switches ^= summary.switches;
    gain -= for_l ? summary.low : -summary.high;
  }
};

/// What the checker will know from the lines written so far. It may know more, but never less.
class Shown {
 public:
  Shown(Rules rules, Basis basis, Memory& memory);

  bool plain() const { return !summarising_ && !banking_; }
  /// Whether floors and ceilings may be used.
  bool summarising() const { return summarising_; }
  /// Whether free regions and the rule on captures may be.
  bool banking() const { return banking_; }

  /// Puts a face into a goal: as it is, or as what a lemma says that it is worth.
  void add(Goal& goal, const Part& face) const;
  bool holds(const Goal& goal) const;
  void learn(const Goal& goal);

  /// The face's floor, or its ceiling. Null until that is written; it lasts until the next one is.
  const Summary* summary(const Profile& face, bool floor) const { return summaries_[floor].find(face.key); }
  void summarise(const Profile& face, bool floor, Summary summary) { summaries_[floor].assign(face.key, summary); }

 private:
  bool holds_replacing_all_but(const Goal& goal, std::size_t kept) const;
  int sure(const Sum& sum, bool for_mover, int wanted) const;
  Range by_counting(const Sum& sum) const;
  Range by_step(const Sum& sum, unsigned extras) const;

  bool summarising_, banking_;
  KeyMap<Range> steps_;
  KeyMap<std::uint8_t> extras_with_steps_;  ///< For some faces, one bit for each: it saves looking for all eight.
  std::array<KeyMap<Summary>, 2> summaries_;
};

}  // namespace pencil::triangles
