#pragma once

#include <algorithm>
#include <climits>
#include <cmath>
#include <cstddef>
#include <functional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace pencil::solitaire {

/// Runs the `cbc` program on a minimisation problem. As a process of its own it can be stopped at any moment,
/// and needs no files: the problem and the solution are passed in memory.
/// A run throws InputError if cbc is not installed, and std::system_error if the system has no room for it.
class Cbc {
 public:
  /// It died, gave up or wrote nonsense. The message is a clause such as "cbc ended with status 1".
  struct Failure : std::runtime_error {
    using std::runtime_error::runtime_error;
  };

  struct Result {
    enum class Status { optimal, stopped, infeasible, abandoned, out_of_memory };
    Status status = Status::abandoned;
    std::string verdict;  ///< In cbc's words.
    double objective = 0;
    std::vector<std::string> chosen;  ///< The variables above one half. If it stopped, they may be no solution.
  };

  /// `memory` is for the problem and the process. `abandon` is asked about a hundred times a second.
  Cbc(std::string mps, std::size_t memory, std::function<bool()> abandon)
      : mps_(std::move(mps)), memory_(memory), abandon_(std::move(abandon)) {}

  /// The optimum without integrality.
  Result relaxation() const;
  /// Stops at the first integer solution whose objective is at most `objective`.
  Result any_solution(int objective) const;

  /// The least integer that a computed objective can stand for.
  static int rounded_up(double objective) {
    return static_cast<int>(std::clamp<double>(std::ceil(objective - rounding), -INT_MAX, INT_MAX));
  }

 private:
  /// Far more than the error in cbc's arithmetic.
  static constexpr double rounding = 0.01;

  Result run(std::vector<std::string> commands) const;

  std::string mps_;
  std::size_t memory_;
  std::function<bool()> abandon_;
};

}  // namespace pencil::solitaire
