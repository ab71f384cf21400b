#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "support/budget.hpp"
#include "sweeps/cluster.hpp"
#include "sweeps/store/store.hpp"

namespace pencil::sweeps {

/// Games that do not depend on one another.
struct Stage {
  std::size_t count = 0;
  std::function<std::string(std::size_t)> game;  ///< Called from several threads at once.
  /// Is given each result in order, one at a time. An interrupt leaves gaps.
  std::function<void(std::size_t, const Record&)> take;
  std::string noun = "games";
  bool related = false;  ///< As in CensusPlan.
};

/// Hands out the games of a stage that the store lacks, and takes in their results. Threads may share it.
class Ledger {
 public:
  Ledger(const Stage& stage, const Task& task, Store* store, Budget& budget);

  /// Nothing once it is drained, or for as long as too many results wait for an earlier game.
  std::optional<Ticket> next();
  /// Whether all are handed out, or the budget is spent.
  bool drained();
  /// The records are in the store before they count as done.
  void finish(const std::vector<std::size_t>& places, std::vector<Record> records);
  /// Passes on the results that wait for an earlier game.
  void flush();

  std::size_t reused() const { return reused_; }

 private:
  void deliver(std::size_t place, Record record);
  void report();

  const Stage& stage_;
  const Task& task_;
  Store* store_;
  Budget& budget_;
  std::mutex mutex_;
  std::size_t handed_out_ = 0, delivered_ = 0, searched_ = 0, reused_ = 0;
  std::optional<double> first_search_;  ///< When it began; reading the store does not count toward the rate.
  std::map<std::size_t, Record> waiting_;
};

/// "45 s", "12 min", "3.5 h" or "2.1 days".
std::string duration_text(double seconds);

}  // namespace pencil::sweeps
