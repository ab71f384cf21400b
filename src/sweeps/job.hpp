#pragma once

#include <any>
#include <cstddef>
#include <string>

#include "sweeps/record.hpp"

namespace pencil::sweeps {

/// What one thread of a sweep solves its games with.
struct Workspace {
  Resources resources;
  std::any kept;  ///< What a job leaves for the next, such as a solver with its table.
};

/// One game of a sweep, with what is asked of it and its result. It is all that the scheduler knows of a family.
class Job {
 public:
  virtual ~Job() = default;
  virtual void solve(Workspace& workspace, const Control& control) = 0;
  /// About how much memory it holds.
  virtual std::size_t bytes() const = 0;

  // Only a store or a cluster needs the rest.

  /// What is asked, in words that differ whenever the search would, such as "margin, plain proof".
  virtual std::string task() const = 0;
  /// The game's position file.
  virtual std::string key() const = 0;
  virtual Table table() const { return Table::games; }
  /// The grade that the task asks of a game with this result.
  virtual Grade wanted(const Record& record) const = 0;
  /// Whether the search itself is wanted, whatever the store has.
  virtual bool must_search() const { return false; }
  /// The result, without the game and the attempt.
  virtual Record record() const = 0;
  /// Takes a result that was found before, or elsewhere.
  virtual void adopt(const Record& record) = 0;

  bool reused = false;  ///< Its result came from the store.
};

}  // namespace pencil::sweeps
