#pragma once

#include <condition_variable>
#include <list>
#include <mutex>
#include <thread>

#include "app/server/call.hpp"
#include "app/server/http.hpp"

namespace pencil::app {

/// Runs calls in the background. Searches have a few places, each with an equal share of the memory, and one more share
/// is for the tables that `reply` keeps. The other calls have places of their own, so that they never wait for a
/// search. Threads may share it.
class Jobs {
 public:
  static constexpr int search_places = 4, quick_places = 2;
  /// For the program, its connections, the queue and the answers that wait to be fetched.
  static constexpr std::size_t own_memory = std::size_t{96} << 20;

  explicit Jobs(Resources resources);
  Jobs(const Jobs&) = delete;
  Jobs& operator=(const Jobs&) = delete;
  ~Jobs();

  /// The job's id, or nothing if the queue is full.
  std::optional<std::string> start(Call call);
  /// The job as JSON text, once it is done or a moment has passed. Nothing if there is no such job.
  std::optional<std::string> poll(const std::string& id);
  /// Null if there is none.
  std::shared_ptr<Download> download(const std::string& id, const std::string& name);
  /// Stops the job if it runs, and forgets it.
  void cancel(const std::string& id);
  /// The budget, and how many searches run and wait.
  Json load();

 private:
  struct Job;
  using JobPointer = std::shared_ptr<Job>;

  void work(const std::stop_token& stop, bool searches);
  JobPointer next_to_run(bool searches) const;
  void run(Job& job, Resources share);
  void forget_stale();
  JobPointer find(const std::string& id) const;

  Resources resources_;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::list<JobPointer> jobs_;  ///< The oldest first.
  unsigned searching_ = 0;
  bool one_has_all_ = false;
  std::vector<std::jthread> threads_;
};

/// The workbench's pages and API, as docs/server.md lists them. The caller adds the port and the stop.
http::Site workbench_site(Jobs& jobs);

}  // namespace pencil::app
