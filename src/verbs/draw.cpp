#include <fmt/format.h>

#include <ostream>

#include "draw/animals/animal_figures.hpp"
#include "draw/document/document.hpp"
#include "draw/playback/playback.hpp"
#include "draw/solitaire/solitaire_figures.hpp"
#include "draw/triangles/position_figures.hpp"
#include "pencil/solitaire.hpp"
#include "support/budget.hpp"
#include "support/text.hpp"
#include "verbs/common/game_options.hpp"
#include "verbs/common/options.hpp"

namespace pencil::verbs {
namespace {

Options draw_options() {
  Option output = figure_option("into this file", "output");
  output.help += ", or write a page that plays the game back (.html)";
  output.endings.emplace_back("html");
  const Options own{
      output,
      {"kind", Option::Kind::text, "KIND",
       "position (default), strip, or solution; for triangle games also values, odds or tree; for a page, puzzle"},
      {"size", Option::Kind::integer, "POINTS", "Of each board of a triangle game, at 72 to the inch"},
      {"per-row", Option::Kind::integer, "N", "Panels in a row (default: to suit a page)"},
      {"no-labels", Option::Kind::flag, "", "Leave out the points' labels"},
      {"no-numbers", Option::Kind::flag, "", "Leave out the moves' numbers"},
      {"no-legend", Option::Kind::flag, "", "Leave out the legend of a triangle game"},
      {"cells", Option::Kind::integer, "N", "With wild or polyomino for GAME, a gallery of the animals up to N cells"},
      fastest_option(),
      depth_option()};
  return concat({own, chance_options(), game_options(), search_options()});
}

draw::BoardStyle style_of(const Request& request) {
  return {!request.has("no-labels"), !request.has("no-numbers"), !request.has("no-legend"),
          static_cast<double>(request.integer("size", 20, 5000).value_or(0)),
          static_cast<int>(request.integer("per-row", 1, 100).value_or(0))};
}

Answer drawn(draw::Scene scene, Halt halt = Halt::none) {
  Answer answer{.status = status_of(halt), .figure = [scene = std::move(scene)] { return scene; }};
  if (halt != Halt::none) answer.text = "The figure shows what was known at " + describe(halt) + ".\n";
  return answer;
}

/// Another verb's answer, for the sake of its figure.
Answer figure_of(const std::string& verb, Request request) {
  request.options["figure"] = request.list("output");
  return verb_named(verb).work(request);
}

/// The same about a position that has been loaded.
Answer figure_of(const std::string& verb, Request request, const Position& position) {
  request.game = position;
  for (const Option& option : game_options()) {
    if (option.name != "seed") request.options.erase(option.name);  // a simulation needs it too
  }
  return figure_of(verb, std::move(request));
}

Answer draw_triangles(const Position& position, const std::string& kind, const Request& request, const Budget& budget) {
  request.refuse({fastest_option()}, "a triangle game");
  if (kind == "odds" || kind == "tree") return figure_of(kind, request, position);
  const draw::BoardStyle style = style_of(request);
  if (kind == "position") return drawn(draw::position_figure(position, style));
  if (kind == "strip") return drawn(draw::strip_figure(position, 0, style));
  const Detail detail{.best_play = kind == "solution", .all_moves = kind == "values"};
  const Solution solution = Solver(resources_of(request)).solve(position, budget.remainder(), detail);
  return drawn(draw::solution_figure(position, solution, style), solution.halt);
}

Answer draw_animals(const animals::Game& game, const std::string& kind, const Request& request, const Budget& budget) {
  request.choice("kind", {"position", "strip", "solution"});
  const draw::BoardStyle style = style_of(request);
  if (kind == "position") return drawn(draw::game_figure(game, style.numbers));
  if (kind == "strip") return drawn(draw::turns_figure(game, style.columns));
  const auto solution = animals::solve(game, {request.has("fastest"), true}, resources_of(request), budget.remainder());
  return drawn(draw::solution_figure(game, solution, style.columns), solution.halt);
}

/// A page with an answer that is not known would mislead its readers, so none is written.
Answer unsolved_page(Halt halt) {
  return {Json::object({{"exact", false}}), "Stopped by " + describe(halt) + ", so no page was written.\n",
          status_of(halt)};
}

Answer written_page(const draw::Playback& playback, const Request& request) {
  if (playback.frames.size() == 1) request.note("there are no moves to play back: try --kind solution or puzzle");
  request.output("output") << to_html(playback);
  return {.outputs = {{"output", "figure", "Page written to {0}.\n"}},
          .figure = [scene = playback.frames.front().picture] { return scene; }};
}

Answer solitaire_page(const Position& position, const Request& request, const Budget& budget) {
  const int lines = *position.setup().k;
  const SolitaireSolution best = solve_solitaire(position, {lines}, budget.remainder(), resources_of(request));
  if (!best.exact()) return unsolved_page(best.halt);
  const draw::BoardStyle style = style_of(request);
  const std::string triangles = count_of(best.triangles, "triangle");
  const draw::Frame task{draw::solitaire_figure(position, {}, style),
                         fmt::format("Add at most {} to complete {}.", count_of(lines, "line"), triangles)};
  const draw::Frame answer{draw::solitaire_figure(position, best.added, style),
                           triangles + ": no lines complete more."};
  return written_page({"A solitaire", {task, answer}, true}, request);
}

Answer triangles_page(const Position& position, const std::string& kind, const Request& request, const Budget& budget) {
  request.refuse({fastest_option()}, "a triangle game");
  const draw::BoardStyle style = style_of(request);
  if (kind == "position") return written_page(draw::game_playback(position, 0, style), request);
  const bool puzzle = kind == "puzzle";
  if (puzzle && position.finished()) throw InputError("the game is over, so it poses no puzzle");
  if (puzzle && position.setup().k) return solitaire_page(position, request, budget);
  const Solution solution = Solver(resources_of(request)).solve(position, budget.remainder(), {.all_moves = puzzle});
  if (solution.halt != Halt::none) return unsolved_page(solution.halt);
  if (puzzle) return written_page(draw::puzzle_playback(position, solution, style), request);
  Setup played = position.setup();
  played.moves.insert(played.moves.end(), solution.best_play.begin(), solution.best_play.end());
  return written_page(draw::game_playback(Position(std::move(played)), 0, style), request);
}

Answer animals_page(const animals::Game& game, const std::string& kind, const Request& request, const Budget& budget) {
  draw::Playback playback = draw::game_playback(game);
  if (kind == "position") return written_page(playback, request);
  const auto solution = animals::solve(game, {request.has("fastest"), true}, resources_of(request), budget.remainder());
  if (solution.halt != Halt::none) return unsolved_page(solution.halt);
  if (kind == "puzzle")
    playback = {playback.title, {{draw::game_figure(game), "Can Maker build the goal? How?"}}, true};
  const draw::Scene reason = draw::solution_figure(game, solution, style_of(request).columns);
  playback.frames.push_back({reason, reason.title + "."});
  return written_page(playback, request);
}

Answer draw_page(const Request& request) {
  request.refuse(concat({{{"cells"}, depth_option()}, chance_options()}), "a page");
  const std::vector<std::string> kinds{"position", "solution", "puzzle"};
  const std::string& kind = kinds[request.choice("kind", kinds).value_or(0)];
  const Budget budget(control_of(request));
  const Game game = load_game(request);
  if (const auto* position = std::get_if<Position>(&game)) return triangles_page(*position, kind, request, budget);
  return animals_page(std::get<animals::Game>(game), kind, request, budget);
}

Answer draw_game(const Request& request) {
  if (!request.has("output")) throw InputError("draw needs --output FILE, ending in .svg, .png, .pdf, .tex or .html");
  if (draw::document_format_of(*request.text("output")) == draw::DocumentFormat::html) return draw_page(request);
  if (request.text("kind") == "puzzle") throw InputError("--kind puzzle makes a page: give --output FILE.html");
  if (request.has("cells")) return figure_of("classify", request);
  const std::vector<std::string> kinds{"position", "strip", "solution", "values", "odds", "tree"};
  const std::string& kind = kinds[request.choice("kind", kinds).value_or(0)];
  if (kind != "odds") request.refuse(chance_options(), "this kind of figure: it is for --kind odds");
  if (kind != "tree") request.refuse({depth_option()}, "this kind of figure: it is for --kind tree");

  const Budget budget(control_of(request));
  const Game game = load_game(request);
  if (const auto* position = std::get_if<Position>(&game)) return draw_triangles(*position, kind, request, budget);
  return draw_animals(std::get<animals::Game>(game), kind, request, budget);
}

}  // namespace

Verb draw_verb() {
  const char* summary = "Draw a position, its moves, its solution, its odds or its tree";
  return {"draw", summary, game_subject(), draw_options(), draw_game, Verb::Offered::everywhere};
}

}  // namespace pencil::verbs
