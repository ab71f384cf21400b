#include "proofs/margin_proof.hpp"

#include <sstream>

#include "io/margin_proof.hpp"
#include "pencil/error.hpp"
#include "support/budget.hpp"
#include "triangles/proof/whole_game.hpp"

namespace pencil::proofs {
namespace {

using triangles::Basis;

constexpr std::size_t longest_automatic_plain = std::size_t{10} << 20;
/// Only in a very small game can lemmas cost more than they save.
constexpr std::size_t longest_compared = std::size_t{64} << 10;

/// Writes the proof of a true claim in one of the styles.
class Prover {
 public:
  Prover(const Position& position, const triangles::Claim& claim, Solver& solver, const Budget& budget)
      : position_(position), claim_(claim), solver_(solver), budget_(budget) {}

  Written write(std::ostream& out, ProofStyle style) const {
    if (style == ProofStyle::plain || triangles::needs_no_step(position_, claim_)) return stream(out, Basis::rules);
    std::optional<std::string> with_lemmas, plain;
    if (style == ProofStyle::summaries) with_lemmas = draft(Basis::lemmas, longest_compared);
    if ((style == ProofStyle::automatic || with_lemmas) && plain_in_reach()) {
      plain = draft(Basis::rules, with_lemmas ? with_lemmas->size() : longest_automatic_plain);
    }
    if (!plain && !with_lemmas) return stream(out, Basis::lemmas);
    io::write_claim(out, position_.setup(), claim_, plain ? Basis::rules : Basis::lemmas);
    io::write_steps(out, plain ? *plain : *with_lemmas);
    return {Halt::none, plain.has_value()};
  }

 private:
  bool plain_in_reach() const {
    Budget budget(budget_.remainder());
    triangles::Memory memory;
    triangles::Allowance allowance(budget, memory);
    bool in_reach = false;
    triangles::halt_of([&] { in_reach = triangles::plain_proof_in_reach(position_, allowance); });
    return in_reach;
  }

  Written stream(std::ostream& out, Basis basis) const {
    io::write_claim(out, position_.setup(), claim_, basis);
    io::MarginProofWriter writer(out);
    return {triangles::spell_out(position_, claim_, basis, solver_, budget_.remainder(), writer),
            basis == Basis::rules};
  }

  /// The lines after the claim. Nothing if they take more bytes than this, or a limit comes first.
  std::optional<std::string> draft(Basis basis, std::size_t most_bytes) const {
    std::ostringstream lines;
    io::MarginProofWriter writer(lines, most_bytes);
    if (triangles::spell_out(position_, claim_, basis, solver_, budget_.remainder(), writer) != Halt::none) return {};
    return std::move(lines).str();
  }

  const Position& position_;
  triangles::Claim claim_;
  Solver& solver_;
  const Budget& budget_;
};

}  // namespace

Halt write_only_move_proof(std::ostream& out, const Position& position, Line move, Solver& solver,
                           const Control& control, ProofStyle style) {
  const Budget budget(control);
  const Solution solution =
      solver.solve(position, control, {.best_play = false, .all_moves = true, .winner_only = true});
  if (solution.halt != Halt::none) return solution.halt;
  const Winner mover = position.to_move() == Player::first ? Winner::first : Winner::second;
  std::vector<Line> winning;
  for (const MoveValue& value : solution.moves) {
    if (value.margin.winner() == mover) winning.push_back(value.move);
  }
  if (winning != std::vector{move}) throw InputError(to_string(move) + " is not the one line that wins");
  return Prover(position, {ProofClaim::winner, solution.margin, solution.method, move}, solver, budget)
      .write(out, style)
      .halt;
}

Written write_solution_proof(std::ostream& out, const Position& position, Solver& solver, const Control& control,
                             ProofStyle style, ProofClaim claim) {
  const Budget budget(control);
  const Solution solution =
      solver.solve(position, control, {.best_play = false, .winner_only = claim == ProofClaim::winner});
  if (solution.halt != Halt::none) return {solution.halt, false};
  return Prover(position, {claim, solution.margin, solution.method}, solver, budget).write(out, style);
}

}  // namespace pencil::proofs

namespace pencil {

Halt write_proof(std::ostream& out, const Position& position, Solver& solver, const Control& control, ProofStyle style,
                 ProofClaim claim) {
  return proofs::write_solution_proof(out, position, solver, control, style, claim).halt;
}

}  // namespace pencil
