#include <new>

#include "animals/game_search.hpp"
#include "animals/paving_search.hpp"
#include "animals/plane/horizon.hpp"
#include "animals/priorities/priority_search.hpp"
#include "support/machine.hpp"

namespace pencil::animals {
namespace {

/// The card of a win that Maker has already, or can complete in the turn under way.
std::optional<Card> win_at_once(const Game& game, const State& state, Budget& budget) {
  if (state.winner == Side::maker) return Card{.owned = state.completed, .zone = state.completed};
  const int marks = marks_to_come(game, state).maker;
  std::optional<Card> card;
  const auto look_among = [&](const std::vector<LivePlacement>& placements) {
    for (const auto& [owned, missing] : placements) {
      if (std::ssize(missing) <= marks && !card) card = Card{owned, missing, as_set(joined(owned, missing)), 1};
    }
    return card || budget.spend();
  };
  if (marks == 0 || std::ssize(state.maker) + marks < smallest_animal(game)) return {};
  for (const Cell mark : state.maker) {
    if (look_among(live_placements(game, state, {mark}))) return card;
  }
  if (marks < smallest_animal(game)) return {};
  if (!game.board) {
    const Cell clear = game.moves.empty() ? Cell{} : Box::around(game.moves).high + Cell{reach_of(game) + 1, 0};
    look_among(live_placements(game, state, {clear}));
  }
  for (int x = 0; game.board && x < game.board->x; ++x) {
    if (look_among(placements_from_column(game, state, x))) break;
  }
  return card;
}

/// Runs the searches for a paving and for priorities against the searches of the game, until one of them decides it.
class Race {
 public:
  Race(const Game& game, const State& state, const Goal& goal, const Resources& resources, Budget& budget)
      : game_(game),
        budget_(budget),
        breaker_budget_({budget.remainder().time_limit, budget.remainder().stop}),
        threads_(resources.threads),
        breaker_memory_(resources.memory / 4),
        pavings_(game, state, breaker_budget_, breaker_memory_),
        priority_search_(game, state, breaker_budget_, breaker_memory_),
        search_(game, state, goal, budget, resources.memory / 4 * 3) {}

  GameSearch& search() { return search_; }

  void run(Solution& solution) {
    // Most games end within moments, and need no second thread.
    constexpr double head_start = 0.02;
    double breaker_seconds = 0, search_seconds = 0;
    while (!defended() && solution.verdict == Verdict::open && (can_defend() || can_search())) {
      const double start = budget_.seconds();
      if (threads_ > 1 && start > head_start && can_defend() && can_search()) {
        run_side_by_side(solution);
      } else if (can_defend() && (breaker_seconds <= search_seconds || !can_search())) {
        defend_step();
        breaker_seconds += budget_.seconds() - start;
      } else {
        search_step(solution);
        search_seconds += budget_.seconds() - start;
      }
    }
    if (paving_) {
      adopt_paving(solution);
    } else if (priorities_) {
      solution = {.verdict = Verdict::loser, .reason = Reason::priorities, .priorities = priorities_};
      solution.best_move = follow_proof(game_, solution, {});
    } else if (solution.verdict == Verdict::open) {
      solution.tried = search_.report();
      solution.tried.push_back(pavings_.report());
      if (const auto report = priority_search_.report()) solution.tried.push_back(*report);
    }
  }

 private:
  /// Small pavings need little memory, so they get a moment even if the other searches run out of it at once.
  bool out_of_memory() const {
    constexpr double grace = 0.5;
    return budget_.halt() == Halt::memory && budget_.seconds() > grace;
  }
  bool can_defend() {
    return !(pavings_.finished() && priority_search_.finished()) && !breaker_budget_.spend() && !out_of_memory();
  }
  bool can_search() { return !budget_.spend() && !search_.finished(); }

  bool defended() const { return paving_ || priorities_; }

  void defend_step() {
    if (pavings_.finished()) {
      priorities_ = priority_search_.step();
    } else {
      paving_ = pavings_.step();
    }
  }

  void search_step(Solution& solution) {
    try {
      search_.step(solution);
    } catch (const Stopped&) {
      return;  // The budget knows why.
    }
  }

  void run_side_by_side(Solution& solution) {
    run_on_threads(2, [&](unsigned thread) {
      try {
        while (thread == 0 && solution.verdict == Verdict::open && can_search()) search_step(solution);
        while (thread == 1 && !defended() && can_defend()) defend_step();
      } catch (...) {
        budget_.stop(Halt::memory);
        breaker_budget_.stop(Halt::memory);
        throw;
      }
      if (thread == 0 && (solution.verdict != Verdict::open || out_of_memory())) breaker_budget_.stop(Halt::interrupt);
      if (thread == 1 && defended()) budget_.stop(Halt::interrupt);
    });
  }

  void adopt_paving(Solution& solution) const {
    solution = {.verdict = Verdict::loser, .reason = Reason::paving, .best_move = paving_->reply, .paving = paving_};
    if (game_.animals.size() > 1 || !game_.moves.empty() || paving_->periods.empty()) return;
    const Animal part = paved_part(game_.lattice, *paving_, game_.animals[0]);
    if (part.size() == game_.animals[0].size()) return;
    solution.reason = Reason::containment;
    solution.smaller_loser = part;
    seek_smaller_loser(solution);
  }

  /// The smallest period may need most of a large animal, where a few of its cells lose with a larger one.
  void seek_smaller_loser(Solution& solution) const {
    constexpr std::size_t most_cells = 7, most_periods = 50;
    const Animal& part = solution.smaller_loser;
    Budget budget({budget_.remainder().time_limit, budget_.remainder().stop});
    Game smaller = game_;
    Animal& few = smaller.animals[0] = {part[0]};
    while (few.size() < most_cells && few.size() + 1 < part.size()) {
      const auto next = std::ranges::find_if(part, [&](Cell cell) {
        return std::ranges::count(few, cell) == 0 && is_connected(game_.lattice, joined(few, {cell}), true);
      });
      if (next == part.end()) return;
      few.push_back(*next);
      const State start = state_of(smaller);
      PavingSearch search(smaller, start, budget, breaker_memory_);
      for (std::size_t tried = 0; tried < most_periods && !search.finished() && !budget.spend(); ++tried) {
        if (const auto paving = search.step()) {
          solution.paving = paving;
          solution.smaller_loser = as_set(few);
          return;
        }
      }
    }
  }

  const Game& game_;
  Budget& budget_;
  Budget breaker_budget_;
  unsigned threads_;
  std::size_t breaker_memory_;
  PavingSearch pavings_;
  PrioritySearch priority_search_;
  GameSearch search_;
  std::optional<Paving> paving_;
  std::optional<Priorities> priorities_;
};

void search_game(const Game& game, const State& state, const Goal& goal, const Resources& resources, Budget& budget,
                 Solution& solution) {
  if (const auto card = win_at_once(game, state, budget)) {
    adopt(solution, {*card});
    solution.least_turns = solution.turns;
    return;
  }
  if (budget.exhausted()) return;
  solution.least_turns = state.to_move == Side::maker ? 2 : 1;
  Race race(game, state, goal, resources, budget);
  race.run(solution);
  if (solution.verdict != Verdict::winner) return;
  race.search().shorten(solution);
  try {
    if (goal.fastest) race.search().minimise(solution);
  } catch (const Stopped&) {
    return;  // The win stands, with the turns that have been ruled out.
  }
}

}  // namespace

Solution solve(const Game& game, const Goal& goal, const Resources& resources, const Control& control) {
  const State state = state_of(game);
  Budget budget(control);
  Solution solution;
  try {
    search_game(game, state, goal, resolve(resources), budget, solution);
  } catch (const std::bad_alloc&) {
    budget.stop(Halt::memory);
  }
  const bool winner = solution.verdict == Verdict::winner;
  if (solution.verdict == Verdict::open || (winner && goal.fastest && solution.least_turns < solution.turns)) {
    // An interrupt may have come after the memory ran out, while pavings were still being tried.
    solution.halt = control.stop.stop_requested() ? Halt::interrupt : budget.halt();
  }
  solution.best_move = complete_turn(game, winner ? solution.cards.back().move : solution.best_move);
  solution.nodes = budget.nodes();
  solution.seconds = budget.seconds();
  return solution;
}

}  // namespace pencil::animals
