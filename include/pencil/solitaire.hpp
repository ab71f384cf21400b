#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "pencil/control.hpp"
#include "pencil/position.hpp"

#pragma GCC visibility push(default)

namespace pencil {

struct SolitaireGoal {
  int lines = 0;              ///< The most that may be drawn.
  std::optional<int> target;  ///< Stop as soon as it is known whether so many triangles can be completed.
};

struct SolitaireSolution {
  /// What shows that the bound cannot be passed.
  enum class Basis { counting, integer_program, matching };

  std::vector<Line> added;  ///< The best lines found, in playing order.
  int triangles = 0;        ///< The new triangles that they complete.
  int bound = 0;            ///< No lines complete more.
  Basis basis = Basis::counting;
  std::optional<bool> reachable;  ///< Nothing without a target, or if the search was halted first.
  Halt halt = Halt::none;
  double seconds = 0;
  std::string failure;  ///< With Halt::failure, what happened: "cbc was ended by signal 9 (Killed)".

  bool exact() const { return triangles == bound; }
};

/// The most triangles that more lines can complete. Calls may run at once; hard ones start the `cbc` program.
/// Throws InputError for a negative goal, or if `cbc` is needed and is not installed.
SolitaireSolution solve_solitaire(const Position& position, SolitaireGoal goal, const Control& control = {},
                                  Resources resources = {});

struct SolitaireCount {
  std::uint64_t solutions = 0;  ///< Those found so far, if it was halted.
  std::vector<Line> example;    ///< One of them.
  Halt halt = Halt::none;
};

/// Counts the sets of at most `lines` lines that complete at least `triangles` triangles, and from which no line can
/// be spared. It stops once it has found `enough`. Throws InputError for a negative goal.
SolitaireCount count_solitaire(const Position& position, int lines, int triangles, const Control& control = {},
                               Resources resources = {}, std::optional<std::uint64_t> enough = {});

/// Writes the lines for verify() to check. They prove "at least so many triangles", and nothing of the bound.
/// Throws InputError if they are illegal.
void write_witness(std::ostream& out, const Position& position, const std::vector<Line>& added);

}  // namespace pencil

#pragma GCC visibility pop
