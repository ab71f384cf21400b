#pragma once

#include <iosfwd>

#include "io/json.hpp"
#include "pencil/animals.hpp"

/// Libraries of cards. The format is in docs/animal-proofs.md.
namespace pencil::io {

/// A line of a library or of a proof.
Json card_json(animals::Lattice lattice, const animals::Card& card, const Json& name);

void write_cards(std::ostream& out, const animals::Game& game, const std::vector<animals::Card>& cards);
/// Reads a library, or the proof of a winner less its start. The cards are not checked. Throws InputError, without
/// the file's name.
std::vector<animals::Card> read_cards(std::istream& in, const animals::Game& game);

}  // namespace pencil::io
