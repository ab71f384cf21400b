#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "check/proof_stream.hpp"

/// One checker for each kind of claim. Each reads the rest of the proof, and either throws Rejected
/// or returns the game and what was shown of it, in words.
namespace pencil::check {

/// The margin of a triangle game, or its winner. `version` is that of the file's format.
std::string check_margin(const Value& claim, std::int64_t version, ProofStream& proof);
/// Lines that score so many triangles in the solitaire game.
std::string check_solitaire(const Value& claim, ProofStream& proof);
/// The verdict on an animal game or a whole family, or the least board, handicap or dimension that wins.
std::string check_animals(const Value& claim, ProofStream& proof);

/// "no moves", "1 move" or "2 moves".
std::string counted(std::int64_t count, const std::string& noun);
/// " (1-2 3-4)" or " (1-2 3-4 …)": as many of `count` items as fit on a line or two. Empty if not even one does.
std::string sample_of(std::size_t count, const std::function<std::string(std::size_t)>& item);

}  // namespace pencil::check
