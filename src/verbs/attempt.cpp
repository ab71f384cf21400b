#include "io/animals/animal_json.hpp"
#include "io/animals/animal_text.hpp"
#include "io/line_text.hpp"
#include "io/position_json.hpp"
#include "puzzles/puzzle.hpp"
#include "support/text.hpp"
#include "triangles/rules/point_names.hpp"
#include "verbs/common/game_options.hpp"
#include "verbs/common/options.hpp"

namespace pencil::verbs {
namespace {

Options attempt_options() {
  const Options own{{"try", Option::Kind::list, "MOVES", "The answer: a line, solitaire's lines, or a mark"},
                    {"turns", Option::Kind::integer, "N", "For an animal: the turns in which Maker must win"}};
  return concat({own, game_options(), search_options()});
}

Answer judge_attempt(const Request& request) {
  constexpr int most_turns = 100;
  puzzles::Puzzle tried{load_game(request)};
  const std::string moves = join(request.list("try"), " ");
  const auto* game = std::get_if<animals::Game>(&tried.game);
  puzzles::Kind kind = puzzles::Kind::animal;
  if (game != nullptr) {
    const auto turns = request.integer("turns", 1, most_turns);
    if (!turns) throw InputError("an animal puzzle needs --turns");
    tried.depth = static_cast<int>(*turns);
    tried.marks = io::parse_cells(moves, game->lattice);
  } else {
    request.refuse({{"turns"}}, "a triangle game");
    const Setup& setup = std::get<Position>(tried.game).setup();
    kind = setup.k ? puzzles::Kind::solitaire : puzzles::Kind::win;
    tried.lines = io::parse_lines(moves, triangles::PointNames(setup).labels());
  }

  const puzzles::Judgement judgement = judge_answer(kind, tried, control_of(request), resources_of(request));

  const bool judged = judgement.halt == Halt::none;
  Answer answer{Json::object({{"right", judged ? Json(judgement.right) : Json()}}), "", status_of(judgement.halt)};
  add_limit(answer.json, judgement.halt);
  if (!judged || judgement.right) return answer;
  const Json reply = game != nullptr ? io::moves_json(game->lattice, judgement.marks) : io::lines_json(judgement.lines);
  answer.json.add("reason", judgement.reason).add("mistake", judgement.mistake + 1).add("reply", reply);
  return answer;
}

}  // namespace

Verb attempt_verb() {
  const char* summary = "Judge an answer to a puzzle, and say why a wrong one fails";
  return {"attempt", summary, game_subject(), attempt_options(), judge_attempt, Verb::Offered::by_server};
}

}  // namespace pencil::verbs
