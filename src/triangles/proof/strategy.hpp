#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>

#include "pencil/solver.hpp"

namespace pencil::triangles {

/// What a proof is to show. It must be true.
struct Claim {
  ProofClaim kind = ProofClaim::margin;
  Bounds margin;                   ///< Exact, or enough to tell the winner.
  Method method = Method::search;  ///< What gave the solver these bounds.
  std::optional<Line> only_move;   ///< The winner is to move, and wins by this line and no other.
};

/// Takes the steps of a proof, each after all that it rests on. docs/proof-format.md gives their meaning.
class StrategySink {
 public:
  using FaceName = std::uint32_t;
  using Names = std::span<const FaceName>;
  /// The highest names are no faces: the switch that scores k is first_switch + k, and then come the others.
  static constexpr FaceName first_switch = UINT32_MAX - 6, pass = first_switch + 3;
  static constexpr FaceName hand_over(int cost) { return pass + cost / 2; }

  virtual ~StrategySink() = default;
  /// Before all else, the lemmas that the steps may use, by their names in docs/checker.md.
  virtual void cite(std::initializer_list<std::string_view> lemmas) = 0;
  /// The face left of the way from one point to another: in the position, or after drawing that line in `parent`.
  virtual void face(FaceName name, std::optional<FaceName> parent, int from, int to) = 0;
  virtual void at_least(Names faces, int gain, FaceName face, Line move) = 0;
  virtual void at_most(Names faces, int gain) = 0;
  /// A floor, or else a ceiling.
  virtual void summary(bool floor, FaceName face, Names switches, int worth) = 0;
  /// The value is at least `gain`, or else at most that, by one face's floor or ceiling.
  virtual void replace(Names faces, bool least, int gain, FaceName face, Names switches, int worth) = 0;
};

/// What a proof may rest on.
enum class Basis { rules, lemmas };

/// Spells out the strategies behind a claim, or cites a theorem that decides it. The solver only says which moves are
/// good: every reply is covered here, whatever the search prunes.
Halt spell_out(const Position& position, const Claim& claim, Basis basis, Solver& solver, const Control& control,
               StrategySink& sink);

}  // namespace pencil::triangles
