#include "animals/breaker/breaker_search.hpp"

namespace pencil::animals {

BreakerSearch::BreakerSearch(const Game& game, const State& state, const Context& context)
    : game_(game),
      context_(context),
      pavings_(game, state, context),
      patches_(game, state, context),
      tiles_(game, context),
      priorities_(game, state, context) {}

void BreakerSearch::step() {
  // A plain paving is the simpler proof, so the smallest periods go first.
  constexpr int head_start = 20;
  constexpr double seconds_before_tiles = 0.2;
  const double start = context_.budget.seconds();
  const bool others_finished = patches_.finished() && tiles_.finished();
  const bool pavings_turn =
      paving_steps_ < head_start || paving_lead_ <= (tiles_.finished() ? 0 : seconds_before_tiles);
  if (!pavings_.finished() && (pavings_turn || others_finished)) {
    ++paving_steps_;
    solution_.paving = pavings_.step();
    if (solution_.paving) solution_.reason = Reason::paving;
    paving_lead_ += context_.budget.seconds() - start;
  } else if (!patches_.finished()) {
    solution_.patched = patches_.step();
    if (solution_.patched) solution_.reason = Reason::patches;
    paving_lead_ -= context_.budget.seconds() - start;
  } else if (!tiles_.finished()) {
    solution_.tiling = tiles_.step();
    if (solution_.tiling) solution_.reason = Reason::tiles;
    paving_lead_ -= (context_.budget.seconds() - start) / 4;
  } else {
    solution_.priorities = priorities_.step();
    if (solution_.priorities) solution_.reason = Reason::priorities;
  }
  if (solution_.reason != Reason::none) solution_.verdict = Verdict::loser;
}

Solution BreakerSearch::solution(const Control& time) const {
  assert(succeeded());
  Solution solution = solution_;
  solution.best_move = follow_proof(game_, solution, {});
  const auto& paving = solution.paving;
  if (!paving || game_.animals.size() > 1 || !game_.moves.empty() || paving->periods.empty()) return solution;
  Budget budget(time);
  const Animal part = paved_part(game_.lattice, *paving, game_.animals[0], budget);
  if (part.size() == game_.animals[0].size()) return solution;
  solution.reason = Reason::containment;
  solution.smaller_loser = part;
  seek_smaller_loser(solution, budget);
  return solution;
}

/// The smallest period may need most of a large animal, where a few of its cells lose with a larger one.
void BreakerSearch::seek_smaller_loser(Solution& solution, Budget& budget) const {
  constexpr std::size_t most_cells = 7, most_periods = 50;
  const Animal& part = solution.smaller_loser;
  Game smaller = game_;
  Animal& few = smaller.animals[0];
  few = {part[0]};
  while (few.size() < most_cells && few.size() + 1 < part.size()) {
    const auto next = std::ranges::find_if(part, [&](Cell cell) {
      return std::ranges::count(few, cell) == 0 && is_connected(game_.lattice, joined(few, {cell}), true);
    });
    if (next == part.end()) return;
    few.push_back(*next);
    const State start = state_of(smaller);
    PavingSearch search(smaller, start, {budget, context_.techniques, context_.memory});
    for (std::size_t tried = 0; tried < most_periods && !search.finished() && !budget.spend(); ++tried) {
      if (const auto paving = search.step()) {
        solution.paving = paving;
        solution.smaller_loser = as_set(few);
        return;
      }
    }
  }
}

std::vector<std::string> BreakerSearch::report() const {
  std::vector<std::string> lines{pavings_.report()};
  for (const auto& line : {patches_.report(), tiles_.report(), priorities_.report()}) {
    if (line) lines.push_back(*line);
  }
  return lines;
}

}  // namespace pencil::animals
