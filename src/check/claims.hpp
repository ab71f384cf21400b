#pragma once

#include <string>

#include "check/proof_stream.hpp"

/// One checker for each kind of claim. Each reads the rest of the proof, and either throws Rejected
/// or returns what was shown, in words.
namespace pencil::check {

/// The margin of a triangle game.
std::string check_margin(const Value& claim, ProofStream& proof);
/// Lines that score so many triangles in the solitaire game.
std::string check_solitaire(const Value& claim, ProofStream& proof);
/// The verdict on an animal game, or on a whole family.
std::string check_animals(const Value& claim, ProofStream& proof);

}  // namespace pencil::check
