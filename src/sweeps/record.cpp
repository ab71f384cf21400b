#include "sweeps/record.hpp"

#include <algorithm>
#include <array>

#include "io/input_file.hpp"
#include "io/position_json.hpp"
#include "pencil/error.hpp"

namespace pencil::sweeps {
namespace {

constexpr std::array halt_names{"", "time", "memory", "depth", "interrupt", "failure"};  // in the order of Halt

}  // namespace

bool Attempt::exceeds(const Attempt& earlier) const {
  const bool longer = earlier.seconds && (!seconds || *seconds > *earlier.seconds);
  return methods != earlier.methods || longer || memory == 0 || memory > earlier.memory || threads > earlier.threads;
}

bool Record::improves_on(const Record& other) const {
  if (grade != other.grade) return grade > other.grade;
  return is_unfinished() && other.is_worth(attempt);  // it saves the next run from the same attempt
}

Bounds bounds_in(const Record& record) {
  const io::Json detail = io::in_file("a stored result is damaged", [&] { return io::Json::parse(record.detail); });
  const auto low = detail["low"].integer(), high = detail["high"].integer();
  require_intact(low && high && *low <= *high);
  return {static_cast<int>(*low), static_cast<int>(*high)};
}

std::optional<Record> as_winner(Record margin) {
  const std::optional<Winner> winner = bounds_in(margin).winner();
  if (!winner) return {};
  margin.table = Table::winners;
  margin.value = io::name_of(*winner);
  margin.grade = std::max(margin.grade, Grade::decided);
  margin.halt = Halt::none;
  return margin;
}

std::optional<std::string> limit_name(Halt halt) {
  if (halt == Halt::none) return {};
  return halt_names.at(static_cast<std::size_t>(halt));
}

Halt limit_named(const std::string& name) {
  const auto found = std::ranges::find(halt_names, name);
  require_intact(found != halt_names.end());
  return static_cast<Halt>(found - halt_names.begin());
}

void require_intact(bool holds) {
  if (!holds) throw InputError("a stored result is damaged: its parts do not fit together");
}

}  // namespace pencil::sweeps
