#pragma once

#include "pencil/solver.hpp"

namespace pencil::proofs {

/// Proves that the player to move wins by this line, and ties or loses by every other. Throws InputError if that is
/// not so. If halted, what was written is no proof.
Halt write_only_move_proof(std::ostream& out, const Position& position, Line move, Solver& solver,
                           const Control& control = {}, ProofStyle style = ProofStyle::automatic);

}  // namespace pencil::proofs
