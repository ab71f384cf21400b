#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "io/json.hpp"
#include "pencil/control.hpp"

namespace pencil::sweeps {

/// How far a game has been taken. The numbers are part of the store's format.
enum class Grade {
  open = 0,
  decided = 1,
  /// A margin with a checked proof, a winner with its least number of turns, or a loser with all that a proof needs.
  thorough = 2
};

/// What one game may use.
struct Limits {
  std::optional<double> seconds;
  std::size_t memory = 0;
};

/// The result of one game of either family: a row of a store.
struct Record {
  std::string game;                  ///< The position itself, as JSON. It is the key, so no two games can collide.
  std::optional<std::string> value;  ///< The margin or the verdict, unless the game is open.
  Grade grade = Grade::open;
  Halt halt = Halt::none;
  Limits limits;
  double seconds = 0;
  Json detail;
  std::string rejection;  ///< Why the checker refused its proof. Such a record is never stored.

  /// Whether these limits lift the one that stopped it.
  bool is_lifted_by(const Limits& other) const;
  /// Whether searching again, for this grade and with these limits, could add anything.
  bool needs_work(Grade wanted, const Limits& other) const;
  bool improves_on(const Record& other) const;
};

/// "time" or "memory", and back.
std::optional<std::string> limit_name(Halt halt);
Halt limit_named(const std::optional<std::string>& name);

/// A member that a stored or transmitted object must have. These throw InputError.
const Json& member(const Json& object, const char* key);
std::int64_t whole_number(const Json& value);

Json record_json(const Record& record);
Record record_from_json(const Json& object);
Json limits_json(const Limits& limits);
Limits limits_from_json(const Json& object);

}  // namespace pencil::sweeps
