#pragma once

#include "animals/breaker/paving.hpp"

/// Patched pavings. Why they are sound is in docs/animal-proofs.md.
namespace pencil::animals {

using Patch = PatchedPaving::Patch;

/// Whether Maker has yet to finish a first turn with a handicap, so that the patches must allow for any such turn.
inline bool in_opening(const Game& game) { return game.handicap > 0 && std::ssize(game.moves) <= game.handicap; }

/// The cells that no other patch may use.
Cells zone_of(const Patch& patch);
Patch moved(Lattice lattice, const Motion& motion, const Patch& patch);
/// The ascending marks, shifted by periods so that the first lies in their box.
Cells reduce(const Cells& periods, const Cells& marks);
/// The partners of a cell in the paving with all these patches. They may include the patches' marks.
Cells partners(const PatchedPaving& patched, Cell cell);

/// Whether each of the marks has a patch of its own among those for every opening, and no two of these meet.
bool lie_apart(Lattice lattice, const PatchedPaving& openings, const Cells& marks);
/// From the patches for every opening, a paving with those for these ascending marks. Nothing if one is missing.
std::optional<PatchedPaving> fit_patches(Lattice lattice, const PatchedPaving& openings, const Cells& marks);

}  // namespace pencil::animals
