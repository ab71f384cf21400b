#pragma once

#include "animals/maker/field.hpp"

/// How much of the board a search has to see. The argument is in docs/animal-proofs.md, under "No quicker".
namespace pencil::animals {

/// Whether the field has a move like every move that Maker has on the board, while she has `marks` marks in all, and
/// they are few enough to list.
bool can_try_every_move(const Game& game, const State& state, const Field& field, int marks);

/// All cells further than this from every mark are alike for a mark of Maker's that has `later` more after it.
int alike_beyond(int reach, int smallest_animal, int later);

}  // namespace pencil::animals
