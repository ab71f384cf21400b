#pragma once

#include <exception>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "sweeps/store/store.hpp"

namespace pencil::sweeps {

/// Writes a sweep's results to its store twice a second, on a thread of its own. While another program keeps the
/// store locked, they go to its overflow, which is taken in later: by this run, or the next.
class Saver {
 public:
  Saver(const std::string& path, const StoreRules& rules, Budget& budget, const Note& note);

  std::optional<Record> find(Table table, const std::string& game) { return store_.find(table, game); }
  /// Throws the error of an earlier write, if there was one.
  void add(Record record);
  /// Waits until everything is in the store itself, or the budget is spent.
  void finish();

 private:
  void tick();
  void save(const std::vector<Record>& records);
  void take_in_overflow();

  Budget& budget_;
  Note note_;
  Store store_;
  std::mutex mutex_;  ///< For the next two.
  std::vector<Record> pending_;
  std::exception_ptr failure_;
  std::jthread thread_;
};

}  // namespace pencil::sweeps
