#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "support/techniques.hpp"

namespace pencil::triangles {

namespace technique {
enum Id {
  connected,
  convex,
  large_hull,
  table,
  transposition_cutoffs,
  triangle_bound,
  canonical_forms,
  dotted_forms,
  symmetry,
  equal_faces,
  summaries,
  loose_bounds,
  largest_switch,
  switch_bounds,
  parity_guess,
  small_first,
  likely_first,
  history,
  captures_first,
  abdada,
};
}  // namespace technique

/// The pruning rules and ordering heuristics of the search. docs/search.md explains each, and proves the rules.
inline constexpr std::array search_techniques{
    Technique{technique::connected, "connected drawings", "games answered"},
    Technique{technique::convex, "convex position", "games answered"},
    Technique{technique::large_hull, "large hulls", "games answered"},
    Technique{technique::table, "transposition table", "entries found"},
    Technique{technique::transposition_cutoffs, "enhanced transposition cutoffs", "cutoffs"},
    Technique{technique::triangle_bound, "triangle bound", "cutoffs"},
    Technique{technique::canonical_forms, "canonical forms", "forms computed"},
    Technique{technique::dotted_forms, "dotted forms", "forms computed"},
    Technique{technique::symmetry, "symmetry", "corners skipped"},
    Technique{technique::equal_faces, "equal faces", "faces skipped"},
    Technique{technique::summaries, "summaries", "summaries computed"},
    Technique{technique::loose_bounds, "loose bounds", "cutoffs"},
    Technique{technique::largest_switch, "largest switch", "switches skipped"},
    Technique{technique::switch_bounds, "switch bounds", "entries found"},
    Technique{technique::parity_guess, "parity guess", "guesses"},
    Technique{technique::small_first, "small children first", "moves ranked"},
    Technique{technique::likely_first, "likely moves first", "moves learnt from"},
    Technique{technique::history, "history heuristic", "cutoffs learnt from"},
    Technique{technique::captures_first, "captures first", "captures ranked"},
    Technique{technique::abdada, "ABDADA", "moves put off"},
};
static_assert(search_techniques.size() == technique::abdada + 1);

/// Solves a fixed set of games on one thread with these switches, and adds to the counters. Returns the positions
/// searched, which depend on nothing else; or nothing once they pass `most_nodes`.
std::optional<std::uint64_t> run_bench(Techniques& techniques, std::uint64_t most_nodes = UINT64_MAX);

}  // namespace pencil::triangles
