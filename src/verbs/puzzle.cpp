#include <fmt/format.h>

#include <ostream>

#include "draw/text/text_board.hpp"
#include "geometry/legibility.hpp"
#include "io/animals/animal_json.hpp"
#include "io/position_json.hpp"
#include "puzzles/sheet.hpp"
#include "support/budget.hpp"
#include "support/text.hpp"
#include "verbs/common/game_options.hpp"
#include "verbs/common/options.hpp"
#include "verbs/common/triangle_answers.hpp"

namespace pencil::verbs {
namespace {

using puzzles::Kind, puzzles::Order, puzzles::Puzzle;

std::vector<std::string> puzzle_kinds() { return {"win", "solitaire", "animal"}; }

Options puzzle_options() {
  const Options own{
      {"kind", Option::Kind::text, "KIND", "win (default): the one winning line; solitaire; or animal"},
      {"count", Option::Kind::integer, "N", "How many puzzles (default 6)"},
      {"difficulty", Option::Kind::integer, "D", "From 1 to 5 (default: a mix of 2 to 5)"},
      {"output",
       Option::Kind::output,
       "FILE",
       "Write them as .jsonl, or as a sheet with answers (.pdf, .tex or .html)",
       {"jsonl", "ndjson", "pdf", "tex", "htm", "html"}},
      {"proofs", Option::Kind::folder, "DIR", "Write a proof of each answer, which pencil verify checks"}};
  Options all = concat({own, game_options(), search_options()});
  for (Option& option : all) {
    if (option.name == "seed") option.help = "Picks the puzzles, and the points of dots:N or random:N (default 0)";
    if (option.name == "time-limit") option.help = "For all the puzzles together (default 60; none lifts it)";
  }
  return all;
}

std::optional<draw::DocumentFormat> sheet_format(const Request& request) {
  return draw::document_format_of(request.text("output").value_or(""));
}

void note_if_illegible(const Position& position, const Request& request) {
  const geometry::PointSet& points = position.geometry();
  if (request.has("tidy") || points.size() > puzzles::most_points) return;
  const geometry::Legibility found = geometry::OrderType(points).legibility(points.unit_coordinates());
  if (found.grade(geometry::Legibility::standard(points.size())) >= 0.5) return;
  request.note("this board has close points or slivers that are hard to judge by eye: --tidy redraws it");
}

/// Sets the order's game, kind and rules, which must agree.
void choose_game(Order& order, const Request& request) {
  const auto kind = request.choice("kind", puzzle_kinds());
  order.kind = static_cast<Kind>(kind.value_or(0));
  if (!request.subject.empty() || request.content || request.game) {
    order.game = load_game(request);
    const Position* position = std::get_if<Position>(&*order.game);
    if (position == nullptr && !kind) order.kind = Kind::animal;
    if ((position == nullptr) != (order.kind == Kind::animal)) {
      throw InputError(fmt::format("--kind {} takes {} game, and this is not one", *request.text("kind"),
                                   position == nullptr ? "a triangle" : "an animal"));
    }
    if (position != nullptr) note_if_illegible(*position, request);
  } else {
    Options changes = game_options();
    std::erase_if(changes, [](const Option& option) { return option.name == "seed" || option.name == "rules"; });
    request.refuse(changes, "puzzles without a GAME, such as dots:9 or animal:L4");
    order.rules = rules_of(request).value_or(Rules::standard);
  }
  if (order.kind != Kind::win) request.refuse({{"rules"}}, "a puzzle of this kind");
}

Order order_of(const Request& request) {
  // Each proof is an open file until the run ends.
  constexpr int default_count = 6, most = 100'000, most_in_files = 600;
  Order order{.seed = seed_of(request), .proofs = request.has("proofs")};
  order.count =
      request.integer("count", 1, order.proofs || sheet_format(request) ? most_in_files : most).value_or(default_count);
  order.difficulty = request.integer("difficulty", puzzles::easiest, puzzles::hardest);
  choose_game(order, request);
  return order;
}

Json puzzle_json(Kind kind, const Puzzle& puzzle) {
  Json json = Json::object();
  if (const auto* game = std::get_if<animals::Game>(&puzzle.game)) {
    json.add("position", io::game_json(*game)).add("answer", io::moves_json(game->lattice, {puzzle.marks.front()}));
    json.add("best_play", io::moves_json(game->lattice, puzzle.marks)).add("turns", puzzle.depth);
    animals::Game played = *game;
    played.moves.insert(played.moves.end(), puzzle.marks.begin(), puzzle.marks.end());
    json.add("completed", io::moves_json(game->lattice, state_of(played).completed));
  } else {
    json.add("position", io::position_json(std::get<Position>(puzzle.game).setup()));
    json.add("answer", io::lines_json(puzzles::answer_lines(kind, puzzle)));
    if (kind == Kind::win) json.add("best_play", io::lines_json(puzzle.lines)).add("look_ahead", puzzle.depth);
  }
  return json.add("difficulty", puzzle.difficulty)
      .add("task", puzzle.task)
      .add("explanation", join(puzzle.explanation, " "));
}

std::string puzzle_board(const Puzzle& puzzle) {
  constexpr draw::Screen screen{60, 15};
  if (const auto* position = std::get_if<Position>(&puzzle.game)) return draw::text_board(*position, screen);
  const auto& game = std::get<animals::Game>(puzzle.game);
  return draw::team_picture(game.lattice, game.animals) + "\n" + draw::text_board(game, {});
}

/// The puzzles to solve at the terminal, with the answers last.
std::string puzzles_text(Kind kind, const std::vector<Puzzle>& found) {
  std::string text = "Rules:\n" + paragraph(puzzles::rules_text(kind, found.front()), 2), answers;
  int number = 0;
  for (const Puzzle& puzzle : found) {
    text += fmt::format("\n{}. {} Difficulty {}.\n{}", ++number, puzzle.task, puzzle.difficulty, puzzle_board(puzzle));
    answers += fmt::format("  {}. {}\n", number, puzzles::answer_text(kind, puzzle));
  }
  return text + "\nAnswers:\n" + answers + "\n";
}

std::string harvest_text(const Order& order, const puzzles::Collection& found) {
  const std::string puzzles = count_of(std::ssize(found.puzzles), "puzzle");
  if (found.halt != Halt::none) {
    return fmt::format("Stopped by {}, with {} of the {} asked for.\n", describe(found.halt), puzzles, order.count);
  }
  if (found.puzzles.size() == order.count) return fmt::format("Found {}, each with exactly one answer.\n", puzzles);
  std::string advice = "another --difficulty";
  if (order.game && order.kind == Kind::animal) advice += ", or a larger --board";
  if (order.game && order.kind != Kind::animal)
    advice += ", or a board with inner points and little drawn, such as dots:9";
  return fmt::format("Found {} of the {} asked for: there are no more, or they are very rare.\nTry {}.\n", puzzles,
                     order.count, advice);
}

void add_puzzle_file(Answer& answer, const Request& request, Kind kind, const std::vector<Puzzle>& found) {
  std::ostream& out = request.output("output");
  if (const auto format = sheet_format(request)) {
    out << draw::render(puzzles::puzzle_sheet(kind, found), *format);
  } else {
    for (const Puzzle& puzzle : found) out << puzzle_json(kind, puzzle).dump() << '\n';
  }
  answer.outputs.push_back({"output", "output", "The puzzles and their answers are in {0}.\n"});
}

std::string proof_name(std::size_t index) { return fmt::format("puzzle-{}.jsonl", index + 1); }

void add_puzzle_proofs(Answer& answer, const Request& request, Kind kind, const std::vector<Puzzle>& found) {
  answer.json.add("uniqueness", kind == Kind::win ? "proof" : "search");
  answer.text += kind == Kind::win ? "Each proof confirms the answer, and that it is the only one.\n"
                                   : "Each proof confirms the answer. That it is the only one rests on search.\n";
  for (std::size_t index = 0; index < found.size(); ++index) {
    request.output("proofs", proof_name(index)) << found[index].proof;
    const char* sentence =
        index == 0 ? "The proofs are numbered as the puzzles are. To check the first: pencil verify {0}\n" : "";
    answer.outputs.push_back({"proofs", "", sentence, proof_name(index)});
  }
}

Answer set_puzzles(const Request& request) {
  const Budget budget(control_of(request));
  const Resources resources = resources_of(request);
  const Order order = order_of(request);
  if (order.proofs) request.output("proofs", proof_name(0));  // so that a bad place is refused at once

  const puzzles::Collection found = find_puzzles(order, budget.remainder(), resources);

  Json list = Json::array();
  for (const Puzzle& puzzle : found.puzzles) list.push(Json::verbatim(puzzle_json(order.kind, puzzle).dump()));
  const bool complete = found.puzzles.size() == order.count;
  Answer answer{Json::object({{"kind", puzzle_kinds()[static_cast<int>(order.kind)]}, {"complete", complete}})};
  answer.json.add("puzzles", std::move(list));
  if (!complete) answer.status = found.halt == Halt::none ? Status::limit : status_of(found.halt);
  add_limit(answer.json, found.halt);
  const bool any = !found.puzzles.empty();
  if (any && !request.has("output") && !request.has("json")) answer.text = puzzles_text(order.kind, found.puzzles);
  answer.text += harvest_text(order, found);
  if (any && request.has("output")) add_puzzle_file(answer, request, order.kind, found.puzzles);
  if (any && order.proofs) {
    add_puzzle_proofs(answer, request, order.kind, found.puzzles);
  } else {
    answer.json.add("uniqueness", "search");
  }
  return answer;
}

}  // namespace

Verb puzzle_verb() {
  Option subject = game_subject();
  subject.help = "The game whose positions are searched, such as dots:9, grid:4x3 or animal:L4 (default: many boards)";
  subject.optional = true;
  return {"puzzle",    "Find puzzles that have exactly one answer, and print a sheet of them",
          subject,     puzzle_options(),
          set_puzzles, Verb::Offered::everywhere};
}

}  // namespace pencil::verbs
