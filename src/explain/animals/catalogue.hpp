#pragma once

#include "draw/document/document.hpp"
#include "pencil/animals.hpp"

namespace pencil::explain {

/// A paper's appendix: the animals by number, the matrix of pairs, each of Breaker's proofs once with the games that it
/// wins, and Maker's strategies. The winners must have their cards.
draw::Document catalogue(const animals::Family& family, const animals::Classification& found);

}  // namespace pencil::explain
