#include "sweeps/store/logs.hpp"

#include <fmt/format.h>
#include <sqlite3.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <random>

#include "sweeps/store/format.hpp"

namespace pencil::sweeps {
namespace {

namespace fs = std::filesystem;

/// A database's bytes, under SQLite's own lock but with no log replayed. It reads through SQLite's descriptor, since
/// closing any other would drop all of this process's locks on the file.
class LockedFile {
 public:
  LockedFile(const std::string& path, bool exclusive)
      : database_(open_database(path, exclusive ? SQLite::OPEN_READWRITE : SQLite::OPEN_READONLY)) {
    sqlite3_file_control(database_.getHandle(), "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file_));
    check(file_->pMethods->xLock(file_, SQLITE_LOCK_SHARED));
    if (exclusive) check(file_->pMethods->xLock(file_, SQLITE_LOCK_EXCLUSIVE));
    check(file_->pMethods->xFileSize(file_, &size_));
  }

  bool is_empty() const { return size_ == 0; }
  bool is_store() const { return read(68, 4) == "PNCL"; }
  bool is_in_wal_mode() const { return read(18, 1) == "\2"; }

  /// Opens a private copy of the file and its logs, after `prepare` has seen it. The copy has no name from then on.
  SQLite::Database open_copy(const std::function<void(const std::string&)>& prepare = {}) const {
    struct Folder {
      fs::path path = fs::temp_directory_path() / fmt::format("pencil-{:x}", std::random_device()());
      Folder() {
        if (!fs::create_directory(path)) check(SQLITE_BUSY);
      }
      ~Folder() {
        std::error_code ignored;
        fs::remove_all(path, ignored);
      }
    } const folder;
    const std::string copy = folder.path / "copy";
    for (const char* ending : {"-journal", "-wal"}) {
      if (!fs::exists(log(ending))) continue;
      fs::copy_file(log(ending), copy + ending);
      fs::permissions(copy + ending, fs::perms::owner_write, fs::perm_options::add);
    }
    constexpr sqlite3_int64 piece = 1 << 16;
    std::ofstream out(copy, std::ios::binary);
    for (sqlite3_int64 at = 0; at < size_; at += piece) out << read(at, piece);
    out.close();
    if (!out) check(SQLITE_FULL);
    if (prepare) prepare(copy);
    SQLite::Database database = open_database(copy, SQLite::OPEN_READWRITE | SQLite::OPEN_URI);
    database.exec("PRAGMA journal_mode = DELETE");
    return database;
  }

  /// The name by which SQLite reads the file alone: with no log, and no lock.
  std::string alone() const {
    std::string uri = "file:";
    for (const unsigned char byte : log("")) uri += fmt::format("%{:02x}", byte);
    return uri + "?immutable=1";
  }

  /// SQLite follows links before it adds an ending.
  std::string log(const char* ending) const { return fs::canonical(database_.getFilename()).string() + ending; }

 private:
  static void check(int status) {
    if (status != SQLITE_OK) throw SQLite::Exception(sqlite3_errstr(status), status);
  }

  std::string read(sqlite3_int64 offset, sqlite3_int64 most) const {
    std::string bytes(std::clamp<sqlite3_int64>(size_ - offset, 0, most), '\0');
    if (!bytes.empty()) check(file_->pMethods->xRead(file_, bytes.data(), static_cast<int>(bytes.size()), offset));
    return bytes;
  }

  SQLite::Database database_;
  sqlite3_file* file_ = nullptr;
  sqlite3_int64 size_ = 0;
};

/// False too if the test meets a damaged database.
bool passes(const std::function<bool()>& test) try { return test(); } catch (const SQLite::Exception& error) {
  if (error.getErrorCode() != SQLITE_CORRUPT && error.getErrorCode() != SQLITE_NOTADB) throw;
  return false;
}

bool is_sound(SQLite::Database& database) { return database.execAndGet("PRAGMA quick_check").getString() == "ok"; }

/// Whether the file alone is just as some finished write left it.
bool is_whole(const LockedFile& file) {
  return passes([&] {
    SQLite::Database alone(file.alone(), SQLite::OPEN_READONLY | SQLite::OPEN_URI);
    if (!is_sound(alone)) return false;
    if (const int version = version_of(alone); version < 2 || version > store_version) return version == 1;
    return alone.execAndGet("SELECT checksum FROM rules").getInt64() == checksum_of_games(alone);
  });
}

/// A whole store needs no journal, be it its own or another's; and one that leaves a store damaged is not its own.
bool needs_journal(const LockedFile& file) {
  return !is_whole(file) && passes([&] {
    SQLite::Database copy = file.open_copy();
    return is_sound(copy);
  });
}

/// Nothing in a write-ahead log names its database, so it is tried on a copy. A store only ever gains games, and all
/// of them are played under its rules.
bool owns_wal(const LockedFile& file) {
  constexpr const char* count_strays = R"(
    SELECT count(*) FROM main.games, main.rules WHERE rules IS NOT CASE
      WHEN game ->> 'points' IS NOT NULL THEN coalesce(game ->> 'rules', 'standard')
      ELSE format('lattice %s; bias %s; board %s; handicap %d', game ->> 'lattice', trim(game ->> 'bias', '[]'),
                  coalesce(replace(trim(game ->> 'board', '[]'), ',', 'x'), 'infinite'), game ->> 'handicap') END)";
  constexpr const char* count_lost = "SELECT count(*) FROM alone.games WHERE game NOT IN (SELECT game FROM main.games)";
  return file.is_in_wal_mode() && passes([&] {
           SQLite::Database copy = file.open_copy();
           if (!is_sound(copy) || copy.execAndGet(count_strays).getInt() > 0) return false;
           if (!is_whole(file)) return true;  // it was killed while it took in the log
           copy.exec(fmt::format("ATTACH '{}' AS alone", file.alone()));
           return copy.execAndGet(count_lost).getInt() == 0;
         });
}

bool has_log(const LockedFile& file) { return fs::exists(file.log("-journal")) || fs::exists(file.log("-wal")); }

}  // namespace

std::optional<std::string> clear_foreign_logs(const std::string& path) {
  if (!has_log(LockedFile(path, false))) return {};
  const LockedFile file(path, true);  // from here on, a log is no running writer's
  if (!file.is_store() && !file.is_empty()) return {};
  const std::string journal = file.log("-journal"), wal = file.log("-wal");
  if (fs::exists(journal) && !needs_journal(file)) fs::remove(journal);
  if (!fs::exists(wal) || owns_wal(file)) return {};
  std::string aside = wal + ".orphan";
  for (int number = 2; fs::exists(aside); ++number) aside = fmt::format("{}.orphan{}", wal, number);
  fs::rename(wal, aside);
  fs::remove(file.log("-shm"));
  return aside;
}

SQLite::Database open_unchanged(const std::string& path, const std::function<void(const std::string&)>& note) {
  const LockedFile file(path, false);
  if (!has_log(file) && !file.is_in_wal_mode()) return open_database(path, SQLite::OPEN_READONLY);
  return file.open_copy([&](const std::string& copy) {
    if (clear_foreign_logs(copy)) note(path + "-wal is the log of another store of that name, and is not read");
  });
}

}  // namespace pencil::sweeps
