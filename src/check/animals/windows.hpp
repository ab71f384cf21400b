#pragma once

#include "check/animals/pavings.hpp"

namespace pencil::check::animals {

/// A window of a paving whose holds have been found sound.
class Window {
 public:
  /// Reads the cells, and "holds" and "start" of the record with the lines that follow it. Breaker has, for each cell,
  /// the marks that its partners leave him; with `drops`, those in the window do not count.
  Window(const Game& game, const Pairing& pairing, const Value& cells, const Value& record, bool drops,
         ProofStream& proof);

  const Points& cells() const { return sorted_; }
  /// Whether some edge that Maker never owns lies among these cells.
  bool stops(const Points& cells) const;
  /// Whether such an edge has one of these cells.
  bool uses(const Points& cells) const;

 private:
  using Mask = std::uint64_t;
  using Edges = std::vector<Mask>;

  Mask mask_of(const Points& cells) const;
  Edges read_sets(const Value& text) const;
  Mask read_set(const Value& text) const;
  Edges edges_of(const Value& holds) const;
  void check_pairs(const Edges& edges, const Value& text) const;
  void check_answers(const Edges& edges, const Value& answers) const;

  ProofStream& proof_;
  Points listed_, sorted_;  ///< Bit i of a mask stands for the i-th as listed.
  std::vector<int> shares_;
  std::vector<Edges> holds_;
  Edges start_;
};

}  // namespace pencil::check::animals
