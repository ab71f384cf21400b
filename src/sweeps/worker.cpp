#include "sweeps/worker.hpp"

#include "support/budget.hpp"
#include "sweeps/census/margin_record.hpp"

namespace pencil::sweeps {

bool Task::is_unmet_by(const Record& record) const {
  const bool thorough = animals && record.value == "winner" ? fastest : proof;
  return record.needs_work(thorough ? Grade::thorough : Grade::decided, limits);
}

Record Worker::solve(const Task& task, const std::string& game, Control control) {
  control.time_limit = task.limits.seconds;
  const Resources resources{threads_, task.limits.memory};
  const Budget clock({});
  if (!solver_ || solver_memory_ != resources.memory) solver_.emplace(resources);
  solver_memory_ = resources.memory;
  Record record = margin_record(game, *solver_, task.proof, control);
  record.limits = task.limits;
  record.seconds = clock.seconds();
  return record;
}

}  // namespace pencil::sweeps
