#pragma once

#include "pencil/solver.hpp"

namespace pencil::proofs {

struct Written {
  Halt halt;
  bool plain;  ///< It rests on the rules alone.
};

/// As write_proof(), and tells which kind the style came to.
Written write_solution_proof(std::ostream& out, const Position& position, Solver& solver, const Control& control,
                             ProofStyle style, ProofClaim claim);

/// Proves that the player to move wins by this line, and ties or loses by every other. Throws InputError if that is
/// not so. If halted, what was written is no proof.
Halt write_only_move_proof(std::ostream& out, const Position& position, Line move, Solver& solver,
                           const Control& control = {}, ProofStyle style = ProofStyle::automatic);

}  // namespace pencil::proofs
