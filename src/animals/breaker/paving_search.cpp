#include "animals/breaker/paving_search.hpp"

#include <fmt/core.h>

#include "animals/breaker/load.hpp"
#include "animals/breaker/paving_formula.hpp"
#include "animals/placements.hpp"

namespace pencil::animals {
namespace {

constexpr int first_conflicts = 400;
/// A period that is put back waits until periods this many times larger have had their first try.
constexpr double postponement = 1.5;

}  // namespace

PavingSearch::PavingSearch(const Game& game, const State& state, const Context& context)
    : game_(game), state_(state), context_(context) {
  if (game.bias.maker > 1 || game.handicap > 0) {
    obstacle_ = "a paving proves nothing once Maker marks more than one cell in a turn";
    return;
  }
  orientations_ = orientations(game.lattice, game.animals);
  constexpr int small_board = 64;
  const double volume = game.board ? Box::of_board(*game.board).volume() : 0;
  if (game.board) queue_.insert({volume / small_board, {{}, first_conflicts}});
  if (game.board && volume <= small_board) return;
  const double load = load_of(game.lattice, game.animals, context.budget);
  periodic_ = may_be_paved(load, game.bias.breaker) || !context.techniques.use(technique::load);
  if (!periodic_ && !game.board) {
    obstacle_ = fmt::format("no paving exists, since a cell would need {:.3g} partners on average", load);
  }
}

void PavingSearch::add_periods() {
  while (periodic_ && (queue_.empty() || queue_.begin()->first > cells_)) {
    ++cells_;
    const std::vector<Cells> all =
        game_.moves.empty() ? period_kinds(game_.lattice, cells_, context_) : period_lattices(game_.lattice, cells_);
    for (const Cells& periods : all) queue_.emplace(cells_, Attempt{periods, first_conflicts});
    periodic_ = cells_ < largest_period(game_.lattice);
  }
}

/// It stops early only where the formula will not be solved: for lack of memory, or at the end of the budget.
void PavingSearch::require_pairs(PavingFormula& formula, const Cells& periods, bool by_reply) const {
  const auto require = [&](const LivePlacement& placement) {
    return formula.require_pair(placement.missing, by_reply);
  };
  if (periods.empty()) {
    LivePlacements(game_, state_, context_.budget).each(require);
    return;
  }
  if (!state_.maker.empty()) {
    LivePlacements live(game_, state_, context_.budget);
    for (const Cell mark : state_.maker) {
      const auto once = [&](const LivePlacement& placement) {
        return placement.owned[0] != mark || require(placement);
      };
      if (!live.each_through({mark}, once)) return;
    }
  }
  for (const Cell shift : period_shifts(game_.lattice, periods)) {
    for (const Orientation& orientation : orientations_) {
      if (!formula.require_pair(apply(game_.lattice, {0, shift}, orientation.cells), false)) return;
    }
  }
}

std::optional<Paving> PavingSearch::step(bool sparse) {
  add_periods();
  if (queue_.empty()) return {};
  const auto [rank, attempt] = *queue_.begin();
  queue_.erase(queue_.begin());
  const int reply_marks = state_.to_move == Side::breaker ? state_.marks_left : 0;
  PavingFormula formula(attempt.periods, context_.budget, context_.memory);
  require_pairs(formula, attempt.periods, reply_marks > 0);
  using enum PavingFormula::Outcome;
  const auto outcome = formula.solve(game_.bias.breaker, reply_marks, attempt.conflicts);
  if (outcome == found) return sparse ? formula.sparse_paving(first_conflicts) : formula.paving();
  if (outcome == too_large) outgrown_ = true;
  if (outcome == undecided) {
    queue_.insert({std::max(rank, 1.0) * postponement, {attempt.periods, std::min(attempt.conflicts, 1 << 28) * 4}});
  } else if (outcome == impossible && attempt.periods.empty()) {
    obstacle_ = "the board has no paving";
    periodic_ = false;
    queue_.clear();
  } else if (outcome == too_large && !attempt.periods.empty() && attempt.conflicts == first_conflicts) {
    periodic_ = false;
  }
  return {};
}

std::string PavingSearch::report() const {
  if (!obstacle_.empty()) return obstacle_;
  if (outgrown_) return "no paving was found within the memory limit";
  if (cells_ == 0) return "no paving was found";
  int refuted = cells_;
  for (const auto& [rank, attempt] : queue_) {
    if (!attempt.periods.empty()) refuted = std::min<int>(refuted, period_box(attempt.periods).volume() - 1);
  }
  return fmt::format("no paving has a period of up to {} cells, and none was found with up to {}", refuted, cells_);
}

}  // namespace pencil::animals
