#include "verbs/common/families.hpp"

#include <fmt/format.h>

#include "animals/classify.hpp"
#include "io/animals/animal_text.hpp"
#include "support/text.hpp"
#include "verbs/common/animal_answers.hpp"
#include "verbs/common/game_options.hpp"
#include "verbs/common/least_answers.hpp"
#include "verbs/common/sweep_options.hpp"

namespace pencil::verbs {

Option family_subject() {
  return {"FAMILY", Option::Kind::text, "", "wild (joined at edges or corners) or polyomino (at edges)"};
}

animals::Family family_of(const Request& request) {
  const std::string name = lower(trim(request.subject));
  if (name != "wild" && name != "polyomino" && name != "polyominoes") {
    throw InputError(fmt::format("the family is wild or polyomino, not {}", quote(request.subject)));
  }
  animals::Family family{.wild = name == "wild", .rules = with_animal_rules({}, request)};
  const auto cells = request.integer("cells", 1, animals::largest_family(family.rules.lattice, family.wild));
  if (!cells) throw InputError("classify needs --cells N, the size of the largest animals");
  family.cells = static_cast<int>(*cells);
  family.team = static_cast<int>(request.integer("team", 1, 3).value_or(1));
  return family;
}

Json entries_json(animals::Lattice lattice, std::span<const animals::Classified> entries, const Leasts& leasts) {
  return long_list(entries.size(), [&](std::size_t index) {
    const auto& [team, solution] = entries[index];
    Json rows = Json::array();
    for (const animals::Animal& member : team) rows.push(io::rows_text(lattice, member));
    Json entry = team.size() > 1 ? Json::object({{"animals", rows}})
                                 : Json::object({{"animal", rows.items()[0]}, {"cells", team[0].size()}});
    add_verdict(entry, lattice, solution);
    if (const auto least = leasts.find(&entries[index]); least != leasts.end())
      entry.add("least", least_json(least->second));
    return entry;
  });
}

}  // namespace pencil::verbs
