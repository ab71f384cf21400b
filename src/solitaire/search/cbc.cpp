#include "solitaire/search/cbc.hpp"

#include <fmt/format.h>

#include <cmath>
#include <fstream>
#include <system_error>
#include <utility>

#include "pencil/error.hpp"
#include "platform/child_program.hpp"
#include "support/text.hpp"

namespace pencil::solitaire {
namespace {

platform::ChildProgram start_cbc(std::vector<std::string> words, const platform::MemoryFile& problem,
                                 const platform::MemoryFile& solution) {
  words.insert(words.begin(), {"cbc", "-import", problem.path()});
  words.insert(words.end(), {"-solution", solution.path()});
  try {
    return {std::move(words), {&problem, &solution}};
  } catch (const std::system_error& error) {
    if (error.code() != std::errc::no_such_file_or_directory && error.code() != std::errc::permission_denied) throw;
    throw InputError(
        fmt::format("this position needs the program cbc (package coinor-cbc), which cannot run: {}", error.what()));
  }
}

double number_in(std::string_view word) {
  const auto value = to_double(word);
  if (!value || std::isnan(*value)) throw Cbc::Failure("cbc wrote " + quote(word) + " in place of a number");
  return *value;
}

/// Reads "VERDICT - objective value V", then "INDEX NAME VALUE COST" for each variable.
Cbc::Result read_solution(std::ifstream file) {
  using Status = Cbc::Result::Status;
  std::string line;
  std::getline(file, line);
  const std::string verdict = line.substr(0, line.find(" - "));
  if (verdict.empty()) throw Cbc::Failure("cbc ended without an answer");
  if (verdict == "Infeasible" || verdict == "Integer infeasible") return {Status::infeasible, verdict};
  const bool optimal = verdict.starts_with("Optimal");
  if (!optimal && !verdict.starts_with("Stopped on")) throw Cbc::Failure("cbc ended with " + quote(verdict));

  Cbc::Result result{optimal ? Status::optimal : Status::stopped, verdict};
  if (optimal) result.objective = number_in(split(line, " ").back());
  while (std::getline(file, line)) {
    const auto words = split(line, " *");
    if (words.size() == 4 && number_in(words[2]) > 0.5) result.chosen.emplace_back(words[1]);
  }
  return result;
}

}  // namespace

Cbc::Result Cbc::relaxation() const { return run({"-initialSolve"}); }

Cbc::Result Cbc::any_solution(int objective) const {
  return run(
      {"-cutoff", fmt::format("{:.2f}", objective + rounding), "-maxSolutions", "1", "-preprocess", "off", "-solve"});
}

Cbc::Result Cbc::run(std::vector<std::string> commands) const {
  const platform::MemoryFile problem(mps_), solution;
  platform::ChildProgram child = start_cbc(std::move(commands), problem, solution);
  while (child.running()) {
    if (abandon_()) return {Result::Status::abandoned};
    if (child.memory() + 2 * mps_.size() > memory_) return {Result::Status::out_of_memory};
  }
  if (!child.finish()) throw Failure("cbc " + child.ending());
  return read_solution(std::ifstream(solution.path()));
}

}  // namespace pencil::solitaire
