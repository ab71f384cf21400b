#include "verbs/common/order_type_games.hpp"

#include <fmt/format.h>

#include "geometry/order_types/enumeration.hpp"
#include "geometry/order_types/realisation.hpp"
#include "platform/machine.hpp"
#include "support/limits.hpp"
#include "support/text.hpp"
#include "verbs/common/game_options.hpp"
#include "verbs/common/options.hpp"

namespace pencil::verbs {

Setup order_type_game(const Request& request) {
  request.refuse(reading_options(), "a game that is not read from a file");
  const auto points = to_integer(trim(std::string_view(request.subject).substr(request.subject.find(':') + 1)));
  const auto index = request.integer("index", 1, INT64_MAX);
  if (!points || !index || *points < 0 || *points > limits::points) {
    throw InputError(
        fmt::format("{} stands for many games: pencil census solves them all, and one is named as in "
                    "all:8 --index 17",
                    quote(request.subject)));
  }
  const auto size = static_cast<int>(*points);
  const std::optional<int> inner = request.integer("inner", 0, limits::points);

  Budget budget(control_of(request));
  const geometry::Enumeration types(size, {inner.value_or(0), inner.value_or(size)}, budget,
                                    platform::resolve(resources_of(request)).threads);
  if (budget.halt() == Halt::interrupt) throw Streams::Interrupted{};
  if (budget.exhausted()) throw GameTooLarge(fmt::format("the time limit came while all:{} was being counted", size));
  const std::string name = fmt::format("all:{}{}", size, inner ? fmt::format(" --inner {}", *inner) : "");
  if (*index > types.size()) {
    const auto count = static_cast<std::int64_t>(types.size());
    throw InputError(fmt::format("{} has {}, so there is no --index {}", name, count_of(count, "order type"), *index));
  }
  std::optional<Setup> setup = realised(types.at(*index - 1));
  if (!setup) {
    throw InputError(
        fmt::format("no coordinates were found for {} --index {}, so only a census can solve it", name, *index));
  }
  return std::move(*setup);
}

}  // namespace pencil::verbs
