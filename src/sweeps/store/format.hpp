#pragma once

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

#include <cstdint>
#include <string>
#include <vector>

#include "sweeps/record.hpp"

/// The tables of a store, which docs/sweeps.md describes.
namespace pencil::sweeps {

constexpr int store_id = 0x504E434C;  // "PNCL"
constexpr int store_version = 3;

/// Gives the rows that record_in() reads.
std::string select_rows(Table table);
/// For write_record().
std::string replace_row(Table table);

/// Opens a file by its name, whatever that looks like.
SQLite::Database open_database(const std::string& path, int flags);
int version_of(SQLite::Database& database);
/// Those that its version has.
std::vector<Table> tables_of(SQLite::Database& database);

/// Makes the tables of version 1, and migrates them.
void make_tables(SQLite::Database& database, const std::string& sweep, const std::string& rules);
/// To version 2, unless it is there already.
void migrate(SQLite::Database& database);
/// Whether release 0.2.0 could not read it: it is a winner, an animal position of version 2, or a proof with windows.
bool needs_version_3(const Record& record);
/// From version 2 to 3, which waits for the first such record, so that release 0.2.0 still reads other stores.
void add_winners_table(SQLite::Database& database);

Record record_in(const SQLite::Statement& row, Table table);
void write_record(SQLite::Statement& replace, const Record& record);

/// A store holds the sum of these over its rows, which shows whether its last write was finished.
std::int64_t checksum(const Record& record);
std::int64_t checksum_of_games(SQLite::Database& database);

}  // namespace pencil::sweeps
