#include "sweeps/sweep.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "platform/machine.hpp"
#include "sweeps/cluster.hpp"
#include "sweeps/timers.hpp"

namespace pencil::sweeps {
namespace {

constexpr std::size_t spare_memory = 32 << 20;  // half of what a verb may use beyond its limit
constexpr std::size_t least_worker_memory = 16 << 20;

}  // namespace

Sweep::Sweep(Venue venue, const std::string& store, const StoreRules& rules)
    : venue_(std::move(venue)),
      all_(platform::resolve(venue_.resources)),
      budget_({{}, venue_.control.stop, venue_.control.progress}),
      room_(all_.memory + spare_memory) {
  try {
    if (!store.empty()) saver_.emplace(store, rules, budget_, venue_.note);
  } catch (const Store::Interrupted&) {
    return;  // the budget is spent, so no game is begun
  }
}

void Sweep::run(const Stage& stage) {
  if (stage.count == 0 || !goes_on()) return;
  ledger_ = {&stage, {.seconds = venue_.control.time_limit, .memory = venue_.resources.memory, .threads = 1}};
  budget_.set_stage(fmt::format("0 of {} {}", stage.count, stage.noun));
  if (venue_.cluster != nullptr) {
    run_on_cluster(*venue_.cluster, *this);
  } else {
    const std::size_t most = stage.related ? 1 : std::min<std::size_t>(all_.threads, stage.count);
    const auto workers = static_cast<unsigned>(std::clamp<std::size_t>(all_.memory / least_worker_memory, 1, most));
    ledger_.attempt.memory = all_.memory / workers;
    ledger_.attempt.threads = all_.threads;
    const std::size_t eighths = stage.keeps_proofs ? 4 : 7;  // the rest is for their results
    const std::size_t searching = std::min(all_.memory, (room_ - kept_) / 8 * eighths);
    room_ -= searching;
    run_here(workers, {all_.threads / workers, std::max<std::size_t>(searching / workers, 1)});
    room_ += searching;
  }
  for (const auto& [place, job] : std::exchange(ledger_.waiting, {})) stage.take(place, *job);
  reused_ += ledger_.reused;
}

void Sweep::run_here(unsigned workers, Resources each) {
  const std::stop_callback pass_on(venue_.control.stop, [&] { stopping_.request_stop(); });
  const Control control{venue_.control.time_limit, stopping_.get_token(), [&](const Progress&) { budget_.spend(); }};
  std::optional<PauseWatch> watch;
  if (saver_) watch.emplace();
  platform::run_on_threads(workers, [&](unsigned) {
    try {
      Workspace workspace{each};
      while (games_left() > 0 && goes_on()) {
        std::optional<Ticket> ticket = next();
        if (!ticket) {
          std::this_thread::sleep_for(std::chrono::milliseconds(1));
          continue;
        }
        std::optional<Record> record;
        if (watch) {
          record = watch->solve(*ticket->job, workspace, control, ticket->attempt);
        } else {
          ticket->job->solve(workspace, control);
        }
        hand_in(std::move(*ticket), std::move(record));
      }
    } catch (...) {
      budget_.stop(Halt::interrupt);
      stopping_.request_stop();
      throw;
    }
  });
}

Halt Sweep::finish(Halt of_games) {
  if (saver_) saver_->finish();
  return halt() == Halt::interrupt ? Halt::interrupt : std::max(halt(), of_games);
}

Halt Sweep::halt() {
  if (budget_.spend()) return Halt::interrupt;
  return full_ ? Halt::memory : Halt::none;
}

void Sweep::keep(std::size_t bytes) {
  if (kept_.fetch_add(bytes) + bytes > room_) full_ = true;
}

bool Sweep::goes_on(const std::string& stage) {
  if (!stage.empty()) budget_.set_stage(stage);
  return halt() == Halt::none;
}

std::optional<Ticket> Sweep::next() try {
  while (goes_on()) {
    std::unique_lock lock(mutex_);
    if (ledger_.handed_out == ledger_.stage->count || kept_ + jobs_bytes_ > room_) break;
    Ticket ticket{.place = ledger_.handed_out++, .attempt = ledger_.attempt};
    lock.unlock();
    ticket.job = ledger_.stage->job(ticket.place);
    ticket.bytes = ticket.job->bytes();
    jobs_bytes_ += ticket.bytes;
    if (saver_ || venue_.cluster != nullptr) {
      ticket.key = ticket.job->key();
      ticket.attempt.methods = fmt::format("{}: {}", release(), ticket.job->task());
    }
    if (saver_ && reuse(ticket)) {
      deliver(std::move(ticket));
      continue;
    }
    lock.lock();
    if (!ledger_.first_search) ledger_.first_search = budget_.seconds();
    return ticket;
  }
  return {};
} catch (const Store::Interrupted&) {
  return {};
}

std::size_t Sweep::games_left() {
  const std::lock_guard lock(mutex_);
  return ledger_.stage->count - ledger_.handed_out;
}

/// Gives the job the store's result, unless another search could add to that.
bool Sweep::reuse(Ticket& ticket) {
  ticket.held = saver_->find(ticket.job->table(), ticket.key);
  if (!ticket.held || ticket.job->must_search()) return false;
  Record& held = *ticket.held;
  if (held.grade >= ticket.job->wanted(held)) {
    held.halt = Halt::none;  // what was stopped is not asked for now
  } else if (held.is_worth(ticket.attempt)) {
    return false;
  }
  ticket.job->adopt(held);
  ticket.job->reused = true;
  return true;
}

void Sweep::hand_in(Ticket ticket, std::optional<Record> record) {
  if (saver_ && record && record->rejection.empty()) save(ticket, std::move(*record));
  deliver(std::move(ticket));
}

void Sweep::save(Ticket& ticket, Record record) {
  if (const auto& held = ticket.held;
      held && held->grade > record.grade && (!record.value || record.value == held->value)) {
    record.value = held->value;  // a stopped attempt at more forgets nothing
    record.grade = held->grade;
    record.detail = held->detail;
    ticket.job->adopt(record);
  }
  if (record.halt == Halt::interrupt) {
    if (!record.value) return;
    record.halt = Halt::none;
  }
  record.game = ticket.key;
  record.table = ticket.job->table();
  saver_->add(std::move(record));
}

void Sweep::deliver(Ticket ticket) {
  const std::lock_guard lock(mutex_);
  ++(ticket.job->reused ? ledger_.reused : ledger_.searched);
  jobs_bytes_ += ticket.job->bytes();
  jobs_bytes_ -= ticket.bytes;
  ledger_.waiting.emplace(ticket.place, std::move(ticket.job));
  while (const auto first = ledger_.waiting.extract(ledger_.delivered)) {
    jobs_bytes_ -= first.mapped()->bytes();
    ledger_.stage->take(ledger_.delivered++, *first.mapped());
  }
  report();
}

void Sweep::report() {
  const Stage& stage = *ledger_.stage;
  const std::size_t done = ledger_.searched + ledger_.reused;
  std::string text = fmt::format("{} of {} {}", done, stage.count, stage.noun);
  if (ledger_.searched > 0) {
    const double rate = ledger_.searched / std::max(budget_.seconds() - *ledger_.first_search, 1e-6);
    text += rate >= 1 ? fmt::format(", {:.{}f} a second", rate, rate < 10 ? 1 : 0)
                      : fmt::format(", one in {}", duration_text(1 / rate));
    // Later games of a range are larger.
    text += fmt::format(", {} {} left", stage.related ? "over" : "about", duration_text((stage.count - done) / rate));
  }
  budget_.set_stage(std::move(text));
}

std::string duration_text(double seconds) {
  constexpr double minute = 60, hour = 60 * minute, day = 24 * hour;
  if (seconds < 100) return fmt::format("{:.0f} s", seconds);
  if (seconds < 100 * minute) return fmt::format("{:.0f} min", seconds / minute);
  return seconds < 2 * day ? fmt::format("{:.1f} h", seconds / hour) : fmt::format("{:.1f} days", seconds / day);
}

}  // namespace pencil::sweeps
