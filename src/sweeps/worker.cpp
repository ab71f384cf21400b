#include "sweeps/worker.hpp"

#include "support/budget.hpp"
#include "sweeps/census/margin_record.hpp"
#include "sweeps/classify/verdict_record.hpp"

namespace pencil::sweeps {

Grade Task::grade_for(const Record& record) const {
  return (record.value == "winner" ? fastest : proof) ? Grade::thorough : Grade::decided;
}

Solver& Worker::solver(std::size_t memory) {
  if (!solver_ || solver_memory_ != memory) solver_.emplace(Resources{threads_, memory});
  solver_memory_ = memory;
  return *solver_;
}

Record Worker::solve(const Task& task, const std::string& game, Control control) {
  control.time_limit = task.limits.seconds;
  const std::size_t memory = task.limits.memory;
  const Budget clock({});
  Record record = task.animals ? verdict_record(game, {task.fastest, task.proof}, {threads_, memory}, control)
                               : margin_record(game, solver(memory),
                                               task.proof ? std::optional(task.style) : std::nullopt, control);
  if (record.grade >= task.grade_for(record)) record.halt = Halt::none;
  record.limits = task.limits;
  record.seconds = clock.seconds();
  return record;
}

}  // namespace pencil::sweeps
