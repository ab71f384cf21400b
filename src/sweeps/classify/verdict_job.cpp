#include "sweeps/classify/verdict_job.hpp"

#include <algorithm>

#include "io/animals/animal_json.hpp"
#include "sweeps/classify/stored_solution.hpp"

namespace pencil::sweeps {
namespace {

std::string verdict_task(const animals::Goal& goal) {
  return std::string("verdict") + (goal.fastest ? ", fastest" : "") + (goal.proof ? ", proof" : "");
}

}  // namespace

std::size_t proof_bytes(const animals::Solution& solution) {
  const auto bytes = [](const auto&... lists) {
    constexpr std::size_t overhead = 16;  // of an allocation
    return ((lists.capacity() * sizeof lists[0] + overhead) + ...);
  };
  std::size_t sum = bytes(solution.cards, solution.defences);
  for (const auto& card : solution.cards) sum += bytes(card.owned, card.move, card.zone, card.children);
  for (const auto& defence : solution.defences) {
    sum += bytes(defence.gained, defence.free, defence.pairs, defence.answers);
    for (const auto& answer : defence.answers) sum += bytes(answer.move, answer.reply);
  }
  if (solution.paving) sum += bytes(solution.paving->pairs);
  const auto add_window = [&](const animals::Window& window) {
    for (const auto& hold : window.holds) sum += sizeof hold + bytes(hold.edges, hold.pairs) + 2 * bytes(hold.answers);
  };
  if (solution.tiling) add_window(solution.tiling->tile);
  if (!solution.patched) return sum;
  for (const auto& patch : solution.patched->patches) {
    sum += sizeof patch + bytes(patch.marks, patch.reply, patch.dropped, patch.pairs);
    if (patch.window) add_window(*patch.window);
  }
  return sum;
}

std::unique_ptr<Job> VerdictJob::from(const std::string& task, const std::string& key) {
  const animals::Goal goal{task.find("fastest") != std::string::npos, task.ends_with("proof")};
  if (task != verdict_task(goal)) return nullptr;
  return std::make_unique<VerdictJob>(io::game_from_json(io::Json::parse(key)), goal);
}

void VerdictJob::solve(Workspace& workspace, const Control& control) {
  goal_.shrink = goal_.proof;  // without a proof, nobody sees the cards
  solution_ = animals::solve(game_, goal_, workspace.resources, control);
}

std::string VerdictJob::task() const { return verdict_task(goal_); }

std::string VerdictJob::key() const { return io::game_json(game_).dump(); }

Grade VerdictJob::wanted(const Record& record) const {
  return (record.value == "winner" ? goal_.fastest : goal_.proof) ? Grade::thorough : Grade::decided;
}

Record VerdictJob::record() const {
  Record record{
      .halt = solution_.halt, .seconds = solution_.seconds, .detail = solution_detail(solution_, game_.lattice)};
  if (solution_.verdict == animals::Verdict::open) return record;
  const bool thorough = solution_.verdict == animals::Verdict::winner
                            ? solution_.least_turns == solution_.turns
                            : solution_.reason != animals::Reason::search || !solution_.defences.empty();
  record.value = io::name_of(solution_.verdict);
  record.grade = thorough ? Grade::thorough : Grade::decided;
  return record;
}

void VerdictJob::adopt(const Record& record) {
  solution_ = stored_solution(record.detail, game_.lattice);
  require_intact(!record.value || record.value == "winner" || record.value == "loser");
  if (record.value) solution_.verdict = record.value == "winner" ? animals::Verdict::winner : animals::Verdict::loser;
  solution_.seconds = record.seconds;
  solution_.halt = record.halt;
}

}  // namespace pencil::sweeps
