#include "animals/breaker/priority_search.hpp"

#include "animals/breaker/priority_formula.hpp"
#include "support/text.hpp"

namespace pencil::animals {
namespace {

constexpr std::int64_t first_priority_work = 50'000;
/// The work bounds the clauses that CaDiCaL learns.
constexpr std::int64_t bytes_for_work = 32;
constexpr int largest_priority_period = 36;

/// Finite boards have their own search, and against one mark a turn the time is better spent on pavings.
bool priorities_apply(const Game& game, const State& state) {
  const auto [a, b] = game.bias;
  return !game.board && a > 1 && b >= a && game.handicap == 0 && state.breaker.empty();
}

}  // namespace

PrioritySearch::PrioritySearch(const Game& game, const State& state, const Context& context)
    : game_(game),
      context_(context),
      most_work_(static_cast<std::int64_t>(context.memory / bytes_for_work)),
      growing_(priorities_apply(game, state)) {}

std::optional<Priorities> PrioritySearch::step() {
  while (growing_ && (queue_.empty() || queue_.begin()->first > cells_)) {
    ++cells_;
    growing_ = cells_ < std::min(largest_priority_period, largest_period(game_.lattice));
    for (Cells& periods : period_kinds(game_.lattice, cells_, context_)) {
      queue_.emplace(cells_, Attempt{std::move(periods), std::min(first_priority_work, most_work_)});
    }
  }
  if (queue_.empty()) return {};
  const auto [rank, attempt] = *queue_.begin();
  queue_.erase(queue_.begin());
  PriorityFormula formula(attempt.periods, placements_in_period(game_.lattice, game_.animals, attempt.periods),
                          game_.bias, context_.budget, context_.memory);
  const auto outcome = formula.solve(attempt.work);
  if (outcome == PriorityFormula::Outcome::found) return formula.priorities();
  if (outcome == PriorityFormula::Outcome::impossible) return {};
  if (outcome == PriorityFormula::Outcome::too_large || attempt.work * 4 > most_work_) {
    outgrown_ = true;
    return {};
  }
  constexpr double wait = 1.5;
  queue_.insert({rank * wait, {attempt.periods, attempt.work * 4}});
  return {};
}

std::optional<std::string> PrioritySearch::report() const {
  if (cells_ == 0) return {};
  return "no priority strategy was found with a period of up to " + count_of(cells_, "cell");
}

}  // namespace pencil::animals
