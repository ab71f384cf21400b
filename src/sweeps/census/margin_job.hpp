#pragma once

#include <functional>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>

#include "pencil/census.hpp"
#include "support/budget.hpp"
#include "sweeps/job.hpp"

namespace pencil::sweeps {

/// A triangle game as a store's key: the shortest position file that says all that bears on the margin.
/// A game without coordinates has its `size` and `turns` in the place of `points`.
std::string game_key(const Position& position);

/// Whether the row answers the question, with no rejected proof.
bool is_solved(const CensusRow& row, bool winner_only);

/// Finds a triangle game's margin or its winner alone, and may have a proof of it checked.
class MarginJob final : public Job {
 public:
  MarginJob(Position position, ProofClaim asked, std::optional<ProofStyle> check);
  /// The job with this task() and key(), if that is a task of its kind.
  static std::unique_ptr<Job> from(const std::string& task, const std::string& key);

  const Position& position() const { return position_; }
  /// All but the index.
  CensusRow row() const;

  void solve(Workspace& workspace, const Control& control) override;
  std::size_t bytes() const override;
  std::string task() const override;
  std::string key() const override { return game_key(position_); }
  Table table() const override { return asked_ == ProofClaim::winner ? Table::winners : Table::games; }
  Grade wanted(const Record& /*record*/) const override { return wanted_; }
  bool must_search() const override { return keep_proof != nullptr; }
  Record record() const override;
  void adopt(const Record& record) override;

  std::function<void(std::istream&)> keep_proof;  ///< Is given the proof, once the checker has accepted it.

 private:
  /// The answer as a store has it, if the bounds give one.
  std::optional<std::string> value() const;
  void check_proof(Workspace& workspace, const Budget& budget);

  Position position_;
  ProofClaim asked_;
  std::optional<ProofStyle> check_;
  Grade wanted_ = Grade::decided, grade_ = Grade::open;
  CensusRow row_;
};

}  // namespace pencil::sweeps
