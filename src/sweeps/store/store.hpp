#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "sweeps/store/database.hpp"
#include "sweeps/store/record.hpp"

namespace pencil::sweeps {

/// What all the results of one store have in common.
struct StoreRules {
  std::string sweep;  ///< "census" or "classify".
  std::string rules;  ///< Such as "standard".
  bool operator==(const StoreRules&) const = default;
};

struct StoreCounts {
  std::int64_t games = 0, open = 0;
};

/// A file of results, which several processes of one machine may fill at once. One thread at a time.
/// docs/sweeps.md gives its format.
class Store {
 public:
  /// Opens one for writing, or makes it. Throws InputError if it holds results under other rules.
  Store(const std::string& path, const StoreRules& rules);
  /// Opens one for reading.
  explicit Store(const std::string& path);
  ~Store();

  const StoreRules& rules() const { return rules_; }
  StoreCounts counts();
  std::optional<Record> find(const std::string& game);
  /// Stops when `visit` returns false.
  void for_each(const std::function<bool(const Record&)>& visit);

  /// What put() writes is kept, whatever then becomes of the process, once this has been committed.
  Transaction begin() { return Transaction(database_); }
  /// Keeps the better of this record and the stored one. True if that is this one.
  /// Throws InputError if they contradict each other.
  bool put(const Record& record);

 private:
  bool is_blank();
  void load();

  Database database_;
  bool writing_ = false;
  StoreRules rules_;
  std::optional<Statement> select_, insert_;
};

struct Merged {
  StoreRules rules;
  StoreCounts counts;
  std::int64_t added = 0;  ///< Results that the target lacked, or had a lesser form of.
  Halt halt = Halt::none;
};

/// Copies the sources' results into the target, which is made if need be: all of them or none.
Merged merge_stores(const std::string& target, const std::vector<std::string>& sources, const Control& control = {});

}  // namespace pencil::sweeps
