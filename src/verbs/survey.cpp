#include <map>

#include "draw/animals/animal_figures.hpp"
#include "io/animals/animal_json.hpp"
#include "io/animals/animal_text.hpp"
#include "support/budget.hpp"
#include "sweeps/classify/classify.hpp"
#include "verbs/common/animal_answers.hpp"
#include "verbs/common/families.hpp"
#include "verbs/common/game_options.hpp"
#include "verbs/common/options.hpp"
#include "verbs/common/sweep_options.hpp"

namespace pencil::verbs {
namespace {

Options survey_options() {
  const Options own{{"cells", Option::Kind::integer, "N", "The size of the largest animals"},
                    {"known", Option::Kind::list, "JSON", "An entry of an earlier answer, which is taken on trust"},
                    figure_option("a gallery of the animals")};
  return concat({own, animal_game_options(), search_options()});
}

Json survey_json(const animals::Family& family, const animals::Classification& found) {
  return io::classification_json(family, found).add("animals", entries_json(family.rules.lattice, found.animals));
}

Answer survey(const Request& request) {
  const animals::Family family = family_of(request);
  std::map<std::string, animals::Solution> known;
  for (const std::string& text : request.list("known")) {
    const Json entry = Json::parse(text);
    known[entry["animal"].text()] = read_verdict(entry);
  }
  sweeps::FamilyPlan plan{.family = family, .verdicts_only = true};
  plan.recall = [&](const animals::Animal& animal) {
    const auto found = known.find(io::rows_text(family.rules.lattice, animal));
    return found == known.end() ? std::nullopt : std::optional(found->second);
  };
  const Budget clock({});
  double next_report = 0;
  plan.report = [&](const animals::Classification& so_far) {
    const double start = clock.seconds();
    if (start < next_report) return;
    request.publish(survey_json(family, so_far));
    next_report = start + 10 * (clock.seconds() - start);  // a long list must not crowd out the search
  };

  animals::Classification found = sweeps::classify_at(venue_of(request), plan).classification;

  Answer answer{survey_json(family, found), "", status_of(found.halt)};
  add_limit(answer.json, found.halt);
  answer.figure = [family, all = std::move(found)] { return draw::gallery_figure(family, all); };
  return answer;
}

}  // namespace

Verb survey_verb() {
  const char* summary = "A classification that shows its verdicts as they come, and can be taken up again";
  return {"survey", summary, family_subject(), survey_options(), survey, Verb::Offered::by_server};
}

}  // namespace pencil::verbs
