#pragma once

#include "animals/meter.hpp"

namespace pencil::animals {

/// A strategy for the same position with no more turns, and with as few cards as dropping them one by one can reach.
/// If the budget or the memory ends first, it is the best so far.
std::vector<Card> shrunk(const Game& game, const State& state, std::vector<Card> cards, const Context& context);

}  // namespace pencil::animals
