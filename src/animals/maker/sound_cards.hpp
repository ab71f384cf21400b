#pragma once

#include "animals/meter.hpp"

namespace pencil::animals {

/// Checks cards from outside by their definition, and works out their turns. Throws InputError for the first that is
/// not sound in this game, and Stopped.
std::vector<Card> sound_cards(const Game& game, std::vector<Card> cards, Meter& meter);

}  // namespace pencil::animals
