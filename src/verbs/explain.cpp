#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <ostream>

#include "draw/text/text_board.hpp"
#include "draw/triangles/region_figure.hpp"
#include "explain/animals/animal_account.hpp"
#include "explain/triangles/account.hpp"
#include "explain/triangles/article.hpp"
#include "io/position_json.hpp"
#include "platform/machine.hpp"
#include "support/text.hpp"
#include "verbs/common/accounts.hpp"
#include "verbs/common/animal_answers.hpp"
#include "verbs/common/game_options.hpp"
#include "verbs/common/options.hpp"
#include "verbs/common/triangle_answers.hpp"

namespace pencil::verbs {
namespace {

/// With --winner alone, the moves of a longer game are not judged.
constexpr int most_lines_judged = 40;

Options explain_options() {
  const Options own{{"output",
                     Option::Kind::output,
                     "FILE",
                     "Write the winning strategy as an article (.pdf, .tex or .html)",
                     {"pdf", "tex", "html"}},
                    winner_option(),
                    {"all-moves", Option::Kind::flag, "", "With --winner, judge every move even on a large board"},
                    figure_option("the pieces and regions, Maker's threats, or Breaker's rule"),
                    fastest_option()};
  return concat({own, game_options(), search_options()});
}

/// The headings, paragraphs and lists, for a terminal.
std::string words_of(const draw::Document& document) {
  std::string text;
  for (const draw::Block& block : document.blocks) {
    if (const auto* heading = std::get_if<draw::Heading>(&block)) {
      text += "\n" + heading->text + ":\n";
    } else if (const auto* words = std::get_if<draw::Paragraph>(&block)) {
      text += "\n" + paragraph(words->lead + " " + words->text);
    } else if (const auto* list = std::get_if<draw::List>(&block)) {
      for (const draw::Paragraph& item : list->items)
        text += paragraph(item.lead + " " + item.text, 4).replace(2, 1, "-");
    }
  }
  return text;
}

Json points_json(std::vector<int> points) {
  for (int& point : points) ++point;
  return Json::verbatim(fmt::format("[{}]", fmt::join(points, ",")));
}

void write_article(Answer& answer, const Request& request, const draw::Document& article) {
  request.output("output") << draw::render(article, draw::document_format_of(*request.text("output")).value());
  answer.outputs.push_back({"output", "output", "Article written to {0}.\n"});
}

Json player_json(std::optional<Player> player) { return player ? Json(io::name_of(*player)) : Json(); }

Json regions_json(const triangles::Drawing& drawing) {
  const std::vector<explain::Worth> worths = explain::worth_of_regions(drawing);
  Json regions = Json::array();
  for (std::size_t index = 0; index < worths.size(); ++index) {
    const triangles::CountedRegion& region = drawing.regions()[index];
    Json outlines = Json::array();
    for (const std::vector<int>& walk : region.walks) outlines.push(points_json(walk));
    const bool named = worths.size() > 1 && index < draw::most_regions_named;
    regions.push(Json::object({{"name", named ? Json(draw::region_name(index)) : Json()},
                               {"points", points_json(region.points())},
                               {"outlines", std::move(outlines)},
                               {"free", region.free()},
                               {"kind", region.box()        ? "box"
                                        : region.enclosed() ? "enclosed"
                                                            : "open"},
                               {"triangles", region.triangles},
                               {"lines_left", region.lines_left},
                               {"joins", region.tally().joins},
                               {"worth", worths[index].points},
                               {"worth_to", player_json(worths[index].player)}}));
  }
  return regions;
}

void add_judged_moves(Json& json, const explain::Analysis& analysis, const explain::Account& account) {
  std::map<Line, const explain::JudgedMove*> judged;
  Json reasons = Json::array(), refutations = Json::object();
  for (const explain::Reason& reason : analysis.reasons) {
    std::vector<Line> moves;
    moves.reserve(reason.size());
    for (const explain::JudgedMove& move : reason) {
      moves.push_back(move.move);
      judged[move.move] = &move;
    }
    reasons.push(Json::object({{"moves", io::lines_json(moves)},
                               {"best", reason.front().best},
                               {"by_search", !reason.front().counted},
                               {"text", account.told(reason).text}}));
  }
  std::vector<Line> best;
  for (const auto& [line, move] : judged) {
    if (move->best) {
      best.push_back(line);
      continue;
    }
    refutations.add(to_string(line), Json::object({{"reply", move->reply ? Json(to_string(*move->reply)) : Json()},
                                                   {"margin", move->margin.exact() ? Json(move->margin.low) : Json()},
                                                   {"winner", winner_json(move->margin)}}));
  }
  json.add("best_moves", analysis.moves_tried ? io::lines_json(best) : Json());
  json.add("refutations", analysis.moves_tried ? std::move(refutations) : Json()).add("reasons", std::move(reasons));
  if (!analysis.unsettled.empty()) json.add("unsettled", io::lines_json(analysis.unsettled));
}

Json analysis_json(const triangles::Drawing& drawing, const explain::Analysis& analysis) {
  const Bounds margin = analysis.solution.margin;
  const std::optional<Line> move = analysis.solved() ? analysis.solution.best_move : std::nullopt;
  Json json = Json::object({{"margin", margin.exact() ? Json(margin.low) : Json()},
                            {"winner", winner_json(margin)},
                            {"bounds", Json::array({margin.low, margin.high})},
                            {"last_line", player_json(analysis.last)},
                            {"pieces", drawing.pieces()}});
  json.add("regions", regions_json(drawing)).add("best_move", move ? Json(to_string(*move)) : Json());
  add_judged_moves(json, analysis, explain::Account(drawing, analysis));
  return json;
}

/// What the text must add to the account: which part of the work was not done, and how to have it done.
std::string shortfall_text(const Position& position, const explain::Analysis& analysis, Halt halt) {
  if (halt != Halt::none) {
    const bool advise = !analysis.winner_only && halt != Halt::interrupt;
    return fmt::format("Stopped by {}.{}\n", describe(halt), advise ? " --winner explains larger boards." : "");
  }
  if (analysis.moves_tried || position.finished()) return "";
  if (position.geometry().size() <= explain::most_points_judged) return "--all-moves judges the other moves too.\n";
  return fmt::format("The other moves are judged only up to {} points.\n", explain::most_points_judged);
}

Answer explain_drawing(const triangles::Drawing& drawing, const Request& request, Solver& solver,
                       triangles::Allowance& allowance) {
  const Position& position = drawing.position();
  const bool winner_only = request.has("winner");
  // The winner after a poor move can take far longer to find than that of the position.
  const bool every_move = !winner_only || request.has("all-moves") || position.lines_left() <= most_lines_judged;
  const explain::Analysis analysis = explain::analyse(drawing, solver, allowance, winner_only, every_move);
  std::optional<explain::Plan> plan;
  if (request.has("output") && analysis.solved() && position.triangles_left() > 0) {
    plan = explain::plan_strategy(position, analysis, solver, allowance);
  }
  const Halt halt = std::max(analysis.halt, plan ? plan->halt : Halt::none);

  const draw::Document account = explain::Account(drawing, analysis).whole();
  Answer answer{analysis_json(drawing, analysis), "", status_of(halt)};
  answer.json.add("account", account_json(account)).add("exact", halt == Halt::none);
  add_limit(answer.json, halt);
  std::string remarks = shortfall_text(position, analysis, halt);
  if (request.has("output")) {
    write_article(answer, request, explain::article(drawing, analysis, plan));
    answer.json.add("branches_left_out", plan ? Json(plan->gaps()) : Json());
    if (plan && plan->gaps() > 0) remarks += "The article leaves out the later turns of the strategy.\n";
  }
  if (!remarks.empty() || request.has("output") || request.has("figure")) remarks.insert(0, "\n");
  answer.text = fmt::format("{}.\n{}.\n{}{}", account.title, describe(position), words_of(account), remarks);
  return answer;
}

/// A drawing, with what it refers to. The answer's figure keeps it.
struct KeptDrawing {
  KeptDrawing(Position own, std::size_t bytes) : position(std::move(own)), memory(bytes) {}

  Position position;
  triangles::Memory memory;
  std::optional<triangles::Drawing> drawing;
};

Answer explain_triangles(Position position, const Request& request, Budget& budget) {
  request.refuse({fastest_option()}, "a triangle game");
  Resources resources = platform::resolve(resources_of(request));
  const std::size_t own_memory = resources.memory / 4;
  resources.memory -= own_memory;
  const auto kept = std::make_shared<KeptDrawing>(std::move(position), own_memory);
  triangles::Allowance allowance(budget, kept->memory);
  const Halt halt = triangles::halt_of([&] { kept->drawing.emplace(kept->position, allowance); });
  if (halt != Halt::none) {
    Json json = Json::object({{"margin", {}}, {"winner", {}}, {"exact", false}});
    add_limit(json, halt);
    return {json, fmt::format("Not explained: {} came before the regions were known.\n", describe(halt)),
            status_of(halt)};
  }
  Solver solver(resources);
  Answer answer = explain_drawing(*kept->drawing, request, solver, allowance);
  answer.figure = [kept] { return draw::region_figure(*kept->drawing); };
  return answer;
}

std::string board_picture(const animals::Game& game, const animals::Solution& solution, const explain::Attack& attack) {
  const char* key = "\nPartners share a letter:\n";
  if (solution.paving && !solution.paving->pairs.empty()) return key + draw::paving_picture(game, *solution.paving);
  if (solution.patched)
    return key + draw::paving_picture({game.animals, game.lattice, game.bias}, solution.patched->paving);
  const std::string marks = attack.turns.empty() ? "" : draw::marks_picture(attack.played, game.moves.size());
  return marks.empty() ? "" : "\nX is Maker and O is Breaker, numbered by turn:\n" + marks;
}

Answer explain_animal(const animals::Game& game, const Request& request, Budget& budget) {
  request.refuse({winner_option(), {"all-moves"}}, "an animal game");
  const animals::Goal goal{request.has("fastest"), request.has("output") || request.has("figure")};
  const animals::Solution solution = animals::solve(game, goal, resources_of(request), budget.remainder());
  const bool winner = solution.verdict == animals::Verdict::winner, loser = solution.verdict == animals::Verdict::loser;
  // One game is quick to follow, so a search that took all the time still gets it.
  constexpr double least_seconds = 0.5;
  Control rest = budget.remainder();
  if (rest.time_limit) rest.time_limit = std::max(*rest.time_limit, least_seconds);
  Budget following(rest);
  const explain::Attack attack = winner ? explain::follow_attack(game, solution, following) : explain::Attack{};

  Answer answer = solution_answer(game, solution, goal);
  answer.json.add("rule", loser ? Json(explain::breakers_rule(game, solution)) : Json());
  answer.json.add("attack", winner ? attack_json(game, attack) : Json());
  if (winner || loser) {
    const draw::Document account = explain::animal_account(game, solution, attack);
    answer.json.add("account", account_json(account));
    answer.text = game_in_words(game, !game.moves.empty() && !solution.paving) + words_of(account) +
                  board_picture(game, solution, attack);
  }
  if (following.exhausted()) answer.status = status_of(following.halt());
  if (request.has("output")) {
    write_article(answer, request,
                  explain::animal_article(game, team_name(game.lattice, game.animals), solution, attack));
  }
  answer.figure = [=] { return explain::animal_picture(game, solution, attack); };
  return answer;
}

Answer explain_game(const Request& request) {
  if (request.has("output") && !draw::document_format_of(*request.text("output"))) {
    throw InputError("--output takes a file ending in .pdf, .tex or .html, not " + quote(*request.text("output")));
  }
  Budget budget(control_of(request));
  Game game = load_game(request);
  if (auto* position = std::get_if<Position>(&game)) return explain_triangles(std::move(*position), request, budget);
  return explain_animal(std::get<animals::Game>(game), request, budget);
}

}  // namespace

Verb explain_verb() {
  return {"explain",      "Say why a game is won, and write its strategy as an article",
          game_subject(), explain_options(),
          explain_game,   Verb::Offered::everywhere};
}

}  // namespace pencil::verbs
