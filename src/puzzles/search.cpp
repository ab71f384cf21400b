#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <set>

#include "platform/machine.hpp"
#include "puzzles/setter.hpp"
#include "triangles/allowance.hpp"

namespace pencil::puzzles {
namespace {

/// Attempts are numbered, and each has a random source of its own. Threads make a batch of them at a time, and what
/// they find is taken in the order of the numbers. So the number of threads changes nothing.
class PuzzleSearch {
 public:
  PuzzleSearch(const Order& order, const Control& control, Resources resources) : order_(order), budget_(control) {
    constexpr std::size_t least_share = 16 << 20, most_share = 64 << 20, bytes_a_puzzle = 16 << 10;
    const std::size_t half = resources.memory / 2;
    const std::size_t threads = std::clamp<std::size_t>(half / least_share, 1, resources.threads);
    const auto make = order.kind == Kind::win         ? win_setter
                      : order.kind == Kind::solitaire ? solitaire_setter
                                                      : animal_setter;
    while (setters_.size() < threads) setters_.push_back(make(order, budget_, std::min(half / threads, most_share)));
    most_held_ = std::max(half, least_share) / bytes_a_puzzle;
  }

  Collection run() {
    found_.halt = triangles::halt_of([&] {
      for (std::uint64_t first = 0; !done(); first += batch_size()) {
        for (std::optional<Puzzle>& puzzle : attempts_from(first)) {
          if (!done()) consider(std::move(puzzle));
        }
      }
    });
    std::ranges::stable_sort(found_.puzzles, {}, &Puzzle::difficulty);
    return std::move(found_);
  }

 private:
  static constexpr int patience = 1000;  ///< Attempts in a row that bring nothing new, after which the search gives up.

  std::size_t batch_size() const { return setters_.size() == 1 ? 1 : 4 * setters_.size(); }
  bool done() const { return found_.puzzles.size() == order_.count || fruitless_ == patience; }

  std::vector<std::optional<Puzzle>> attempts_from(std::uint64_t first) {
    std::vector<std::optional<Puzzle>> results(batch_size());
    std::atomic<std::size_t> next = 0;
    platform::run_on_threads(setters_.size(), [&](unsigned thread) {
      for (std::size_t index = next++; index < results.size(); index = next++) {
        const std::uint64_t number = first + index;
        const int in_turn = easiest + 1 + static_cast<int>(number % (hardest - easiest));
        Random random(mix(order_.seed) + number);
        results[index] = setters_[thread]->attempt(order_.difficulty.value_or(in_turn), random);
      }
    });
    return results;
  }

  void consider(std::optional<Puzzle> puzzle) {
    go_on_unless(Halt::none, budget_);
    ++fruitless_;
    if (!puzzle || !seen_.insert(puzzle->fingerprint).second) return;
    if (found_.puzzles.size() == most_held_) throw triangles::Halted{Halt::memory};
    setters_.front()->explain(*puzzle);
    if (order_.proofs) puzzle->proof = setters_.front()->proof(*puzzle);
    found_.puzzles.push_back(std::move(*puzzle));
    fruitless_ = 0;
    budget_.set_stage(fmt::format("found {} of {} puzzles", found_.puzzles.size(), order_.count));
  }

  const Order& order_;
  Budget budget_;
  std::vector<std::unique_ptr<Setter>> setters_;
  std::size_t most_held_ = 0;
  Collection found_;
  std::set<std::uint64_t> seen_;
  int fruitless_ = 0;
};

}  // namespace

void go_on_unless(Halt halt, Budget& budget) {
  if (halt != Halt::none) budget.stop(halt);
  if (budget.spend()) throw triangles::Halted{budget.halt()};
}

Control quiet_remainder(const Budget& budget) {
  Control control = budget.remainder();
  control.progress = nullptr;
  return control;
}

Collection find_puzzles(const Order& order, const Control& control, Resources resources) {
  return PuzzleSearch(order, control, platform::resolve(resources)).run();
}

}  // namespace pencil::puzzles
