#pragma once

#include <string>

#include "pencil/census.hpp"
#include "sweeps/store/record.hpp"

namespace pencil::sweeps {

/// A triangle game as a store's key: the shortest position file that says all that bears on the margin.
std::string game_key(const Position& position);

/// Solves the game with this key, and with `check` has a proof of it checked.
Record margin_record(const std::string& game, Solver& solver, std::optional<ProofStyle> check, const Control& control);

/// All but the index.
CensusRow row_of(const Record& record);

}  // namespace pencil::sweeps
