#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "support/budget.hpp"
#include "sweeps/record.hpp"

namespace SQLite {
class Database;
class Statement;
}  // namespace SQLite

namespace pencil::sweeps {

using Note = std::function<void(const std::string&)>;

/// What all the results of one store have in common.
struct StoreRules {
  std::string sweep;  ///< "census" or "classify".
  std::string rules;  ///< Such as "standard".
};

struct StoreCounts {
  std::int64_t games = 0, open = 0;
  std::int64_t winners_only = 0;  ///< Triangle games with a winner and no margin.
};

/// A file of results, which several threads and processes may share. Errors are InputError.
/// While another program holds the file, a call says so in a note and waits, until the budget is spent.
class Store {
 public:
  /// Thrown by a call whose wait was stopped.
  struct Interrupted {};

  /// With rules, opens one for writing or makes it, and refuses one that has others. Without, opens it to read.
  Store(std::string path, const std::optional<StoreRules>& rules, Budget& budget, Note note);
  ~Store();

  const StoreRules& rules() const { return rules_; }
  void require(const StoreRules& wanted) const;
  /// Where results wait while this store cannot be written: another store beside it.
  std::string overflow_path() const;

  /// For Table::winners, the record of the game's margin stands in where it says more.
  std::optional<Record> find(Table table, const std::string& game);
  StoreCounts count();

  /// Does all of the work or none of it.
  void write(const std::function<void()>& work);
  /// The same, but false in place of a long wait.
  bool try_write(const std::function<void()>& work);
  /// Within a write: keeps the better of this record and the stored one, and is true if that is this one.
  bool put(const Record& record);
  /// Within a write: puts all of the other's records, and counts the better ones.
  std::int64_t put_all(Store& other);

 private:
  void open(const std::optional<StoreRules>& rules);
  std::optional<Record> row_of(Table table, const std::string& game);
  /// Throws InputError if the store has another result for the record's game, in either table.
  void require_consistent(const Record& record, const std::optional<Record>& held);
  void transact(const std::function<void()>& work);
  /// False if another program was in the way.
  bool attempt(const std::function<void()>& work);
  void patiently(const std::function<void()>& work);

  std::string path_;
  Budget& budget_;
  Note note_;
  std::recursive_mutex mutex_;
  std::unique_ptr<SQLite::Database> database_;
  std::map<Table, std::unique_ptr<SQLite::Statement>> select_, replace_;  ///< Each made when first needed.
  StoreRules rules_;
  std::int64_t checksum_change_ = 0;     ///< In the write under way.
  std::optional<double> blocked_since_;  ///< By the budget's clock.
  bool noted_ = false;
};

struct Merged {
  StoreRules rules;
  StoreCounts counts;
  std::int64_t added = 0;  ///< Results that the target lacked, or had a lesser form of.
};

/// Copies the sources' results into the target, which is made if need be: all of them, or none if it is stopped.
std::optional<Merged> merge_stores(const std::string& target, std::vector<std::string> sources, const Control& control,
                                   const Note& note);

}  // namespace pencil::sweeps
