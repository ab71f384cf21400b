#include "sweeps/ledger.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace pencil::sweeps {

std::string duration_text(double seconds) {
  constexpr double minute = 60, hour = 60 * minute, day = 24 * hour;
  if (seconds < 100) return fmt::format("{:.0f} s", seconds);
  if (seconds < 100 * minute) return fmt::format("{:.0f} min", seconds / minute);
  return seconds < 2 * day ? fmt::format("{:.1f} h", seconds / hour) : fmt::format("{:.1f} days", seconds / day);
}

Ledger::Ledger(const Stage& stage, const Task& task, Store* store, Budget& budget)
    : stage_(stage), task_(task), store_(store), budget_(budget) {
  report();
}

std::optional<Ticket> Ledger::next() {
  constexpr std::size_t most_waiting = 250'000;
  while (!budget_.spend()) {
    std::unique_lock lock(mutex_);
    if (handed_out_ == stage_.count || waiting_.size() >= most_waiting) break;
    const std::size_t place = handed_out_++;
    lock.unlock();
    std::string game = stage_.game(place);
    lock.lock();
    auto held = store_ != nullptr ? store_->find(game) : std::nullopt;
    if (!held || held->needs_work(task_.grade_for(*held), task_.limits)) {
      if (!first_search_) first_search_ = budget_.seconds();
      return Ticket{place, std::move(game)};
    }
    if (held->grade >= task_.grade_for(*held)) held->halt = Halt::none;  // what was stopped is not asked for now
    ++reused_;
    deliver(place, std::move(*held));
  }
  return {};
}

bool Ledger::drained() {
  const std::lock_guard lock(mutex_);
  return handed_out_ == stage_.count || budget_.exhausted();
}

void Ledger::finish(const std::vector<std::size_t>& places, std::vector<Record> records) {
  const std::lock_guard lock(mutex_);
  if (store_ != nullptr) {
    Transaction writing = store_->begin();
    for (Record& record : records) {
      if (!record.rejection.empty() || (record.halt == Halt::interrupt && !record.value)) continue;
      if (const auto held = store_->find(record.game); held && held->grade > record.grade) {
        record.value = held->value;  // a stopped attempt at more forgets nothing
        record.grade = held->grade;
        record.detail = held->detail;
      }
      Record kept = record;
      if (kept.halt == Halt::interrupt) kept.halt = Halt::none;
      store_->put(kept);
    }
    writing.commit();
  }
  for (std::size_t index = 0; index < places.size(); ++index) {
    if (records[index].halt == Halt::interrupt && !records[index].value) continue;
    ++searched_;
    deliver(places[index], std::move(records[index]));
  }
}

void Ledger::deliver(std::size_t place, Record record) {
  waiting_.emplace(place, std::move(record));
  while (!waiting_.empty() && waiting_.begin()->first == delivered_) {
    const auto first = waiting_.extract(waiting_.begin());
    stage_.take(delivered_++, first.mapped());
  }
  report();
}

void Ledger::flush() {
  for (const auto& [place, record] : std::exchange(waiting_, {})) stage_.take(place, record);
}

void Ledger::report() {
  const std::size_t done = searched_ + reused_;
  std::string text = fmt::format("{} of {} {}", done, stage_.count, stage_.noun);
  if (searched_ > 0) {
    const double rate = searched_ / std::max(budget_.seconds() - *first_search_, 1e-6);
    text += rate >= 1 ? fmt::format(", {:.{}f} a second", rate, rate < 10 ? 1 : 0)
                      : fmt::format(", one in {}", duration_text(1 / rate));
    // Later games of a range are larger.
    text += fmt::format(", {} {} left", stage_.related ? "over" : "about", duration_text((stage_.count - done) / rate));
  }
  budget_.set_stage(std::move(text));
}

}  // namespace pencil::sweeps
