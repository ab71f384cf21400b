#include "sweeps/store/format.hpp"

#include <SQLiteCpp/VariadicBind.h>
#include <fmt/format.h>
#include <sqlite3.h>
#include <zlib.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include "support/text.hpp"

namespace pencil::sweeps {
namespace {

const char* table_name(Table table) { return table == Table::games ? "games" : "winners"; }

}  // namespace

// Version 1 lacks the last two columns, for which the constants stand in.
std::string select_rows(Table table) { return fmt::format("SELECT *, 0, '' FROM {}", table_name(table)); }

std::string replace_row(Table table) {
  return fmt::format(R"(
    REPLACE INTO {} (game, grade, memory, seconds, detail, threads, methods, value, stopped_by, time_limit)
    VALUES (?, ?, ?, ?, ?, ?, ?, :value, :stopped_by, :time_limit))",
                     table_name(table));
}

SQLite::Database open_database(const std::string& path, int flags) try {
  constexpr int short_wait_ms = 200;
  // SQLite gives names such as ":memory:" and "file:…" meanings of their own.
  SQLite::Database database(std::filesystem::absolute(path), flags, short_wait_ms);
  sqlite3_db_config(database.getHandle(), SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr);
  return database;
} catch (const SQLite::Exception& error) {
  throw SQLite::Exception(errno == 0 ? error.what() : std::strerror(errno), error.getErrorCode());
}

int version_of(SQLite::Database& database) { return database.execAndGet("PRAGMA user_version").getInt(); }

std::vector<Table> tables_of(SQLite::Database& database) {
  if (version_of(database) < 3) return {Table::games};
  return {Table::games, Table::winners};
}

void make_tables(SQLite::Database& database, const std::string& sweep, const std::string& rules) {
  database.exec(fmt::format(R"(
    PRAGMA application_id = {};
    PRAGMA user_version = 1;
    CREATE TABLE rules (sweep TEXT NOT NULL, rules TEXT NOT NULL);
    CREATE TABLE games (game TEXT PRIMARY KEY, value NUMERIC, grade INTEGER NOT NULL, stopped_by TEXT, time_limit REAL,
      memory INTEGER NOT NULL, seconds REAL NOT NULL, detail TEXT NOT NULL) WITHOUT ROWID)",
                            store_id));
  SQLite::Statement insert(database, "INSERT INTO rules VALUES (?, ?)");
  SQLite::bind(insert, sweep, rules);
  insert.exec();
  migrate(database);
}

void migrate(SQLite::Database& database) {
  if (version_of(database) >= 2) return;
  database.exec(fmt::format(R"(
    PRAGMA user_version = 2;
    ALTER TABLE games ADD threads INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD methods TEXT NOT NULL DEFAULT '';
    ALTER TABLE rules ADD checksum INTEGER NOT NULL DEFAULT 0;
    UPDATE rules SET checksum = {})",
                            checksum_of_games(database)));
}

bool needs_version_3(const Record& record) {
  return record.table == Table::winners || contains(record.game, R"("version":2)") ||
         contains(record.detail, R"("window":{)") || contains(record.detail, R"("apart":true)");
}

void add_winners_table(SQLite::Database& database) {
  if (version_of(database) >= 3) return;
  database.exec(R"(
    PRAGMA user_version = 3;
    CREATE TABLE winners (game TEXT PRIMARY KEY, value TEXT, grade INTEGER NOT NULL, stopped_by TEXT, time_limit REAL,
      memory INTEGER NOT NULL, seconds REAL NOT NULL, detail TEXT NOT NULL, threads INTEGER NOT NULL,
      methods TEXT NOT NULL) WITHOUT ROWID)");
}

Record record_in(const SQLite::Statement& row, Table table) {
  Record record{.game = row.getColumn(0).getString(),
                .grade = static_cast<Grade>(std::clamp(row.getColumn(2).getInt(), 0, static_cast<int>(Grade::plain))),
                .halt = limit_named(row.getColumn(3).getString()),
                .attempt = {.methods = row.getColumn(9).getString(),
                            .memory = static_cast<std::size_t>(row.getColumn(5).getInt64()),
                            .threads = row.getColumn(8).getUInt()},
                .seconds = row.getColumn(6).getDouble(),
                .detail = row.getColumn(7).getString(),
                .table = table};
  if (!row.isColumnNull(1)) record.value = row.getColumn(1).getText();
  if (!row.isColumnNull(4)) record.attempt.seconds = row.getColumn(4).getDouble();
  return record;
}

void write_record(SQLite::Statement& replace, const Record& record) {
  const auto& [methods, time_limit, memory, threads] = record.attempt;
  replace.tryReset();
  replace.clearBindings();
  SQLite::bind(replace, record.game, static_cast<int>(record.grade), static_cast<std::int64_t>(memory), record.seconds,
               record.detail, threads, methods);
  if (record.value) replace.bind(":value", *record.value);
  if (const auto limit = limit_name(record.halt)) replace.bind(":stopped_by", *limit);
  if (time_limit) replace.bind(":time_limit", *time_limit);
  replace.exec();
}

std::int64_t checksum(const Record& record) {
  const std::string text =
      fmt::format("{} {} {} {}", record.game, record.value.value_or(""), static_cast<int>(record.grade), record.detail);
  return static_cast<std::int64_t>(crc32_z(0, reinterpret_cast<const Bytef*>(text.data()), text.size()));
}

std::int64_t checksum_of_games(SQLite::Database& database) {
  std::int64_t sum = 0;
  for (const Table table : tables_of(database)) {
    for (SQLite::Statement rows(database, select_rows(table)); rows.executeStep();)
      sum += checksum(record_in(rows, table));
  }
  return sum;
}

}  // namespace pencil::sweeps
