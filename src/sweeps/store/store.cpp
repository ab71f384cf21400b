#include "sweeps/store/store.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <thread>

#include "io/input_file.hpp"
#include "pencil/error.hpp"
#include "support/budget.hpp"
#include "support/text.hpp"

namespace pencil::sweeps {
namespace {

constexpr std::int64_t application_id = 0x504E434C;  // "PNCL"
constexpr std::int64_t store_version = 1;

constexpr const char* store_schema = R"(
CREATE TABLE rules (sweep TEXT NOT NULL, rules TEXT NOT NULL);
CREATE TABLE games (
  game TEXT PRIMARY KEY,
  value NUMERIC,
  grade INTEGER NOT NULL,
  stopped_by TEXT,
  time_limit REAL,
  memory INTEGER NOT NULL,
  seconds REAL NOT NULL,
  detail TEXT NOT NULL
) WITHOUT ROWID;)";

Record record_in(const Statement& row, const std::string& path) {
  return {row.text(0).value_or(""),
          row.text(1),
          static_cast<Grade>(std::clamp<std::int64_t>(row.integer(2), 0, 2)),
          limit_named(row.text(3)),
          {row.real(4), static_cast<std::size_t>(row.integer(5))},
          row.real(6).value_or(0),
          in_file(path, [&] { return Json::parse(row.text(7).value_or("")); })};
}

void require_rules(const std::string& path, const StoreRules& held, const StoreRules& wanted) {
  if (held.sweep != wanted.sweep) {
    throw InputError(fmt::format("{}: the store holds results of {}, which has other rules than {}; use another file",
                                 path, quote(held.sweep), quote(wanted.sweep)));
  }
  if (held.rules != wanted.rules) {
    throw InputError(fmt::format("{}: the store holds results under other rules ({}, not {}); use another file", path,
                                 held.rules, wanted.rules));
  }
}

}  // namespace

Store::Store(const std::string& path, const StoreRules& rules) : database_(path, true) {
  if (is_blank()) {
    Transaction making = begin();
    if (is_blank()) {  // another shard may have been quicker
      database_.execute(store_schema);
      database_.execute(
          fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, store_version).c_str());
      Statement(database_, "INSERT INTO rules VALUES (?, ?)").bind_text(rules.sweep).bind_text(rules.rules).step();
    }
    making.commit();
  }
  load();
  require_rules(path, rules_, rules);
  // With a log, a commit is one append, and outlives the process without waiting for the disk. SQLite does not wait
  // for the lock that this change needs. Without it the store is as safe, only slower.
  for (int tries = 0; tries < 200 && !database_.attempt("PRAGMA journal_mode = WAL"); ++tries) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  database_.execute("PRAGMA synchronous = NORMAL");
  writing_ = true;
}

Store::Store(const std::string& path) : database_(path, false) { load(); }

Store::~Store() {
  select_.reset();
  insert_.reset();
  // The last process to leave makes it one plain file again, which opens in a read-only folder too.
  if (writing_) database_.attempt("PRAGMA journal_mode = DELETE");
}

bool Store::is_blank() { return database_.number("SELECT count(*) FROM sqlite_master") == 0; }

void Store::load() {
  const std::string& path = database_.path();
  if (database_.number("PRAGMA application_id") != application_id)
    throw InputError(path + ": it is not a Pencil store");
  if (const std::int64_t version = database_.number("PRAGMA user_version"); version != store_version) {
    throw InputError(fmt::format("{}: the store has format version {}; this release reads version {}", path, version,
                                 store_version));
  }
  Statement row(database_, "SELECT sweep, rules FROM rules");
  if (!row.step()) throw InputError(path + ": the store is damaged: it names no rules");
  rules_ = {row.text(0).value_or(""), row.text(1).value_or("")};
  select_.emplace(database_, "SELECT * FROM games WHERE game = ?");
  insert_.emplace(database_,
                  "REPLACE INTO games (game, value, grade, stopped_by, time_limit, memory, seconds, detail) "
                  "VALUES (?, ?, ?, ?, ?, ?, ?, ?)");
}

StoreCounts Store::counts() {
  return {database_.number("SELECT count(*) FROM games"),
          database_.number("SELECT count(*) FROM games WHERE value IS NULL")};
}

std::optional<Record> Store::find(const std::string& game) {
  select_->reset();
  if (!select_->bind_text(game).step()) return {};
  Record record = record_in(*select_, database_.path());
  select_->reset();
  return record;
}

void Store::for_each(const std::function<bool(const Record&)>& visit) {
  Statement rows(database_, "SELECT * FROM games");
  while (rows.step() && visit(record_in(rows, database_.path()))) continue;
}

bool Store::put(const Record& record) {
  if (const auto held = find(record.game)) {
    if (held->value && record.value && held->value != record.value) {
      throw InputError(fmt::format("{}: the store has {} for the game {}, and another result says {}: one is wrong",
                                   database_.path(), quote(*held->value), quote(record.game), quote(*record.value)));
    }
    if (!record.improves_on(*held)) return false;
  }
  insert_->bind_text(record.game).bind_text(record.value).bind_real(static_cast<int>(record.grade));
  insert_->bind_text(limit_name(record.halt)).bind_real(record.limits.seconds).bind_real(record.limits.memory);
  insert_->bind_real(record.seconds).bind_text(record.detail.dump()).step();
  return true;
}

Merged merge_stores(const std::string& target, const std::vector<std::string>& sources, const Control& control) {
  Merged merged{Store(sources.at(0)).rules()};
  for (const std::string& source : sources) require_rules(source, Store(source).rules(), merged.rules);
  Store store(target, merged.rules);
  Budget budget(control);
  Transaction all = store.begin();
  for (std::size_t index = 0; index < sources.size() && !budget.exhausted(); ++index) {
    budget.set_stage(fmt::format("merging store {} of {}", index + 1, sources.size()));
    Store(sources[index]).for_each([&](const Record& record) {
      merged.added += store.put(record) ? 1 : 0;
      return !budget.spend();
    });
  }
  merged.halt = budget.halt();
  if (merged.halt != Halt::none) return merged;
  all.commit();
  merged.counts = store.counts();
  return merged;
}

}  // namespace pencil::sweeps
