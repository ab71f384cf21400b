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
  pieces,
  single_regions,
  zero_switch,
  lone_points,
  forced_joins,
  affordable_lines,
  winner_search,
  free_regions,
  captures,
  control,
  fitted_order,
  history,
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
    Technique{technique::pieces, "bound by pieces", "bounds"},
    Technique{technique::single_regions, "single regions", "summaries"},
    Technique{technique::zero_switch, "zero switch", "bounds"},
    Technique{technique::lone_points, "lone points", "bounds"},
    Technique{technique::forced_joins, "forced joins", "cutoffs"},
    Technique{technique::affordable_lines, "affordable lines", "lists shortened"},
    Technique{technique::winner_search, "winner search", "targets reached"},
    Technique{technique::free_regions, "free regions", "regions banked"},
    Technique{technique::captures, "captures", "lists shortened"},
    Technique{technique::control, "control", "bounds"},
    Technique{technique::fitted_order, "fitted order", "moves ranked"},
    Technique{technique::history, "history heuristic", "cutoffs learnt from"},
    Technique{technique::abdada, "ABDADA", "moves put off"},
};
static_assert(search_techniques.size() == technique::abdada + 1);

/// Solves a fixed set of games on one thread with these switches, and adds to the counters. Returns the positions
/// searched, which depend on nothing else; or nothing once they pass `most_nodes`.
std::optional<std::uint64_t> run_bench(Techniques& techniques, std::uint64_t most_nodes = UINT64_MAX);

}  // namespace pencil::triangles
