#pragma once

#include "triangles/allowance.hpp"
#include "triangles/proof/strategy.hpp"

/// What can be told of a proof before any step of it is written.
namespace pencil::triangles {

/// Whether the score so far decides the claim, whoever gets the triangles that are left.
bool needs_no_step(const Position& position, const Claim& claim);

/// The name of a theorem that decides the claim without a step, if one does. It takes near-linear time.
std::optional<std::string_view> deciding_theorem(const Position& position, const Claim& claim, Allowance& allowance);

/// Whether the game is small enough for a plain proof to be worth trying. It asks no solver, and takes milliseconds.
bool plain_proof_in_reach(const Position& position, Allowance& allowance);

}  // namespace pencil::triangles
