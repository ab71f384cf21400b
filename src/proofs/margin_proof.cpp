#include "io/margin_proof.hpp"

#include "pencil/solver.hpp"
#include "support/budget.hpp"
#include "triangles/proof/strategy.hpp"

namespace pencil {

Halt write_proof(std::ostream& out, const Position& position, Solver& solver, const Control& control, ProofStyle style,
                 ProofClaim /*claim*/) {
  const Budget budget(control);
  const Solution solution = solver.solve(position, control, {.best_play = false});
  if (solution.halt != Halt::none) return solution.halt;
  io::MarginProofWriter writer(out, position.setup(), solution.margin.low);
  return triangles::spell_out(position, solution.margin.low, style, solver, budget.remainder(), writer);
}

}  // namespace pencil
