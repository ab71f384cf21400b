#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <set>

#include "platform/machine.hpp"
#include "puzzles/setter.hpp"
#include "triangles/allowance.hpp"

namespace pencil::puzzles {
namespace {

constexpr std::size_t least_share = 16 << 20, most_share = 64 << 20;

std::unique_ptr<Setter> setter_for(const Order& order, Budget& budget, std::size_t memory) {
  const auto make = order.kind == Kind::win         ? win_setter
                    : order.kind == Kind::solitaire ? solitaire_setter
                                                    : animal_setter;
  return make(order, budget, std::min(memory, most_share));
}

/// Attempts are numbered, and each has a random source of its own. Threads make a batch of them at a time, and what
/// they find is taken in the order of the numbers. So the number of threads changes nothing.
class PuzzleSearch {
 public:
  PuzzleSearch(const Order& order, const Control& control, Resources resources)
      : order_(order), budget_(control), share_(order.difficulty ? order.count : (order.count + 3) / 4) {
    constexpr std::size_t bytes_a_puzzle = 16 << 10;
    const std::size_t half = resources.memory / 2;
    const std::size_t threads = std::clamp<std::size_t>(half / least_share, 1, resources.threads);
    while (setters_.size() < threads) setters_.push_back(setter_for(order, budget_, half / threads));
    most_held_ = std::max(half, least_share) / bytes_a_puzzle;
  }

  Collection run() {
    found_.halt = triangles::halt_of([&] {
      while (!done()) {
        for (std::vector<Puzzle>& offered : next_attempts()) {
          if (!done()) choose_among(std::move(offered));
        }
      }
    });
    std::ranges::stable_sort(found_.puzzles, {}, &Puzzle::difficulty);
    return std::move(found_);
  }

 private:
  /// Attempts in a row that bring nothing, after which a difficulty may have a larger share, and the search gives up.
  static constexpr int patience_for_a_mix = 40, patience = 600;

  bool done() const { return found_.puzzles.size() == order_.count || fruitless_ == patience; }

  std::vector<std::vector<Puzzle>> next_attempts() {
    std::vector<std::vector<Puzzle>> results(setters_.size() == 1 ? 1 : 4 * setters_.size());
    std::atomic<std::size_t> next = 0;
    platform::run_on_threads(setters_.size(), [&](unsigned thread) {
      for (std::size_t index = next++; index < results.size(); index = next++) {
        Random random(mix(order_.seed) + attempts_ + index);
        results[index] = setters_[thread]->attempt(random);
      }
    });
    attempts_ += results.size();
    return results;
  }

  /// Keeps one at most, since they look alike: a new one, of the difficulty that is scarcest so far.
  void choose_among(std::vector<Puzzle> offered) {
    const auto kept_like = [&](const Puzzle& puzzle) { return kept_[puzzle.difficulty]; };
    std::erase_if(offered,
                  [&](const Puzzle& one) { return seen_.contains(one.fingerprint) || kept_like(one) >= share_; });
    if (offered.empty()) {
      if (++fruitless_ % patience_for_a_mix == 0) share_ = std::min(2 * share_, order_.count);
      return;
    }
    Puzzle& chosen = *std::ranges::min_element(offered, {}, kept_like);
    fruitless_ = 0;
    seen_.insert(chosen.fingerprint);
    ++kept_[chosen.difficulty];
    keep(std::move(chosen));
  }

  void keep(Puzzle puzzle) {
    if (found_.puzzles.size() == most_held_) throw triangles::Halted{Halt::memory};
    setters_.front()->explain(puzzle);
    if (order_.proofs) puzzle.proof = setters_.front()->proof(puzzle);
    found_.puzzles.push_back(std::move(puzzle));
    budget_.set_stage(fmt::format("found {} of {} puzzles", found_.puzzles.size(), order_.count));
  }

  const Order& order_;
  Budget budget_;
  std::vector<std::unique_ptr<Setter>> setters_;
  std::size_t most_held_ = 0;
  Collection found_;
  std::set<std::uint64_t> seen_;
  std::array<std::size_t, hardest + 1> kept_{};  ///< By difficulty.
  std::size_t share_;                            ///< The most that one difficulty may have.
  std::uint64_t attempts_ = 0;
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

Judgement judge_answer(Kind kind, const Puzzle& tried, const Control& control, Resources resources) {
  const Order order{kind, tried.game};
  Budget budget(control);
  const auto setter = setter_for(order, budget, platform::resolve(resources).memory);
  Judgement judgement;
  const Halt halt = triangles::halt_of([&] { judgement = setter->judge(tried); });
  judgement.halt = halt;
  return judgement;
}

}  // namespace pencil::puzzles
