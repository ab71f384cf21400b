#pragma once

#include <array>

#include "pencil/animals.hpp"
#include "support/techniques.hpp"

namespace pencil::animals {

namespace technique {
enum Id {
  // The threat search
  card_reuse,
  failure_table,
  failure_symmetry,
  threat_potential,
  idle_moves,
  needless_threats,
  spare_marks,
  useless_replies,
  unused_axes,
  growing_effort,
  promise,
  quick_wins,
  moves_by_cards,
  threat_move_order,
  threat_reply_order,
  shrinking,
  // The minimax of a finite board
  board_table,
  board_symmetry,
  board_potential,
  pairing,
  domination,
  forced_replies,
  relevance_zones,
  needless_zones,
  slow_placements,
  board_order,
  // Pavings, patches and priorities
  load,
  period_symmetry,
  sparse_pavings,
  close_marks,
};
}  // namespace technique

/// Every pruning rule and ordering heuristic of the animal searches. The rules are proved in docs/animal-proofs.md.
inline constexpr std::array techniques{
    Technique{technique::card_reuse, "threats: reuse of cards", "cards matched"},
    Technique{technique::failure_table, "threats: table of failures", "moves skipped"},
    Technique{technique::failure_symmetry, "threats: symmetry", "keys shared"},
    Technique{technique::threat_potential, "threats: potential", "cutoffs"},
    Technique{technique::idle_moves, "threats: idle moves", "cutoffs"},
    Technique{technique::needless_threats, "threats: smaller zones", "threats dropped"},
    Technique{technique::spare_marks, "threats: spare marks", "marks given up"},
    Technique{technique::useless_replies, "threats: useless replies", "cells barred"},
    Technique{technique::unused_axes, "threats: unused axes", "moves skipped"},
    Technique{technique::growing_effort, "threats: effort follows success", "efforts raised"},
    Technique{technique::promise, "threats: effort follows weight", "efforts scaled"},
    Technique{technique::quick_wins, "threats: quick wins first", "efforts split"},
    Technique{technique::moves_by_cards, "threats: moves judged by cards", "lists judged"},
    Technique{technique::threat_move_order, "threats: heavy moves first", "lists ordered"},
    Technique{technique::threat_reply_order, "threats: heavy replies first", "replies chosen"},
    Technique{technique::shrinking, "strategies: shrinking", "cards dropped"},
    Technique{technique::board_table, "board: transposition table", "cutoffs"},
    Technique{technique::board_symmetry, "board: symmetry", "moves skipped"},
    Technique{technique::board_potential, "board: potential", "cutoffs"},
    Technique{technique::pairing, "board: pairings", "cutoffs"},
    Technique{technique::domination, "board: domination", "cells skipped"},
    Technique{technique::forced_replies, "board: forced replies", "threats seen"},
    Technique{technique::relevance_zones, "board: relevance zones", "zones used"},
    Technique{technique::needless_zones, "board: smaller zones", "zones dropped"},
    Technique{technique::slow_placements, "board: placements out of time", "lists sifted"},
    Technique{technique::board_order, "board: heavy cells first", "positions weighed"},
    Technique{technique::load, "pavings: the load", "searches skipped"},
    Technique{technique::period_symmetry, "periods: symmetry", "periods skipped"},
    Technique{technique::sparse_pavings, "patches: sparse pavings first", "pavings thinned"},
    Technique{technique::close_marks, "patches: close marks first", "groups ordered"},
};
static_assert(techniques.size() <= Techniques::most);

/// solve(), which obeys the switches and adds to the counters.
Solution solve_with(Techniques& chosen, const Game& game, const Goal& goal, const Resources& resources,
                    const Control& control);

/// Runs a fixed set of small searches on this thread, and returns their positions and SAT problems in all.
std::uint64_t run_bench(Techniques& chosen);

}  // namespace pencil::animals
