#include "verbs/common/least_answers.hpp"

#include <fmt/format.h>

#include "draw/animals/animal_figures.hpp"
#include "io/animals/animal_json.hpp"
#include "io/animals/animal_text.hpp"
#include "support/budget.hpp"
#include "support/text.hpp"
#include "verbs/common/animal_answers.hpp"
#include "verbs/common/options.hpp"

namespace pencil::verbs {
namespace {

std::string least_sentence(animals::Measure measure, const animals::Least& least) {
  if (!least.low) return "No board is large enough.\n";
  const std::string name = measure == animals::Measure::board ? "side of a board" : io::name_of(measure);
  std::string text = fmt::format("The least {} that wins is {}.\n", name, least_text(least));
  if (least.exact()) return text;
  if (least.halt == Halt::depth) return text + "The searches have nothing left to try within their limits.\n";
  return text + fmt::format("The rest was not settled before {}.\n", describe(least.halt));
}

}  // namespace

Option least_option() {
  return {"least", Option::Kind::text, "WHAT", "For an animal, find the least board, handicap or dimension that wins"};
}

std::optional<animals::Measure> measure_of(const Request& request) {
  const auto chosen = request.choice("least", io::measure_names());
  if (!chosen) return {};
  const std::string name = io::measure_names()[*chosen];
  request.refuse({{name}, {"moves"}, {"all-moves"}, fastest_option()}, "--least " + name);
  return static_cast<animals::Measure>(*chosen);
}

Json least_json(const animals::Least& least) { return Json::array({least.low, least.high}); }

std::string least_text(const animals::Least& least) {
  if (!least.low) return "none";
  if (least.exact()) return std::to_string(*least.low);
  if (!least.high) return fmt::format("{} or more, if any", *least.low);
  return fmt::format("{} {} {}", *least.low, *least.high == *least.low + 1 ? "or" : "to", *least.high);
}

Answer solve_least(const animals::Game& game, animals::Measure measure, const Request& request,
                   const Control& control) {
  const animals::Goal goal{.proof = request.has("proof")};
  const animals::Least least = animals::least(game, measure, goal, resources_of(request), control);

  Answer answer{Json::object({{"least", least_json(least)}, {"measure", io::name_of(measure)}})};
  answer.json.add("animal", io::team_text(game.lattice, game.animals));
  answer.text = least_sentence(measure, least);
  for (const auto& [key, shown] : {std::pair("loser", &least.loser), std::pair("winner", &least.winner)}) {
    if (!*shown) {
      answer.json.add(key, {});
      continue;
    }
    const Answer own = solution_answer((*shown)->first, (*shown)->second, goal);
    answer.json.add(key, own.json);
    answer.text += "\n" + own.text;
  }
  answer.json.add("exact", least.exact());
  add_limit(answer.json, least.halt);
  answer.status = status_of(least.halt);
  if (goal.proof && (least.loser || least.winner)) {
    // The search may have had all the time, and its bounds still deserve their proof.
    const Halt writing = write_proof(request.output("proof"), measure, least, {.stop = control.stop});
    if (writing == Halt::none) answer.outputs.push_back(proof_output());
    if (writing != Halt::none) answer.status = status_of(writing);
  } else if (goal.proof) {
    answer.json.add("proof", {});
    answer.text += "No proof was written.\n";
  }
  const auto shown = (least.winner ? least.winner : least.loser).value_or(std::pair(game, animals::Solution()));
  answer.figure = [shown] { return draw::solution_figure(shown.first, shown.second); };
  return answer;
}

}  // namespace pencil::verbs
