#pragma once

#include <optional>
#include <string>

#include "pencil/solver.hpp"
#include "sweeps/store/record.hpp"

namespace pencil::sweeps {

/// What is asked of every game of a sweep.
struct Task {
  bool animals = false;
  bool proof = false;    ///< Check a proof of a margin, or keep what an animal's proof needs.
  bool fastest = false;  ///< Find a winning animal's least number of turns.
  Limits limits;
  ProofStyle style = ProofStyle::plain;  ///< Of a margin's proof.

  /// The grade that it asks of this game.
  Grade grade_for(const Record& record) const;
};

/// Solves games one after another, on this machine or for a cluster.
class Worker {
 public:
  explicit Worker(unsigned threads = 1) : threads_(threads) {}

  /// The control's own time limit is not used.
  Record solve(const Task& task, const std::string& game, Control control);

 private:
  Solver& solver(std::size_t memory);

  unsigned threads_;
  std::optional<Solver> solver_;  ///< Kept, so that faces solved in one game serve the next.
  std::size_t solver_memory_ = 0;
};

}  // namespace pencil::sweeps
