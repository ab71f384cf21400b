#include "sweeps/store/record.hpp"

#include <fmt/core.h>

#include "pencil/error.hpp"
#include "support/text.hpp"

namespace pencil::sweeps {
namespace {

std::optional<std::string> text_or_null(const Json& value) {
  if (value.is(Json::Kind::null)) return {};
  return value.text();
}

std::optional<double> real_or_null(const Json& value) {
  if (value.is(Json::Kind::null)) return {};
  return to_double(value.text()).value_or(0);
}

}  // namespace

bool Record::is_lifted_by(const Limits& other) const {
  if (halt == Halt::memory) return other.memory > limits.memory;
  return halt == Halt::time && limits.seconds && (!other.seconds || *other.seconds > *limits.seconds);
}

bool Record::needs_work(Grade wanted, const Limits& other) const {
  if (grade >= wanted) return false;
  // An open game that met no limit has nothing left to try.
  return halt == Halt::none ? grade != Grade::open : is_lifted_by(other);
}

bool Record::improves_on(const Record& other) const {
  if (grade != other.grade) return grade > other.grade;
  if (other.halt == Halt::none) return grade == Grade::decided && halt != Halt::none;  // it records an attempt
  return other.is_lifted_by(limits);
}

std::optional<std::string> limit_name(Halt halt) {
  if (halt == Halt::none) return {};
  return halt == Halt::time ? "time" : halt == Halt::memory ? "memory" : "interrupt";
}

Halt limit_named(const std::optional<std::string>& name) {
  return !name ? Halt::none : name == "time" ? Halt::time : name == "memory" ? Halt::memory : Halt::interrupt;
}

const Json& member(const Json& object, const char* key) {
  const Json* found = object.find(key);
  if (found == nullptr) throw InputError(fmt::format("a stored result is damaged: it lacks \"{}\"", key));
  return *found;
}

std::int64_t whole_number(const Json& value) {
  const auto number = value.integer();
  if (!number) throw InputError(fmt::format("a stored result is damaged: {} is no whole number", quote(value.dump())));
  return *number;
}

Json limits_json(const Limits& limits) {
  return Json::object({{"seconds", limits.seconds}, {"memory", limits.memory}});
}

Limits limits_from_json(const Json& object) {
  return {real_or_null(member(object, "seconds")), static_cast<std::size_t>(whole_number(member(object, "memory")))};
}

Json record_json(const Record& record) {
  Json object = Json::object();
  object.add("game", record.game).add("value", record.value).add("grade", static_cast<int>(record.grade));
  object.add("stopped_by", limit_name(record.halt)).add("limits", limits_json(record.limits));
  object.add("seconds", record.seconds).add("detail", record.detail).add("rejection", record.rejection);
  return object;
}

Record record_from_json(const Json& object) {
  return {member(object, "game").text(),
          text_or_null(member(object, "value")),
          static_cast<Grade>(whole_number(member(object, "grade"))),
          limit_named(text_or_null(member(object, "stopped_by"))),
          limits_from_json(member(object, "limits")),
          real_or_null(member(object, "seconds")).value_or(0),
          member(object, "detail"),
          member(object, "rejection").text()};
}

}  // namespace pencil::sweeps
