#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "animals/board/mark_values.hpp"
#include "draw/animals/animal_figures.hpp"
#include "draw/text/text_board.hpp"
#include "draw/triangles/position_figures.hpp"
#include "explain/triangles/count.hpp"
#include "io/animals/animal_json.hpp"
#include "io/animals/animal_text.hpp"
#include "io/animals/card_file.hpp"
#include "io/input_file.hpp"
#include "io/position_json.hpp"
#include "proofs/margin_proof.hpp"
#include "support/budget.hpp"
#include "support/text.hpp"
#include "triangles/rules/rules.hpp"
#include "triangles/rules/score_text.hpp"
#include "verbs/common/animal_answers.hpp"
#include "verbs/common/game_options.hpp"
#include "verbs/common/least_answers.hpp"
#include "verbs/common/options.hpp"
#include "verbs/common/triangle_answers.hpp"

namespace pencil::verbs {
namespace {

Options card_options() {
  return {{"cards", Option::Kind::input, "FILE", "For an animal, build on a library of cards or on a winner's proof"},
          {"keep-cards",
           Option::Kind::output,
           "FILE",
           "Write the cards found as a library, even if the game stays open",
           {"jsonl"}}};
}

Options animal_solve_options() { return concat({{fastest_option(), least_option()}, card_options()}); }

Options solve_options() {
  const Options own{winner_option(),
                    {"all-moves", Option::Kind::flag, "", "Give the value of every legal move"},
                    figure_option("best play, the moves by value, or the paving or strategy"),
                    proof_option()};
  return concat({own, animal_solve_options(), proof_style_options(), game_options(), search_options()});
}

/// The result, and what the best move is known to do, for a margin that is not exact.
std::string bounded_headline(const Position& position, const Solution& solution) {
  const Bounds margin = solution.margin;
  std::string result = result_text(margin);
  if (!solution.best_move) return result;
  const std::string move = triangles::PointNames(position.setup())(*solution.best_move);
  const int sure = explain::sure_lead(margin, position.to_move());
  if (sure > 0) return fmt::format("{}; {} keeps the win", result, move);
  if (sure == 0) return fmt::format("{}; {} keeps at least a tie", result, move);
  if (margin.winner()) return fmt::format("{}, whatever the {} player draws", result, io::name_of(position.to_move()));
  return fmt::format("{}; {} is an unproved suggestion", result, move);
}

std::string headline(const Position& position, const Solution& solution) {
  if (!solution.margin.exact()) {
    return fmt::format("{}.\nThe margin (first player minus second) lies in {}.\n",
                       bounded_headline(position, solution), triangles::bounds_text(solution.margin));
  }
  const auto [first, second] = solution.score;
  if (first == second) return fmt::format("The game is a tie, {}–{}.\n", first, second);
  return fmt::format("{} wins {}–{}.\n", player_title(first > second ? Player::first : Player::second),
                     std::max(first, second), std::min(first, second));
}

std::string best_play_text(Position position, const std::vector<Line>& moves) {
  constexpr std::size_t most = 200;
  const triangles::PointNames names(position.setup());
  constexpr std::size_t before_name = 13;
  std::size_t width = 21;
  for (const Line move : moves) width = std::max(width, before_name + names(move).size());
  std::string text = "\nBest play, with the score after each move that changes it:\n";
  for (std::size_t index = 0; index < moves.size(); ++index) {
    if (index == most) return text + fmt::format("  and {} more (--json lists them all)\n", moves.size() - most);
    position.play(moves[index]);
    const Turn& turn = position.turns().back();
    std::string line =
        fmt::format("{:4}. {:<7}{}", position.turns().size(), io::name_of(turn.player), names(turn.line));
    if (!turn.triangles.empty()) {
      line = fmt::format("{:<{}} takes {}   {}–{}", line, width, turn.triangles.size(), position.score()[0],
                         position.score()[1]);
    }
    text += line + "\n";
  }
  return text;
}

std::string moves_text(const Position& position, const std::vector<MoveValue>& moves) {
  const int sign = position.to_move() == Player::first ? -1 : 1;  // the best first
  const triangles::PointNames names(position.setup());
  std::map<std::pair<int, int>, std::vector<std::string>> groups;
  for (const auto& [move, margin] : moves) groups[{sign * margin.low, sign * margin.high}].push_back(names(move));
  std::string text = "\nThe final margin (first player minus second) after each move:\n";
  for (const auto& [margin, words] : groups) {
    text += fmt::format("{} for {}\n{}", triangles::bounds_text({sign * margin.first, sign * margin.second}),
                        count_of(std::ssize(words), "move"), wrapped(words));
  }
  return text;
}

std::string winners_text(const Position& position, const std::vector<MoveValue>& moves) {
  const bool first = position.to_move() == Player::first;
  const triangles::PointNames names(position.setup());
  const std::array<std::pair<std::optional<Winner>, const char*>, 4> groups{
      {{first ? Winner::first : Winner::second, "A win"},
       {Winner::tie, "A tie"},
       {first ? Winner::second : Winner::first, "A loss"},
       {std::nullopt, "Not known"}}};
  std::string text = fmt::format("\nThe {} player's result after each move:\n", io::name_of(position.to_move()));
  for (const auto& [winner, heading] : groups) {
    std::vector<std::string> words;
    for (const auto& [move, margin] : moves) {
      if (margin.winner() == winner) words.push_back(names(move));
    }
    if (!words.empty())
      text += fmt::format("{} for {}\n{}", heading, count_of(std::ssize(words), "move"), wrapped(words));
  }
  return text;
}

/// The theorem with its page of the manual, or nothing for a search.
std::optional<std::string> theorem_of(Method method) {
  switch (method) {
    case Method::pieces: return "the bound by pieces (pieces.md in the manual)";
    case Method::free_regions: return "the theorem on free regions (move-again.md in the manual)";
    case Method::convex: return "the theorem on convex position (convex.md in the manual)";
    case Method::large_hull: return "the theorem on large hulls (large-hulls.md in the manual)";
    case Method::search: break;
  }
  return {};
}

/// Where the answer came from, and what stopped it.
std::string effort_text(const Solution& solution, Detail detail) {
  std::vector<std::string> sentences;
  const bool answered = detail.winner_only ? solution.margin.winner().has_value() : solution.margin.exact();
  const auto theorem = solution.margin.winner() ? theorem_of(solution.method) : std::nullopt;
  if (theorem) {
    sentences.push_back(
        fmt::format("The {} follows with no search from {}.", solution.margin.exact() ? "margin" : "winner", *theorem));
  }
  if (!theorem || solution.nodes > 0) {
    sentences.push_back(fmt::format("Searched {} in {:.2f} s{}.",
                                    count_of(static_cast<std::int64_t>(solution.nodes), "position"), solution.seconds,
                                    theorem ? " for the rest" : ""));
  }
  if (solution.halt != Halt::none) {
    const char* asked = detail.winner_only ? "winner" : "margin";
    sentences.push_back(
        answered ? fmt::format("The {} is certain, but {} cut the rest short.", asked, describe(solution.halt))
                 : fmt::format("Stopped by {} before the {} was found.", describe(solution.halt), asked));
  }
  if (solution.halt == Halt::time) sentences.back() += " --time-limit allows more.";
  return join(sentences, "\n") + "\n";
}

std::string solution_text(const Position& position, const Solution& solution, Detail detail) {
  std::string text = headline(position, solution) + describe(position);
  if (solution.best_move) text += fmt::format(". {} to move", player_title(position.to_move()));
  if (solution.best_move && solution.margin.exact()) {
    text += "; a best move is " + triangles::PointNames(position.setup())(*solution.best_move);
  }
  text += ".\n";
  if (!solution.best_play.empty()) text += best_play_text(position, solution.best_play);
  if (!solution.moves.empty()) {
    text += detail.winner_only ? winners_text(position, solution.moves) : moves_text(position, solution.moves);
  }
  return text + "\n" + effort_text(solution, detail);
}

/// Why there is no proof, and which other one might be had.
std::string no_proof_text(Halt halt, const Solution& solution, Detail detail, ProofStyle style) {
  std::string text = fmt::format("No proof was written: {} came first.", describe(halt));
  if (halt == Halt::interrupt) return text + "\n";
  if (solution.halt == Halt::none && style == ProofStyle::plain) text += " Without --plain it can be far shorter.";
  if (!detail.winner_only) text += " --winner proves only who wins, which takes far less.";
  return text + "\n";
}

Answer solve_triangles(Position position, const Request& request, const Budget& budget) {
  request.refuse(animal_solve_options(), "a triangle game");
  const ProofStyle style = proof_style_of(request, "proof");
  const Detail detail{.all_moves = request.has("all-moves"), .winner_only = request.has("winner")};
  std::optional<Solver> own;
  Solver& solver = request.solver ? *request.solver : own.emplace(resources_of(request));

  const Solution solution = solver.solve(position, budget.remainder(), detail);
  proofs::Written proof{solution.halt};
  if (request.has("proof") && solution.halt == Halt::none) {
    const ProofClaim claim = detail.winner_only ? ProofClaim::winner : ProofClaim::margin;
    proof = proofs::write_solution_proof(request.output("proof"), position, solver, budget.remainder(), style, claim);
  }
  const Halt halt = proof.halt;

  Answer answer{solution_json(solution, detail), solution_text(position, solution, detail), status_of(halt)};
  add_limit(answer.json, halt);
  if (request.has("proof") && halt == Halt::none) {
    answer.json.add("proof_kind", proof.plain ? "plain" : "lemmas");
    answer.outputs.push_back(proof_output());
    answer.outputs.back().sentence +=
        proof.plain ? "It rests on the rules alone.\n" : "It may use lemmas of the manual, which verify names.\n";
  } else if (request.has("proof")) {
    answer.json.add("proof", {});
    answer.text += no_proof_text(halt, solution, detail, style);
  }
  answer.figure = [position = std::move(position), solution] { return draw::solution_figure(position, solution); };
  return answer;
}

std::string mark_values_text(const animals::Game& game, const animals::MarkValues& marks, bool fastest) {
  const animals::State state = state_of(game);
  const auto board = animals::Box::of_board(*game.board);
  if (!draw::fits_terminal(board)) return "The board is too large to draw; --json gives the value of each move.\n";
  const auto label = [&](animals::Cell cell) -> std::string {
    if (!marks.values.contains(cell)) return std::ranges::count(state.maker, cell) > 0 ? "X" : "O";
    const auto [verdict, turns] = marks.values.at(cell);
    if (verdict != animals::Verdict::winner) return verdict == animals::Verdict::loser ? "L" : "?";
    return fastest ? "W" + std::to_string(turns) : "W";
  };
  return fmt::format("After {} marks each cell, the animal is a winner (W{}) or a loser (L):\n{}",
                     state.to_move == animals::Side::maker ? "Maker" : "Breaker",
                     fastest ? ", with the least turns" : "", draw::labelled_picture(game.lattice, board, label));
}

void add_mark_values(Answer& answer, const animals::Game& game, const animals::MarkValues& marks, bool fastest) {
  Json verdicts = Json::object(), turns = Json::object();
  for (const animals::Cell cell : legal_marks(game)) {
    const animals::MarkValue value = marks.values.at(cell);
    verdicts.add(cell_text(game.lattice, cell), io::name_of(value.verdict));
    if (value.verdict == animals::Verdict::winner) turns.add(cell_text(game.lattice, cell), value.turns);
    if (value.verdict == animals::Verdict::open) answer.status = std::max(Status::limit, status_of(marks.halt));
  }
  answer.json.add("moves", verdicts);
  if (fastest) answer.json.add("move_turns", turns);
  if (!marks.values.empty()) answer.text += mark_values_text(game, marks, fastest);
}

Answer solve_animals(const animals::Game& game, const Request& request, const Budget& budget) {
  request.refuse(concat({{winner_option()}, proof_style_options()}), "an animal game");
  if (const auto measure = measure_of(request)) {
    request.refuse(card_options(), "--least");
    return solve_least(game, *measure, request, budget.remainder());
  }
  if (!game.board) request.refuse({{"all-moves"}}, "the infinite board: it needs a finite board, so give --board");
  // A figure shows as much of the strategy or the defences as it can.
  animals::Goal goal{.fastest = request.has("fastest"),
                     .proof = request.has("proof") || request.has("figure"),
                     .keep_cards = request.has("keep-cards")};
  if (const auto name = request.text("cards")) {
    const auto in = request.open(*name);
    goal.library = io::in_file(*name, [&] { return io::read_cards(*in, game); });
  }
  const Resources resources = resources_of(request);

  animals::Solution solution = animals::solve(game, goal, resources, budget.remainder());

  const bool provable = request.has("proof") && solution.verdict != animals::Verdict::open;
  const Halt writing = provable ? write_proof(request.output("proof"), game, solution, budget.remainder()) : Halt::none;

  Answer answer = solution_answer(game, solution, goal);
  if (request.has("all-moves")) {
    add_mark_values(answer, game, value_marks(game, goal.fastest, resources, budget.remainder()), goal.fastest);
  }
  if (writing != Halt::none) answer.status = status_of(writing);
  add_limit(answer.json, writing);
  if (provable && writing == Halt::none) {
    answer.outputs.push_back(proof_output());
  } else if (request.has("proof")) {
    answer.json.add("proof", {});
    answer.text +=
        provable ? fmt::format("No proof was written: {} came first.\n", describe(writing)) : "No proof was written.\n";
  }
  if (goal.keep_cards && !solution.library.empty()) {
    io::write_cards(request.output("keep-cards"), game, solution.library);
    answer.outputs.push_back(
        {"keep-cards", "cards", count_of(std::ssize(solution.library), "card") + " kept in {0}.\n"});
  } else if (goal.keep_cards) {
    answer.json.add("cards", {});
    answer.text += "There were no cards to keep.\n";
  }
  answer.figure = [game, solution = std::move(solution)] { return draw::solution_figure(game, solution); };
  return answer;
}

Answer solve(const Request& request) {
  const Budget budget(control_of(request));
  Game game = load_game(request);
  if (auto* position = std::get_if<Position>(&game)) return solve_triangles(std::move(*position), request, budget);
  return solve_animals(std::get<animals::Game>(game), request, budget);
}

}  // namespace

Verb solve_verb() {
  return {
      "solve", "Find who wins, by how much and how", game_subject(), solve_options(), solve, Verb::Offered::everywhere};
}

}  // namespace pencil::verbs
