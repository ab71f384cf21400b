#include "animals/classify.hpp"

#include <fmt/core.h>

#include "draw/animals/animal_figures.hpp"
#include "pencil/error.hpp"
#include "requests/animals/animal_answers.hpp"
#include "requests/animals/animal_requests.hpp"
#include "requests/animals/family_answer.hpp"
#include "requests/animals/load_animal_game.hpp"
#include "requests/figures/figure_file.hpp"
#include "requests/search_options.hpp"
#include "support/text.hpp"

namespace pencil {
namespace {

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

Answer run_classify(const Request& request) {
  const animals::Family family = family_of(request);
  std::optional<OutputFile> proof;
  if (const auto path = request.text("proof")) proof.emplace(*path);
  FigureFile figure(request);

  const animals::Goal goal{request.has("fastest"), proof.has_value()};
  const auto classification = animals::classify(family, goal, resources_of(request), control_of(request));
  Answer answer = animals::classification_answer(family, classification, goal);
  if (proof) {
    animals::write_proof(proof->stream(), family, classification);
    animals::commit_proof(*proof, answer);
  }
  if (figure) figure.write(draw::gallery_figure(family, classification), answer);
  return answer;
}

}  // namespace

Verb classify_verb() {
  return {"classify",
          "Sort a family of animals into winners and losers",
          "FAMILY",
          "wild (joined at edges or corners) or polyomino (at edges)",
          concat({{{"cells", Option::Kind::value, "N", "The size of the largest animals"},
                   {"team", Option::Kind::value, "K", "Also play the pairs (2) or triples (3) of losers"},
                   proof_option(),
                   figure_option("a gallery of the animals")},
                  animal_game_options(),
                  animal_solve_options(),
                  search_options()}),
          run_classify};
}

}  // namespace pencil
