#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "sweeps/job.hpp"
#include "sweeps/store/saver.hpp"

namespace pencil::sweeps {

class Cluster;

/// Where a sweep runs, and whom it tells what it is waiting for.
struct Venue {
  Resources resources;
  Control control;  ///< The time limit holds for each game.
  Cluster* cluster = nullptr;
  Note note = [](const std::string&) {};
};

/// Games that do not depend on one another. Each is made when its turn comes, and let go once it has been taken.
struct Stage {
  std::size_t count = 0;
  std::function<std::unique_ptr<Job>(std::size_t)> job;  ///< Called from several threads at once.
  /// Is given each job with its result, in order and one at a time. An interrupt leaves gaps.
  std::function<void(std::size_t, Job&)> take;
  std::string noun = "games";
  bool related = false;       ///< As in CensusPlan.
  bool keeps_proofs = false;  ///< Its results stay in memory with their proofs, which may be as large as the searches.
};

/// A job that is out to be solved.
struct Ticket {
  std::size_t place = 0;
  std::unique_ptr<Job> job;
  std::string key;             ///< If there is a store or a cluster.
  std::optional<Record> held;  ///< What the store has, which is not enough.
  Attempt attempt;
  std::size_t bytes = 0;  ///< Of the job, when it was handed out.
};

/// The scheduler. It runs stages on this machine's threads or on a cluster, through a store if there is one.
class Sweep {
 public:
  /// `store` is empty for none.
  Sweep(Venue venue, const std::string& store, const StoreRules& rules);

  void run(const Stage& stage);
  /// Sees the last results into the store, and gives the halt to report: that of its games, or its own.
  Halt finish(Halt of_games);
  /// Why no more games are begun, if so.
  Halt halt();

  /// Counts memory that the caller keeps to the end. Once there is no room for it, no more games are begun.
  void keep(std::size_t bytes);
  /// Reports progress between stages. False once the sweep is interrupted or out of room.
  bool goes_on(const std::string& stage = "");
  std::size_t reused() const { return reused_; }
  double seconds() const { return budget_.seconds(); }

  // For whoever solves the games of the stage.

  /// Nothing once none is left, or for as long as too many results wait for an earlier game.
  std::optional<Ticket> next();
  std::size_t games_left();
  /// Takes back a job that has its result, with the record of that if one was made.
  void hand_in(Ticket ticket, std::optional<Record> record);

 private:
  /// How far the stage under way has come.
  struct Ledger {
    const Stage* stage = nullptr;
    Attempt attempt;
    std::size_t handed_out = 0, delivered = 0, searched = 0, reused = 0;
    std::optional<double> first_search;  ///< When it began; reading the store does not count toward the rate.
    std::map<std::size_t, std::unique_ptr<Job>> waiting;  ///< For an earlier game.
  };

  void run_here(unsigned workers, Resources each);
  bool reuse(Ticket& ticket);
  void save(Ticket& ticket, Record record);
  void deliver(Ticket ticket);
  void report();

  Venue venue_;
  Resources all_;
  Budget budget_;
  std::stop_source stopping_;  ///< By the user, or by a thread that fails.
  std::optional<Saver> saver_;
  std::atomic<std::size_t> kept_ = 0, jobs_bytes_ = 0;
  std::size_t room_ = 0;  ///< For what is kept, and for the jobs that are out or waiting.
  std::atomic<bool> full_ = false;
  std::size_t reused_ = 0;
  std::mutex mutex_;  ///< For the ledger.
  Ledger ledger_;
};

/// "45 s", "12 min", "3.5 h" or "2.1 days".
std::string duration_text(double seconds);

}  // namespace pencil::sweeps
