#pragma once

#include <cstdint>

#include "support/budget.hpp"

namespace pencil::animals {

/// Unwinds a search whose budget, or whose share of nodes, has run out.
struct Stopped {};

/// Counts one search's nodes against the budget.
class Meter {
 public:
  static constexpr std::uint64_t unlimited = ~std::uint64_t{0} >> 1;

  explicit Meter(Budget& budget) : budget_(budget) {}
  Meter(const Meter&) = delete;
  ~Meter() { budget_.spend(nodes_ - reported_); }

  void allow(std::uint64_t nodes) { last_ = nodes_ + nodes; }
  std::uint64_t nodes() const { return nodes_; }

  /// `work` is about the number of placements looked at, so that slow nodes read the clock as often as quick ones.
  void tick(std::size_t work) {
    constexpr std::size_t overhead = 16;
    ++nodes_;
    charge(work + overhead);
  }

  /// More work within a node.
  void charge(std::size_t work) {
    constexpr std::size_t work_between_polls = 1 << 15;
    work_ += work;
    if (work_ < work_between_polls) return;
    work_ = 0;
    const std::uint64_t fresh = nodes_ - reported_;
    reported_ = nodes_;
    if (budget_.spend(fresh) || nodes_ > last_) throw Stopped();
  }

  [[noreturn]] void out_of_memory() {
    budget_.stop(Halt::memory);
    throw Stopped();
  }

 private:
  Budget& budget_;
  std::uint64_t nodes_ = 0, reported_ = 0, last_ = unlimited;
  std::size_t work_ = 0;
};

}  // namespace pencil::animals
