#include <new>

#include "animals/breaker/breaker_search.hpp"
#include "animals/game_search.hpp"
#include "animals/maker/shrink.hpp"
#include "platform/machine.hpp"

namespace pencil::animals {
namespace {

/// The card of a win that Maker has already, or can complete in the turn under way.
std::optional<Card> win_at_once(const Game& game, const State& state, Budget& budget) {
  if (state.winner == Side::maker) return Card{.owned = state.completed, .zone = state.completed};
  const int marks = marks_to_come(game, state).maker;
  if (marks == 0 || std::ssize(state.maker) + marks < smallest_animal(game)) return {};
  std::optional<Card> card;
  const auto go_on = [&](const LivePlacement& placement) {
    const auto& [owned, missing] = placement;
    if (std::ssize(missing) <= marks) card = Card{owned, missing, as_set(joined(owned, missing)), 1};
    return !card;
  };
  LivePlacements live(game, state, budget);
  for (const Cell mark : state.maker) {
    if (!live.each_through({mark}, go_on)) return card;
  }
  if (marks < smallest_animal(game)) return {};
  if (game.board) {
    live.each(go_on);
  } else {
    const Cell clear = game.moves.empty() ? Cell{} : Box::around(game.moves).high + Cell{reach_of(game) + 1, 0};
    live.each_through({clear}, go_on);
  }
  return card;
}

/// Runs Breaker's searches against the searches of the game, until one of them decides it.
class Race {
 public:
  Race(const Game& game, const State& state, const Goal& goal, unsigned threads, const Context& context)
      : budget_(context.budget),
        techniques_(context.techniques),
        breaker_budget_(time_left()),
        breaker_techniques_(techniques_.fresh()),
        threads_(threads),
        by_pairs_(game.bias.maker == 1),
        breaker_(game, state, {breaker_budget_, breaker_techniques_, context.memory / 4}),
        search_(game, state, goal, context.with_memory(context.memory / 4 * 3)) {}

  GameSearch& search() { return search_; }

  void run(Solution& solution) {
    // Most games end within moments, and need no second thread.
    constexpr double head_start = 0.02;
    double search_seconds = 0;
    while (!breaker_.succeeded() && solution.verdict == Verdict::open && (can_defend() || can_search())) {
      const double start = budget_.seconds();
      if (threads_ > 1 && start > head_start && wants_second_thread() && can_search()) {
        run_side_by_side(solution);
      } else if (can_defend() && (breaker_seconds_ <= breaker_share(search_seconds) || !can_search())) {
        breaker_step();
      } else {
        search_step(solution);
        search_seconds += budget_.seconds() - start;
      }
    }
    if (breaker_.succeeded()) {
      solution = breaker_.solution(time_left());
    } else if (solution.verdict == Verdict::open) {
      solution.tried = search_.report();
      std::ranges::copy(breaker_.report(), std::back_inserter(solution.tried));
      // Unless a limit has ended the race already, these are why the searches had nothing left to try.
      if (search_.board_too_large()) budget_.stop(Halt::depth);
      if (breaker_.outgrown()) budget_.stop(Halt::memory);
    }
    techniques_.add_counts(breaker_techniques_);
  }

 private:
  /// Without the progress report, which is for one caller at a time.
  Control time_left() const { return {budget_.remainder().time_limit, budget_.remainder().stop}; }

  /// Pavings are nearly always found within moments, while Maker's wins keep coming. Priorities take longer.
  double breaker_share(double search_seconds) const {
    if (breaker_.can_wait()) return search_seconds / 8 - 0.125;
    return by_pairs_ ? std::min(search_seconds, 0.25 + search_seconds / 8) : search_seconds;
  }

  /// Small pavings need little memory, so they get a moment even if the other searches run out of it at once.
  bool out_of_memory() const {
    constexpr double grace = 0.5;
    return budget_.halt() == Halt::memory && budget_.seconds() > grace;
  }
  bool can_defend() { return !breaker_.finished() && !breaker_budget_.spend() && !out_of_memory(); }
  bool wants_second_thread() {
    return search_.wants_help() || (can_defend() && (!breaker_.can_wait() || budget_.seconds() > 1));
  }
  bool can_search() { return !budget_.spend() && !search_.finished(); }

  void search_step(Solution& solution) {
    try {
      search_.step(solution);
    } catch (const Stopped&) {
      return;  // The budget knows why.
    }
  }

  void breaker_step() {
    const double start = budget_.seconds();
    breaker_.step();
    breaker_seconds_ += budget_.seconds() - start;
  }

  /// The second thread has Breaker's searches. Once Maker's wants help, it gives that the time that they can spare.
  void run_side_by_side(Solution& solution) {
    try {
      if (search_.wants_help()) search_.take_help();
    } catch (const Stopped&) {
      return;  // The budget knows why.
    }
    std::atomic<bool> searching = true;
    const auto first = [&] {
      while (solution.verdict == Verdict::open && can_search() && !search_.wants_help()) search_step(solution);
      searching = false;
      search_.dismiss_help();
      if (solution.verdict != Verdict::open || out_of_memory()) breaker_budget_.stop(Halt::interrupt);
    };
    const auto second = [&] {
      while (searching && !breaker_.succeeded() && (can_defend() || search_.has_help())) {
        const bool spared = !can_defend() || breaker_seconds_ > 2 * breaker_share(budget_.seconds());
        spared&& search_.has_help() ? search_.help() : breaker_step();
      }
      if (breaker_.succeeded()) budget_.stop(Halt::interrupt);
    };
    platform::run_on_threads(2, [&](unsigned thread) {
      try {
        thread == 0 ? first() : second();
      } catch (...) {
        searching = false;
        budget_.stop(Halt::memory);
        breaker_budget_.stop(Halt::memory);
        throw;
      }
    });
  }

  Budget& budget_;
  Techniques& techniques_;
  Budget breaker_budget_;
  Techniques breaker_techniques_;
  unsigned threads_;
  bool by_pairs_;
  double breaker_seconds_ = 0;
  BreakerSearch breaker_;
  GameSearch search_;
};

void search_game(const Game& game, const State& state, const Goal& goal, unsigned threads, const Context& context,
                 Solution& solution) {
  if (const auto card = win_at_once(game, state, context.budget)) {
    adopt(solution, {*card});
    solution.least_turns = solution.turns;
    return;
  }
  if (context.budget.exhausted()) return;
  solution.least_turns = state.to_move == Side::maker ? 2 : 1;
  {
    Race race(game, state, goal, threads, context);
    race.run(solution);
    if (solution.verdict == Verdict::winner) race.search().shorten(solution);
    if (goal.keep_cards) solution.library = race.search().library();
    try {
      if (solution.verdict == Verdict::winner && goal.fastest) race.search().minimise(solution);
    } catch (const Stopped&) {
      return;  // The win stands, with the turns that have been ruled out.
    }
  }
  // A strategy of many large cards would still be too long to read, so it is shrunk only to be written.
  constexpr std::size_t most_cells = 30'000;
  std::size_t cells = 0;
  for (const Card& card : solution.cards) cells += card.zone.size();
  if (!goal.shrink || solution.cards.empty() || (cells > most_cells && !goal.proof)) return;
  adopt(solution, shrunk(game, state, std::move(solution.cards), context));
}

}  // namespace

Solution solve(const Game& game, const Goal& goal, const Resources& resources, const Control& control) {
  Techniques all;
  return solve_with(all, game, goal, resources, control);
}

Solution solve_with(Techniques& chosen, const Game& game, const Goal& goal, const Resources& resources,
                    const Control& control) {
  Budget budget(control);
  const State state = state_of(game);
  const Resources allowed = platform::resolve(resources);
  Solution solution;
  try {
    search_game(game, state, goal, allowed.threads, {budget, chosen, allowed.memory}, solution);
  } catch (const std::bad_alloc&) {
    budget.stop(Halt::memory);
    if (solution.verdict == Verdict::winner && solution.cards.empty()) solution = {};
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
