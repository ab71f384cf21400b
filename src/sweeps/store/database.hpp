#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

struct sqlite3;
struct sqlite3_stmt;

namespace pencil::sweeps {

/// An SQLite connection, for one thread at a time. Errors are InputError, with the file's name.
class Database {
 public:
  Database(std::string path, bool create);

  const std::string& path() const { return path_; }
  void execute(const char* sql);
  /// False if another process is in the way.
  bool attempt(const char* sql) noexcept;
  /// The first column of the first row.
  std::int64_t number(const char* sql);

 private:
  friend class Statement;
  [[noreturn]] void fail() const;

  std::string path_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

class Statement {
 public:
  Statement(Database& database, const char* sql);

  /// Each sets the next parameter.
  Statement& bind_text(const std::optional<std::string>& text);
  Statement& bind_real(std::optional<double> real);
  /// True if there is a row to read. After the last, the statement is reset.
  bool step();
  void reset();

  std::optional<std::string> text(int column) const;
  std::optional<double> real(int column) const;
  std::int64_t integer(int column) const;

 private:
  Database& database_;
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_;
  int bound_ = 0;
};

/// Holds the write lock, and rolls back unless it is committed.
class Transaction {
 public:
  explicit Transaction(Database& database) : database_(database) { database_.execute("BEGIN IMMEDIATE"); }
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;
  ~Transaction();

  void commit();

 private:
  Database& database_;
  bool committed_ = false;
};

}  // namespace pencil::sweeps
