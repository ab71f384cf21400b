#pragma once

#include <optional>
#include <string>

#include "sweeps/ledger.hpp"

namespace pencil::sweeps {

/// Runs stages on this machine's threads or on a cluster, through a store if there is one.
class Sweep {
 public:
  /// The task's limits are set from the control and the resources.
  Sweep(Task task, const Control& control, Resources resources, Cluster* cluster);

  void keep_in(const std::string& path, const StoreRules& rules) { store_.emplace(path, rules); }
  void run(const Stage& stage);

  bool interrupted() { return budget_.spend(); }
  std::size_t reused() const { return reused_; }
  double seconds() const { return budget_.seconds(); }

 private:
  void run_here(Ledger& ledger, unsigned workers, unsigned threads_each);
  void run_on_cluster(Ledger& ledger, std::size_t count);

  Task task_;
  Resources resources_;
  std::stop_token stop_;
  std::stop_source stopping_;  ///< By the user, or by a thread that fails.
  Cluster* cluster_;
  Budget budget_;
  std::optional<Store> store_;
  std::size_t reused_ = 0;
};

}  // namespace pencil::sweeps
