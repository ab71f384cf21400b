#include <fmt/format.h>

#include <climits>

#include "draw/solitaire/solitaire_figures.hpp"
#include "io/position_json.hpp"
#include "pencil/solitaire.hpp"
#include "support/budget.hpp"
#include "support/text.hpp"
#include "verbs/common/game_options.hpp"
#include "verbs/common/options.hpp"
#include "verbs/common/triangle_answers.hpp"

namespace pencil::verbs {
namespace {

Options solitaire_options() {
  const Options own{{"lines", Option::Kind::integer, "K", "The most lines to draw (default: the file's k)"},
                    {"target", Option::Kind::text, "T",
                     "Only decide whether T triangles can be had (default: the file's t; or none)"},
                    {"count", Option::Kind::flag, "", "Count the sets of lines that reach the target, or the optimum"},
                    proof_option("Write the lines as a witness that pencil verify checks"),
                    figure_option("the lines and their triangles"),
                    moves_option()};
  return concat({own, triangle_game_options(), search_options()});
}

SolitaireGoal solitaire_goal(const Request& request, const Setup& setup) {
  const auto lines = request.has("lines") ? std::optional<int>(request.integer("lines", 0, INT_MAX)) : setup.k;
  if (!lines) throw InputError("say how many lines may be drawn, with --lines K (the position has no \"k\")");
  if (!request.has("target")) return {*lines, setup.t};
  if (lower(trim(*request.text("target"))) == "none") return {*lines};
  return {*lines, request.integer("target", 0, INT_MAX)};
}

struct BasisWords {
  const char *key, *phrase;
};

BasisWords words_for(SolitaireSolution::Basis basis) {
  using Basis = SolitaireSolution::Basis;
  if (basis == Basis::integer_program) return {"integer-program", "by the integer program"};
  if (basis == Basis::matching) return {"matching", "by the matching lemma"};
  return {"counting", "by counting"};
}

std::string verdict_text(SolitaireGoal goal, const SolitaireSolution& solution) {
  const std::string lines = count_of(goal.lines, "line");
  if (solution.halt != Halt::none) {
    const bool failed = solution.halt == Halt::failure;
    const std::string cause = failed ? "because " + solution.failure : "by " + describe(solution.halt);
    return fmt::format("Stopped {}: {} is not decided.\n", cause,
                       goal.target
                           ? fmt::format("whether {} can complete {}", lines, count_of(*goal.target, "triangle"))
                           : "the most that " + lines + " can complete");
  }
  if (!solution.reachable) {
    return fmt::format("The most that {} can complete is {}.\n", lines, count_of(solution.triangles, "new triangle"));
  }
  return fmt::format("{}: {} {} complete {}.\n", *solution.reachable ? "Yes" : "No", lines,
                     *solution.reachable ? "can" : "cannot", count_of(*goal.target, "new triangle"));
}

std::string listed_added(const Setup& setup, const std::vector<Line>& added) {
  constexpr std::size_t most = 200;
  if (added.empty()) return "";
  if (added.size() > most) return "--json lists the lines in playing order.\n";
  return "In playing order:\n" + wrapped_lines(triangles::PointNames(setup), added, most);
}

Answer solitaire_answer(const Setup& setup, SolitaireGoal goal, const SolitaireSolution& solution) {
  Answer answer{Json::object({{"triangles", solution.triangles},
                              {"bound", solution.bound},
                              {"exact", solution.exact()},
                              {"basis", words_for(solution.basis).key},
                              {"k", goal.lines}}),
                verdict_text(goal, solution), status_of(solution.halt)};
  add_limit(answer.json, solution.halt);
  if (goal.target) answer.json.add("t", goal.target).add("reachable", solution.reachable);
  if (solution.halt == Halt::failure) answer.json.add("failure", solution.failure);
  answer.json.add("added", io::lines_json(solution.added)).add("seconds", solution.seconds);
  answer.text += fmt::format("Found {} with {}; {} are possible, {}.\n", count_of(solution.triangles, "triangle"),
                             count_of(std::ssize(solution.added), "line"),
                             solution.exact() ? "no more" : fmt::format("no more than {}", solution.bound),
                             words_for(solution.basis).phrase);
  answer.text += listed_added(setup, solution.added);
  return answer;
}

/// Adds how many solutions there are. That stays unknown if the search for one was halted.
void add_count(Answer& answer, const Position& position, SolitaireGoal goal, const SolitaireSolution& solution,
               const Control& control, Resources resources) {
  if (solution.halt != Halt::none) {
    answer.json.add("solutions", Json());
    answer.text += "The solutions were not counted.\n";
    return;
  }
  const int triangles = goal.target.value_or(solution.triangles);
  const SolitaireCount count = solution.triangles < triangles
                                   ? SolitaireCount()
                                   : count_solitaire(position, goal.lines, triangles, control, resources);
  const std::string found = count_of(static_cast<std::int64_t>(count.solutions), "solution");
  const std::string meaning =
      fmt::format("sets of up to {} that complete {}{}, with no line to spare", count_of(goal.lines, "line"),
                  goal.target ? "at least " : "", count_of(triangles, "triangle"));
  if (count.halt == Halt::none) {
    answer.json.add("solutions", count.solutions);
    answer.text += fmt::format("Exactly {}: {}.\n", found, meaning);
    return;
  }
  answer.json.add("solutions", Json()).add("solutions_found", count.solutions);
  answer.text += fmt::format("The count was stopped by {}, after {}.\n", describe(count.halt), found);
  answer.status = status_of(count.halt);
}

Answer play_solitaire(const Request& request) {
  const Budget budget(control_of(request));
  const Resources resources = resources_of(request);
  Position position = load_position(request);
  const SolitaireGoal goal = solitaire_goal(request, position.setup());

  const SolitaireSolution solution = solve_solitaire(position, goal, budget.remainder(), resources);

  Answer answer = solitaire_answer(position.setup(), goal, solution);
  if (request.has("count")) add_count(answer, position, goal, solution, budget.remainder(), resources);
  if (request.has("proof")) {
    Setup asked = position.setup();
    asked.k = goal.lines;
    asked.t = goal.target;
    add_witness(answer, request, asked, solution.added, solution.triangles);
  }
  answer.figure = [position = std::move(position), added = solution.added] {
    return draw::solitaire_figure(position, added);
  };
  return answer;
}

}  // namespace

Verb solitaire_verb() {
  const char* summary = "Complete as many triangles as possible with K more lines";
  return {"solitaire",         summary,        triangle_game_subject(),
          solitaire_options(), play_solitaire, Verb::Offered::everywhere};
}

}  // namespace pencil::verbs
