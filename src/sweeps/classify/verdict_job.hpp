#pragma once

#include <memory>
#include <string>
#include <utility>

#include "pencil/animals.hpp"
#include "sweeps/job.hpp"

namespace pencil::sweeps {

/// About how much memory the cards, defences and so on hold.
std::size_t proof_bytes(const animals::Solution& solution);

/// Decides an animal game. Its record keeps the cards, paving or defences, so that a proof can be written from it.
class VerdictJob final : public Job {
 public:
  VerdictJob(animals::Game game, animals::Goal goal) : game_(std::move(game)), goal_(std::move(goal)) {}
  /// The job with this task() and key(), if that is a task of its kind.
  static std::unique_ptr<Job> from(const std::string& task, const std::string& key);

  animals::Solution take_solution() { return std::move(solution_); }

  void solve(Workspace& workspace, const Control& control) override;
  std::size_t bytes() const override { return sizeof *this + proof_bytes(solution_); }
  std::string task() const override;
  std::string key() const override;
  Grade wanted(const Record& record) const override;
  Record record() const override;
  void adopt(const Record& record) override;

 private:
  animals::Game game_;
  animals::Goal goal_;
  animals::Solution solution_;
};

}  // namespace pencil::sweeps
