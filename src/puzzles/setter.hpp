#pragma once

#include <memory>

#include "puzzles/puzzle.hpp"
#include "support/budget.hpp"
#include "support/random.hpp"

namespace pencil::puzzles {

/// Sets puzzles of one kind, on one thread. What it returns rests on exact values and on the random source alone, never
/// on what a search happened to try first. Its calls throw triangles::Halted once the budget ends.
class Setter {
 public:
  virtual ~Setter() = default;

  /// A few puzzles from one board, or none, of a difficulty that the order allows.
  virtual std::vector<Puzzle> attempt(Random& random) = 0;
  /// Adds best play, the task and the explanation.
  virtual void explain(Puzzle& puzzle) = 0;
  virtual std::string proof(const Puzzle& puzzle) = 0;
  /// As judge_answer().
  virtual Judgement judge(const Puzzle& tried) = 0;
};

/// The order and the budget must outlive the setter. Each throws InputError if the order's game does not suit it.
std::unique_ptr<Setter> win_setter(const Order& order, Budget& budget, std::size_t memory);
std::unique_ptr<Setter> solitaire_setter(const Order& order, Budget& budget, std::size_t memory);
std::unique_ptr<Setter> animal_setter(const Order& order, Budget& budget, std::size_t memory);

/// Throws triangles::Halted if a search that was part of the budget's work was halted, or if the budget has ended.
void go_on_unless(Halt halt, Budget& budget);
/// The budget's time and stop token, without its report of progress.
Control quiet_remainder(const Budget& budget);

inline int any_difficulty(const Order& order, Random& random) {
  return order.difficulty.value_or(easiest + 1 + static_cast<int>(random.below(hardest - easiest)));
}

template <class Item>
Item any_of(const std::vector<Item>& items, Random& random) {
  return items[random.below(items.size())];
}

}  // namespace pencil::puzzles
