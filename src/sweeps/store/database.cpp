#include "sweeps/store/database.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

#include <cstring>
#include <utility>

#include "pencil/error.hpp"

namespace pencil::sweeps {
namespace {

constexpr int patience_ms = 600'000;  // for a lock, which a large merge may hold for minutes

}  // namespace

Database::Database(std::string path, bool create) : path_(std::move(path)), handle_(nullptr, sqlite3_close_v2) {
  // SQLite gives names such as ":memory:" and "file:…" meanings of its own.
  const std::string plain = path_.starts_with('/') ? path_ : "./" + path_;
  sqlite3* opened = nullptr;
  const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (create ? SQLITE_OPEN_CREATE : 0);
  const int status = sqlite3_open_v2(plain.c_str(), &opened, flags, nullptr);
  handle_.reset(opened);
  if (status != SQLITE_OK) fail();
  sqlite3_db_config(opened, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr);
  sqlite3_busy_timeout(opened, patience_ms);
}

void Database::fail() const {
  const int code = sqlite3_errcode(handle_.get()), cause = sqlite3_system_errno(handle_.get());
  if (code == SQLITE_NOTADB) throw InputError(path_ + ": it is not a Pencil store");
  const bool from_system = cause != 0 && (code == SQLITE_CANTOPEN || code == SQLITE_IOERR);
  throw InputError(fmt::format("{}: cannot use the store: {}", path_,
                               from_system ? std::strerror(cause) : sqlite3_errmsg(handle_.get())));
}

void Database::execute(const char* sql) {
  if (sqlite3_exec(handle_.get(), sql, nullptr, nullptr, nullptr) != SQLITE_OK) fail();
}

bool Database::attempt(const char* sql) noexcept {
  sqlite3_busy_timeout(handle_.get(), 0);
  const int status = sqlite3_exec(handle_.get(), sql, nullptr, nullptr, nullptr);
  sqlite3_busy_timeout(handle_.get(), patience_ms);
  return status != SQLITE_BUSY;
}

std::int64_t Database::number(const char* sql) {
  Statement query(*this, sql);
  return query.step() ? query.integer(0) : 0;
}

Statement::Statement(Database& database, const char* sql) : database_(database), handle_(nullptr, sqlite3_finalize) {
  sqlite3_stmt* prepared = nullptr;
  if (sqlite3_prepare_v2(database.handle_.get(), sql, -1, &prepared, nullptr) != SQLITE_OK) database.fail();
  handle_.reset(prepared);
}

Statement& Statement::bind_text(const std::optional<std::string>& text) {
  const int status =
      text ? sqlite3_bind_text64(handle_.get(), ++bound_, text->data(), text->size(), SQLITE_TRANSIENT, SQLITE_UTF8)
           : sqlite3_bind_null(handle_.get(), ++bound_);
  if (status != SQLITE_OK) database_.fail();
  return *this;
}

Statement& Statement::bind_real(std::optional<double> real) {
  const int status =
      real ? sqlite3_bind_double(handle_.get(), ++bound_, *real) : sqlite3_bind_null(handle_.get(), ++bound_);
  if (status != SQLITE_OK) database_.fail();
  return *this;
}

bool Statement::step() {
  const int status = sqlite3_step(handle_.get());
  if (status == SQLITE_ROW) return true;
  reset();
  if (status != SQLITE_DONE) database_.fail();
  return false;
}

void Statement::reset() {
  sqlite3_reset(handle_.get());
  bound_ = 0;
}

std::optional<std::string> Statement::text(int column) const {
  const unsigned char* bytes = sqlite3_column_text(handle_.get(), column);
  if (bytes == nullptr) return {};
  return std::string(reinterpret_cast<const char*>(bytes), sqlite3_column_bytes(handle_.get(), column));
}

std::optional<double> Statement::real(int column) const {
  if (sqlite3_column_type(handle_.get(), column) == SQLITE_NULL) return {};
  return sqlite3_column_double(handle_.get(), column);
}

std::int64_t Statement::integer(int column) const { return sqlite3_column_int64(handle_.get(), column); }

Transaction::~Transaction() {
  if (!committed_) database_.attempt("ROLLBACK");
}

void Transaction::commit() {
  database_.execute("COMMIT");
  committed_ = true;
}

}  // namespace pencil::sweeps
