#include "verbs/common/animal_answers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "animals/breaker/patches.hpp"
#include "animals/rules.hpp"
#include "draw/animals/animal_figures.hpp"
#include "draw/text/text_board.hpp"
#include "io/animals/animal_json.hpp"
#include "io/animals/animal_text.hpp"
#include "support/text.hpp"

namespace pencil::verbs {
namespace {

// In the order of animals::Reason, and of Halt for a game without a verdict.
constexpr std::array<std::string_view, 8> reason_names{"",       "strategy",   "paving",  "containment",
                                                       "search", "priorities", "patches", "tiles"};
constexpr std::array<std::string_view, 6> halt_names{"no proof found", "time limit", "memory limit",
                                                     "depth limit",    "interrupt",  "failure"};

std::string reason_name(const animals::Solution& solution) {
  const bool none = solution.reason == animals::Reason::none;
  return std::string(none ? halt_names[static_cast<int>(solution.halt)]
                          : reason_names[static_cast<int>(solution.reason)]);
}

/// Maker follows the cards, and Breaker takes the heaviest cells.
std::string sample_game(const animals::Game& game, const animals::Solution& solution) {
  animals::Game played = game;
  animals::Cells later;
  for (animals::State state = state_of(played); !state.winner; state = state_of(played)) {
    const animals::Cells turn = state.to_move == animals::Side::maker ? follow_proof(game, solution, later)
                                                                      : animals::complete_turn(played, {});
    if (turn.empty()) return "";
    later = joined(later, turn);
    played.moves = joined(played.moves, turn);
  }
  const std::string picture = draw::marks_picture(played, game.moves.size());
  return picture.empty() ? "" : "One game by the strategy (X is Maker, O is Breaker, numbered by turn):\n" + picture;
}

std::string winner_text(const animals::Game& game, const animals::Solution& solution, const animals::Goal& goal) {
  if (solution.turns == 0) return "Winner: Maker has already won.\n";
  std::string text = fmt::format("Winner: Maker wins within {}, by a strategy of {}.\n",
                                 count_of(solution.turns, game.moves.empty() ? "turn" : "more turn"),
                                 count_of(solution.cards.size(), "card"));
  if (goal.fastest && is_exact(solution, goal)) {
    text += "No strategy is quicker. That rests on the search: a proof file shows only the win.\n";
  } else if (goal.fastest) {
    text += fmt::format("She needs at least {}; the least number was not settled{}.\n", solution.least_turns,
                        solution.halt == Halt::none ? "" : " before " + describe(solution.halt));
  }
  return text + sample_game(game, solution);
}

std::string pairs_text(const animals::Game& game, const animals::Paving& paving) {
  std::string text =
      "He answers each mark with its partners, and every placement holds a pair. Partners share a letter:\n";
  text += draw::paving_picture(game, paving);
  if (dimensions(game.lattice) > 3)
    text += "That is a part of it. " + draw::pairs_in_words(game.lattice, paving.pairs) + "\n";
  if (paving.periods.empty()) return text;
  return text + fmt::format("It has {}, repeated by the shifts {}.\n", count_of(paving.pairs.size(), "pair"),
                            cells_text(game.lattice, paving.periods, " and "));
}

std::string paving_text(const animals::Game& game, const animals::Solution& solution) {
  const animals::Paving& paving = *solution.paving;
  if (paving.pairs.empty()) {
    return paving.reply.empty() ? "Loser: no placement is open to Maker.\n"
                                : "Loser: Breaker's next marks spoil every placement.\n";
  }
  std::string text = "Loser: ";
  if (solution.reason == animals::Reason::containment) {
    text += fmt::format("it holds the smaller loser {}, which has a paving.\n",
                        team_name(game.lattice, {solution.smaller_loser}));
  } else {
    text += "Breaker has a paving.\n";
  }
  return text + pairs_text(game, paving);
}

std::ptrdiff_t windows_in(const animals::PatchedPaving& patched) {
  return std::ranges::count_if(patched.patches, [](const animals::Patch& patch) { return patch.window.has_value(); });
}

std::string tiling_text(const animals::Game& game, const animals::Tiling& tiling) {
  const auto& [paving, tile] = tiling;
  return fmt::format(
      "Loser: Breaker has a tiling.\nA tile of {} and {} are repeated by the shifts {}.\n"
      "He answers each mark with its partners, and within its tile by a table of {}.\n",
      count_of(std::ssize(tile.cells), "cell"), count_of(std::ssize(paving.pairs), "pair"),
      cells_text(game.lattice, paving.periods, " and "), count_of(std::ssize(tile.holds), "position"));
}

std::string patches_text(const animals::Game& game, const animals::PatchedPaving& patched) {
  std::string text = "Loser: Breaker has a paving, which he patches around Maker's ";
  text += in_opening(game) ? "first marks.\n" : "marks.\n";
  text += pairs_text({game.animals, game.lattice, game.bias}, patched.paving);
  if (in_opening(game)) {
    return text + fmt::format("Whatever her first turn, some of {} patches give his reply, and {}.\n",
                              patched.patches.size(),
                              windows_in(patched) > 0 ? "his play near her marks" : "the pairs that change");
  }
  const auto listed = [&](const char* heading, const std::vector<animals::Pair>& pairs) {
    std::vector<std::string> names;
    names.reserve(pairs.size());
    for (const auto& [first, second] : pairs) names.push_back("(" + cells_text(game.lattice, {first, second}) + ")");
    return pairs.empty() ? "" : fmt::format("  {}: {}\n", heading, join(names, " "));
  };
  const auto& patch = patched.patches.front();
  text += patch.window ? fmt::format("In a window of {} he drops the pairs, and answers by a table of {}.\n",
                                     count_of(std::ssize(patch.window->cells), "cell"),
                                     count_of(std::ssize(patch.window->holds), "position"))
                       : "The patch drops the pairs through her marks.\n";
  if (!patch.reply.empty()) text += fmt::format("  He first marks: {}\n", cells_text(game.lattice, patch.reply));
  return text + listed("It also drops", patch.dropped) + listed("It uses instead", patch.pairs);
}

std::string priorities_text(const animals::Game& game, const animals::Priorities& priorities) {
  const auto [a, b] = game.bias;
  std::string text = "Loser: Breaker has a priority strategy.\n";
  text += fmt::format("He answers each mark with the first {} of its list",
                      b / a == 1 ? "free cell" : count_of(b / a, "free cell"));
  if (b % a > 0)
    text += fmt::format(", and with one more for the lowest {} of the turn (by x, then y)",
                        b % a == 1 ? "mark" : count_of(b % a, "mark"));
  text += ":\n";
  for (const auto& [cell, answers] : priorities.lists) {
    text += fmt::format("  {}: {}\n", cell_text(game.lattice, cell), cells_text(game.lattice, answers));
  }
  return text + fmt::format("The lists are repeated by the shifts {}.\n",
                            cells_text(game.lattice, priorities.periods, " and "));
}

std::string verdict_text(const animals::Game& game, const animals::Solution& solution, const animals::Goal& goal) {
  if (solution.verdict == animals::Verdict::winner) return winner_text(game, solution, goal);
  if (solution.paving) return paving_text(game, solution);
  if (solution.patched) return patches_text(game, *solution.patched);
  if (solution.tiling) return tiling_text(game, *solution.tiling);
  if (solution.priorities) return priorities_text(game, *solution.priorities);
  if (solution.verdict == animals::Verdict::loser)
    return "Loser: a complete search shows that Breaker holds the board.\n";
  std::string text = solution.halt == Halt::none
                         ? "Open: neither side's search has anything left to try.\n"
                         : fmt::format("Open: neither side had a proof before {}.\n", describe(solution.halt));
  for (const std::string& line : solution.tried) text += "  - " + line + "\n";
  return text;
}

Json paving_json(animals::Lattice lattice, const animals::Paving& paving) {
  Json pairs = Json::array();
  for (const auto& [first, second] : paving.pairs) pairs.push(io::moves_json(lattice, {first, second}));
  return Json::object({{"periods", io::moves_json(lattice, paving.periods)},
                       {"pairs", pairs},
                       {"reply", io::moves_json(lattice, paving.reply)}});
}

Json priorities_json(animals::Lattice lattice, const animals::Priorities& priorities) {
  Json lists = Json::array();
  for (const auto& [cell, answers] : priorities.lists) {
    lists.push(Json::object({{"cell", cell_text(lattice, cell)}, {"answers", io::moves_json(lattice, answers)}}));
  }
  return Json::object({{"periods", io::moves_json(lattice, priorities.periods)}, {"lists", lists}});
}

}  // namespace

std::string rules_in_words(const animals::Game& game) {
  constexpr const char* adjectives[] = {"square", "hexagonal", "triangular", "cubic"};
  const bool unusual = game.lattice > animals::Lattice::cube;
  return fmt::format("the ({},{}) game on the {} {} board{}{}", game.bias.maker, game.bias.breaker,
                     game.board ? board_text(game.lattice, *game.board) : "infinite",
                     adjectives[static_cast<int>(std::min(game.lattice, animals::Lattice::cube))],
                     unusual ? fmt::format(" of {} dimensions", dimensions(game.lattice)) : "",
                     game.handicap > 0 ? fmt::format(" with handicap {}", game.handicap) : "");
}

std::string team_name(animals::Lattice lattice, const std::vector<animals::Animal>& team) {
  std::vector<std::string> names;
  names.reserve(team.size());
  for (const animals::Animal& animal : team)
    names.push_back(io::usual_name(lattice, animal).value_or(io::rows_text(lattice, animal)));
  return join(names, "+");
}

std::string game_in_words(const animals::Game& game, bool with_marks) {
  std::string text = fmt::format("The {} {} in {}{}:\n{}", game.animals.size() > 1 ? "team" : "animal",
                                 team_name(game.lattice, game.animals), rules_in_words(game),
                                 game.moves.empty() ? "" : ", after " + count_of(game.moves.size(), "mark"),
                                 draw::team_picture(game.lattice, game.animals));
  const std::string marks = with_marks ? draw::marks_picture(game, game.moves.size()) : "";
  return marks.empty() ? text : text + "The board (X is Maker, O is Breaker):\n" + marks;
}

const char* side_key(animals::Side side) { return side == animals::Side::maker ? "maker" : "breaker"; }

void add_verdict(Json& object, animals::Lattice lattice, const animals::Solution& solution) {
  object.add("verdict", io::name_of(solution.verdict)).add("reason", reason_name(solution));
  if (solution.verdict == animals::Verdict::winner) object.add("turns", solution.turns);
  if (solution.reason == animals::Reason::containment)
    object.add("holds", io::rows_text(lattice, solution.smaller_loser));
}

animals::Solution read_verdict(const Json& object) {
  const std::string& reason = object["reason"].text();
  if (const auto halt = std::ranges::find(halt_names, reason); halt != halt_names.end()) {
    return {.halt = static_cast<Halt>(halt - halt_names.begin())};
  }
  const auto found = std::ranges::find(reason_names, reason);
  if (reason.empty() || found == reason_names.end()) throw InputError(quote(reason) + " is not a verdict's reason");
  return {.verdict = object["verdict"].text() == "winner" ? animals::Verdict::winner : animals::Verdict::loser,
          .reason = static_cast<animals::Reason>(found - reason_names.begin()),
          .turns = static_cast<int>(object["turns"].integer().value_or(0))};
}

bool is_exact(const animals::Solution& solution, const animals::Goal& goal) {
  if (solution.verdict == animals::Verdict::winner) return !goal.fastest || solution.least_turns == solution.turns;
  return solution.verdict == animals::Verdict::loser;
}

Answer solution_answer(const animals::Game& game, const animals::Solution& solution, const animals::Goal& goal) {
  const animals::State state = state_of(game);
  const bool exact = is_exact(solution, goal), winner = solution.verdict == animals::Verdict::winner;
  const std::string move = cells_text(game.lattice, solution.best_move);
  Answer answer{Json::object(), game_in_words(game, !game.moves.empty() && !solution.paving)};
  Json& json = answer.json;
  add_verdict(json, game.lattice, solution);
  if (winner) json.add("fastest", solution.least_turns == solution.turns).add("least_turns", solution.least_turns);
  json.add("animal", io::team_text(game.lattice, game.animals));
  io::add_rules(json, game);
  json.add("to_move", state.winner ? Json() : side_key(state.to_move)).add("best_move", move.empty() ? Json() : move);
  if (solution.paving) json.add("paving", paving_json(game.lattice, *solution.paving));
  if (solution.patched)
    json.add("patches", solution.patched->patches.size()).add("windows", windows_in(*solution.patched));
  if (const auto& tiling = solution.tiling) {
    json.add("tiling",
             paving_json(game.lattice, tiling->paving).add("tile", io::moves_json(game.lattice, tiling->tile.cells)));
  }
  if (solution.priorities) json.add("priorities", priorities_json(game.lattice, *solution.priorities));
  if (solution.verdict == animals::Verdict::open)
    json.add("tried", Json::array({solution.tried.begin(), solution.tried.end()}));
  json.add("exact", exact).add("nodes", solution.nodes).add("seconds", solution.seconds);
  if (!exact) add_limit(json, solution.halt);

  answer.text += verdict_text(game, solution, goal);
  const bool makers = state.to_move == animals::Side::maker;
  if (!move.empty() && solution.verdict == (makers ? animals::Verdict::winner : animals::Verdict::loser)) {
    answer.text += fmt::format("Best move for {}: {}\n", makers ? "Maker" : "Breaker", move);
  }
  if (!exact) answer.status = solution.halt == Halt::interrupt ? Status::interrupted : Status::limit;
  return answer;
}

}  // namespace pencil::verbs
