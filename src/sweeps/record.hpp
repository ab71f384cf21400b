#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "pencil/control.hpp"
#include "pencil/solver.hpp"

namespace pencil::sweeps {

/// How far a game has been taken. The numbers are part of the store's format.
enum class Grade {
  open = 0,
  decided = 1,
  /// A triangle game with a checked proof that may rest on lemmas, an animal that wins with its least number of turns,
  /// or one that loses with all that a proof needs.
  thorough = 2,
  plain = 3,  ///< A triangle game with a checked proof that rests on the rules alone.
};

/// Where a store keeps a result: `winners` has the triangle games of which only the winner was asked.
enum class Table { games, winners };

/// The version, and a digest of the searches' sources. CMakeLists.txt writes it.
const char* release();

/// Everything that bears on whether a search finishes.
struct Attempt {
  std::string methods;  ///< The release, and what was asked of it.
  std::optional<double> seconds;
  std::size_t memory = 0;  ///< 0 if it is not known yet.
  unsigned threads = 0;

  /// Whether it could finish where the earlier one did not.
  bool exceeds(const Attempt& earlier) const;
};

/// A result as a store keeps it and a cluster sends it.
struct Record {
  std::string game;                  ///< The position itself, as JSON. It is the key, so no two games can collide.
  std::optional<std::string> value;  ///< The margin, winner or verdict, unless the game is open.
  Grade grade = Grade::open;
  Halt halt = Halt::none;
  Attempt attempt;
  double seconds = 0;
  std::string detail;     ///< JSON, which only the game's own job reads.
  std::string rejection;  ///< Why the checker refused its proof. Such a record is never stored.
  Table table = Table::games;

  bool is_unfinished() const { return grade == Grade::open || halt != Halt::none; }
  /// Whether this attempt could take the game further.
  bool is_worth(const Attempt& next) const { return !is_unfinished() || next.exceeds(attempt); }
  bool improves_on(const Record& other) const;
};

/// Those in a triangle game's record.
Bounds bounds_in(const Record& record);
/// What the record of a margin, finished or not, would be as that of the winner. Nothing if it leaves that open.
std::optional<Record> as_winner(Record margin);

/// "time", "memory" and so on, and back.
std::optional<std::string> limit_name(Halt halt);
Halt limit_named(const std::string& name);

/// Throws InputError unless it holds: a stored result is damaged.
void require_intact(bool holds);

}  // namespace pencil::sweeps
