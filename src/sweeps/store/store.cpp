#include "sweeps/store/store.hpp"

#include <SQLiteCpp/Transaction.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <thread>
#include <utility>

#include "pencil/error.hpp"
#include "support/text.hpp"
#include "sweeps/store/format.hpp"
#include "sweeps/store/logs.hpp"

namespace pencil::sweeps {
namespace {

/// Makes the store if need be.
SQLite::Database open_to_write(const std::string& path, const StoreRules& rules, const Note& note) {
  SQLite::Database database = open_database(path, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
  if (const auto aside = clear_foreign_logs(path)) {
    note(fmt::format("{}-wal was the log of another store of that name, and is now {}", path, *aside));
  }
  const auto is_blank = [&] { return database.execAndGet("SELECT count(*) FROM sqlite_master").getInt() == 0; };
  if (is_blank()) {
    SQLite::Transaction making(database, SQLite::TransactionBehavior::EXCLUSIVE);
    if (is_blank()) make_tables(database, rules.sweep, rules.rules);  // another shard may have been quicker
    making.commit();
  }
  return database;
}

}  // namespace

Store::Store(std::string path, const std::optional<StoreRules>& rules, Budget& budget, Note note)
    : path_(std::move(path)), budget_(budget), note_(std::move(note)) {
  patiently([&] { open(rules); });
  if (rules) require(*rules);
}

Store::~Store() = default;

void Store::open(const std::optional<StoreRules>& rules) {
  database_.reset();  // that of an earlier try may hold a lock
  database_ =
      std::make_unique<SQLite::Database>(rules ? open_to_write(path_, *rules, note_) : open_unchanged(path_, note_));
  if (database_->execAndGet("PRAGMA application_id").getInt() != store_id) {
    throw InputError(path_ + ": it is not a Pencil store");
  }
  if (const int version = version_of(*database_); version < 1 || version > store_version) {
    throw InputError(fmt::format("{}: the store has format version {}; this release reads up to version {}", path_,
                                 version, store_version));
  }
  // A write-ahead log would hold results that the file lacks, and does not work on a network file system.
  if (rules) database_->exec("PRAGMA journal_mode = DELETE");
  SQLite::Statement row(*database_, "SELECT sweep, rules FROM rules");
  if (!row.executeStep()) throw InputError(path_ + ": the store is damaged: it names no rules");
  rules_ = {row.getColumn(0).getString(), row.getColumn(1).getString()};
}

void Store::require(const StoreRules& wanted) const {
  if (rules_.sweep == wanted.sweep && rules_.rules == wanted.rules) return;
  throw InputError(fmt::format("{}: the store holds results under other rules ({}: {}, not {}: {}); use another file",
                               path_, rules_.sweep, rules_.rules, wanted.sweep, wanted.rules));
}

std::string Store::overflow_path() const {
  // A later store of this name may have other rules, and must not take these results in.
  return fmt::format("{}-unsaved-{:08x}", path_, checksum({.game = rules_.sweep, .detail = rules_.rules}));
}

std::optional<Record> Store::row_of(Table table, const std::string& game) {
  std::optional<Record> record;
  patiently([&] {
    // Another process may add the table at any time.
    if (table == Table::winners && std::ranges::count(tables_of(*database_), table) == 0) return;
    auto& select = select_[table];
    if (!select) select = std::make_unique<SQLite::Statement>(*database_, select_rows(table) + " WHERE game = ?");
    select->tryReset();
    select->bind(1, game);
    if (select->executeStep()) record = record_in(*select, table);
    select->reset();  // which releases the lock
  });
  return record;
}

std::optional<Record> Store::find(Table table, const std::string& game) {
  std::optional<Record> own = row_of(table, game);
  if (table == Table::games) return own;
  const std::optional<Record> margin = row_of(Table::games, game);
  std::optional<Record> implied = margin ? as_winner(*margin) : std::nullopt;
  if (implied && (!own || implied->grade > own->grade)) return implied;
  return own;
}

StoreCounts Store::count() {
  StoreCounts counts;
  const auto rows = [&](const std::string& from) {
    return database_->execAndGet("SELECT count(*) FROM " + from).getInt64();
  };
  patiently([&] {
    counts = {.games = rows("games")};
    if (std::ranges::count(tables_of(*database_), Table::winners) > 0) {
      counts.games += rows("winners WHERE game NOT IN (SELECT game FROM games)");
      counts.winners_only =
          rows("winners WHERE value IS NOT NULL AND game NOT IN (SELECT game FROM games WHERE value IS NOT NULL)");
    }
    counts.open = counts.games - counts.winners_only - rows("games WHERE value IS NOT NULL");
  });
  return counts;
}

void Store::write(const std::function<void()>& work) {
  patiently([&] { transact(work); });
}

bool Store::try_write(const std::function<void()>& work) {
  return attempt([&] { transact(work); });
}

void Store::transact(const std::function<void()>& work) {
  // Exclusive from the start, so that a reader is met before the work and never halfway.
  SQLite::Transaction transaction(*database_, SQLite::TransactionBehavior::EXCLUSIVE);
  blocked_since_.reset();
  noted_ = false;
  migrate(*database_);
  checksum_change_ = 0;
  work();
  if (checksum_change_ != 0)
    database_->exec(fmt::format("UPDATE rules SET checksum = checksum + {}", checksum_change_));
  transaction.commit();
}

void Store::require_consistent(const Record& record, const std::optional<Record>& held) {
  const auto compare = [&](const std::optional<Record>& stored, const std::optional<Record>& other) {
    if (!stored || !other || !stored->value || !other->value || stored->value == other->value) return;
    throw InputError(fmt::format("{}: the store has {} for the game {}, and another result says {}: one is wrong",
                                 path_, quote(*stored->value), quote(record.game), quote(*other->value)));
  };
  compare(held, record);
  if (record.table == Table::winners) {
    if (const auto margin = row_of(Table::games, record.game)) compare(as_winner(*margin), record);
  } else if (const auto winner = row_of(Table::winners, record.game)) {
    compare(winner, as_winner(record));
  }
}

bool Store::put(const Record& record) {
  const std::optional<Record> held = row_of(record.table, record.game);
  require_consistent(record, held);
  if (held && !record.improves_on(*held)) return false;
  checksum_change_ += checksum(record) - (held ? checksum(*held) : 0);
  if (needs_version_3(record)) add_winners_table(*database_);
  auto& replace = replace_[record.table];
  if (!replace) replace = std::make_unique<SQLite::Statement>(*database_, replace_row(record.table));
  write_record(*replace, record);
  return true;
}

std::int64_t Store::put_all(Store& other) {
  std::int64_t added = 0;
  other.patiently([&] {
    for (const Table table : tables_of(*other.database_)) {
      for (SQLite::Statement rows(*other.database_, select_rows(table)); rows.executeStep();) {
        if (budget_.spend()) throw Interrupted();
        attempt([&] { added += put(record_in(rows, table)) ? 1 : 0; });  // so that an error names the right file
      }
    }
  });
  return added;
}

bool Store::attempt(const std::function<void()>& work) {
  const std::lock_guard lock(mutex_);
  try {
    work();
    return true;
  } catch (const std::filesystem::filesystem_error& error) {
    throw InputError(fmt::format("{}: cannot use the store: {}", path_, error.what()));
  } catch (const SQLite::Exception& error) {
    if (error.getErrorCode() == SQLITE_NOTADB) throw InputError(path_ + ": it is not a Pencil store");
    if (error.getExtendedErrorCode() == SQLITE_READONLY_DBMOVED) {
      throw InputError(path_ + ": the store was moved or deleted while it was in use");
    }
    if (error.getErrorCode() != SQLITE_BUSY) {
      throw InputError(fmt::format("{}: cannot use the store: {}", path_, error.what()));
    }
  }
  constexpr double silent_seconds = 0.5;  // other shards come and go within this
  if (!blocked_since_) blocked_since_ = budget_.seconds();
  if (budget_.seconds() < *blocked_since_ + silent_seconds) return false;
  const std::string waiting =
      fmt::format("waiting for another program, such as sqlite3, to release its lock on {}", path_);
  budget_.set_stage(waiting);
  if (!std::exchange(noted_, true)) note_(waiting);
  return false;
}

void Store::patiently(const std::function<void()>& work) {
  while (!attempt(work)) {
    if (budget_.spend()) throw Interrupted();
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
}

std::optional<Merged> merge_stores(const std::string& target, std::vector<std::string> sources, const Control& control,
                                   const Note& note) try {
  Budget budget(control);
  Merged merged;
  for (std::size_t index = 0; index < sources.size(); ++index) {
    const Store source(sources[index], {}, budget, note);
    if (index == 0) merged.rules = source.rules();
    source.require(merged.rules);
    if (std::filesystem::exists(source.overflow_path())) sources.push_back(source.overflow_path());
  }
  Store store(target, merged.rules, budget, note);
  store.write([&] {
    for (const std::string& path : sources) {
      if (std::filesystem::equivalent(path, target)) continue;
      budget.set_stage("merging " + path);
      Store source(path, {}, budget, note);
      merged.added += store.put_all(source);
    }
    merged.counts = store.count();
  });
  return merged;
} catch (const Store::Interrupted&) {
  return {};
}

}  // namespace pencil::sweeps
