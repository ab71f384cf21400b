#include "app/server/jobs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <random>

#include "platform/process.hpp"

namespace pencil::app {
namespace {

using JobClock = std::chrono::steady_clock;
using namespace std::chrono_literals;

constexpr int most_waiting = 32, most_kept = 256;
constexpr std::size_t most_waiting_bytes = 8 << 20, most_kept_bytes = 16 << 20;
constexpr auto poll_time = 200ms;
constexpr auto patience = 15s;  // a job that nobody asks after has lost its page
constexpr auto keeping_time = 120s;

std::string new_job_id() {
  std::random_device source;
  return fmt::format("{:08x}{:08x}{:08x}", source(), source(), source());
}

}  // namespace

struct Jobs::Job {
  enum class State { queued, running, done };

  Call call;
  bool searches = call.searches, alone = searches && call.alone;
  std::string id = new_job_id();
  State state = State::queued;
  JobClock::time_point asked = JobClock::now();
  std::stop_source stop;
  Progress progress;
  std::vector<Json> notes;
  std::string answer = "null";  ///< As JSON text: the final one, or the latest that was published.
  std::optional<std::string> error;
  Status status = Status::answered;
  Downloads downloads;

  bool waits_among(bool searchers) const { return state == State::queued && searches == searchers; }

  std::string report() const {
    constexpr const char* states[] = {"queued", "running", "done"};
    Json json = Json::object({{"id", id}, {"state", states[static_cast<int>(state)]}, {"notes", Json::array(notes)}});
    if (state == State::running) {
      json.add("progress",
               Json::object({{"stage", progress.stage}, {"nodes", progress.nodes}, {"seconds", progress.seconds}}));
    }
    if (state == State::done) json.add("status", static_cast<int>(status)).add("error", error);
    std::string text = json.dump();
    return text.insert(text.size() - 1, ",\"answer\":" + answer);
  }
};

Jobs::Jobs(Resources resources) : resources_(resources) {
  for (int place = 0; place < search_places + quick_places; ++place) {
    threads_.emplace_back([this, place](const std::stop_token& stop) { work(stop, place < search_places); });
  }
  threads_.emplace_back([this](const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (!changed_.wait_for(lock, stop, 1s, [&] { return stop.stop_requested(); })) forget_stale();
  });
}

Jobs::~Jobs() {
  const std::scoped_lock lock(mutex_);
  for (const JobPointer& job : jobs_) job->stop.request_stop();
  jobs_.clear();
}

std::optional<std::string> Jobs::start(Call call) {
  const std::scoped_lock lock(mutex_);
  forget_stale();
  int waiting = 0;
  std::size_t bytes = call.bytes;
  for (const JobPointer& job : jobs_) {
    if (!job->waits_among(call.searches)) continue;
    ++waiting;
    bytes += job->call.bytes;
  }
  if (waiting >= most_waiting || bytes > most_waiting_bytes) return {};
  jobs_.push_back(std::make_shared<Job>(Job{std::move(call)}));
  changed_.notify_all();
  return jobs_.back()->id;
}

std::optional<std::string> Jobs::poll(const std::string& id) {
  std::unique_lock lock(mutex_);
  const JobPointer job = find(id);
  if (!job) return {};
  job->asked = JobClock::now();
  changed_.wait_for(lock, poll_time, [&] { return job->state == Job::State::done; });
  return job->report();
}

std::shared_ptr<Download> Jobs::download(const std::string& id, const std::string& name) {
  const std::scoped_lock lock(mutex_);
  const JobPointer job = find(id);
  if (!job || !job->downloads.contains(name)) return {};
  return job->downloads.at(name);
}

void Jobs::cancel(const std::string& id) {
  const std::scoped_lock lock(mutex_);
  if (const JobPointer job = find(id)) {
    job->stop.request_stop();
    jobs_.remove(job);
  }
}

Json Jobs::load() {
  const std::scoped_lock lock(mutex_);
  const auto queued = std::ranges::count_if(jobs_, [](const JobPointer& job) { return job->waits_among(true); });
  return Json::object(
      {{"memory", resources_.memory}, {"threads", resources_.threads}, {"running", searching_}, {"queued", queued}});
}

Jobs::JobPointer Jobs::next_to_run(bool searches) const {
  if (searches && one_has_all_) return {};
  const auto found = std::ranges::find_if(
      jobs_, [&](const JobPointer& job) { return job->waits_among(searches) && (!job->alone || searching_ == 0); });
  return found == jobs_.end() ? nullptr : *found;
}

void Jobs::work(const std::stop_token& stop, bool searches) {
  // Searches, and the threads that they start, give way to the browser and to the rest of the server.
  if (searches) platform::lower_thread_priority();
  const std::size_t share = (resources_.memory - own_memory) / (search_places + 1);
  std::unique_lock lock(mutex_);
  while (changed_.wait(lock, stop, [&] { return next_to_run(searches) != nullptr; })) {
    const JobPointer job = next_to_run(searches);
    if (job->alone) one_has_all_ = true;
    job->state = Job::State::running;
    const unsigned sharers = searches ? ++searching_ : resources_.threads;
    lock.unlock();
    run(*job, {std::max(1U, resources_.threads / sharers), job->alone ? search_places * share : share});
    if (searches) platform::release_free_memory();
    lock.lock();
    if (searches) --searching_;
    if (job->alone) one_has_all_ = false;
    job->state = Job::State::done;
    changed_.notify_all();
  }
}

void Jobs::run(Job& job, Resources share) {
  const auto set = [this](auto& field, auto value) {
    const std::scoped_lock lock(mutex_);
    field = std::move(value);
  };
  Call call = std::move(job.call);
  call.request.stop = job.stop.get_token();
  call.request.progress = [&](const Progress& progress) { set(job.progress, progress); };
  call.request.note = [&](const std::string& note) {
    const std::scoped_lock lock(mutex_);
    job.notes.emplace_back(note);
  };
  call.request.publish = [&](const Json& so_far) { set(job.answer, so_far.dump()); };
  try {
    Downloads downloads;
    const Answer answer = run_call(std::move(call), share, "/api/jobs/" + job.id + "/", downloads);
    set(job.answer, answer.json.dump());
    set(job.status, answer.status);
    set(job.downloads, std::move(downloads));
  } catch (...) {
    const Answer failure = verbs::failure();
    set(job.answer, "null");
    set(job.error, failure.text);
    set(job.status, failure.status);
  }
}

void Jobs::forget_stale() {
  const auto now = JobClock::now();
  int kept = 0;
  std::size_t bytes = 0;
  for (auto next = jobs_.end(); next != jobs_.begin();) {  // the newest have the first claim to room
    Job& job = **--next;
    const bool done = job.state == Job::State::done;
    const bool crowded = done && (++kept > most_kept || (bytes += job.answer.size()) > most_kept_bytes);
    // A job that is being polled stays, however crowded it is.
    if (now - job.asked < (crowded ? 2s : done ? keeping_time : patience)) continue;
    job.stop.request_stop();
    next = jobs_.erase(next);
  }
}

Jobs::JobPointer Jobs::find(const std::string& id) const {
  const auto found = std::ranges::find_if(jobs_, [&](const JobPointer& job) { return job->id == id; });
  return found == jobs_.end() ? nullptr : *found;
}

}  // namespace pencil::app
