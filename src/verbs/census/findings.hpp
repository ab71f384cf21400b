#pragma once

#include <iosfwd>

#include "pencil/census.hpp"
#include "verbs/census/source.hpp"

namespace pencil::verbs {

/// The simplest game of a class, redrawn if that makes it more legible.
struct CensusExample {
  Position position;
  std::string name;
};

/// What a census found, with all that it takes to tell it.
struct Findings {
  CensusSource source;
  CensusPlan plan;
  Census census;
  std::map<std::size_t, CensusExample> redrawn;  ///< By index.

  CensusExample example(const SizeClass& one) const {
    const auto found = redrawn.find(one.example);
    return found != redrawn.end() ? found->second : CensusExample{source.game(one.example), source.name(one.example)};
  }
  /// Whether every game has its answer, with or without coordinates.
  bool exact() const {
    std::size_t unrealised = 0;
    for (const SizeClass& one : census.unrealised_by_size) unrealised += one.count;
    return census.solved == census.games && unrealised == census.unrealised && census.halt != Halt::interrupt;
  }
};

/// The name in the folder of --proofs.
inline std::string proof_file(std::size_t index) { return "game-" + std::to_string(index + 1) + ".jsonl"; }

std::string census_text(const Findings& found);
Json census_json(const Findings& found);
/// Its keys are the columns of --csv.
Json census_row_json(const CensusSource& source, const CensusPlan& plan, const Position& position,
                     const CensusRow& row);

/// With points down the side and inner points across.
void write_latex_table(std::ostream& out, const std::vector<SizeClass>& classes);

}  // namespace pencil::verbs
