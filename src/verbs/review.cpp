#include "explain/triangles/review.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "draw/text/text_table.hpp"
#include "draw/triangles/position_figures.hpp"
#include "explain/triangles/moves.hpp"
#include "io/position_json.hpp"
#include "support/budget.hpp"
#include "support/text.hpp"
#include "triangles/rules/score_text.hpp"
#include "verbs/common/game_options.hpp"
#include "verbs/common/options.hpp"
#include "verbs/common/triangle_answers.hpp"

namespace pencil::verbs {
namespace {

using explain::GameReview, explain::ReviewedMove;

Json line_json(std::optional<Line> line) { return line ? Json(to_string(*line)) : Json(); }

Json review_json(const Position& game, const GameReview& review, bool exact) {
  Json moves = Json::array(), bounds = Json::array();
  for (std::size_t index = 0; index < review.moves.size(); ++index) {
    const auto& [lost, turning, instead, why, why_instead] = review.moves[index];
    const Turn& turn = game.turns()[index];
    Json move = Json::object({{"move", to_string(turn.line)}, {"player", io::name_of(turn.player)}, {"lost", lost}});
    move.add("better", lost ? line_json(instead) : Json()).add("turning", turning);
    move.add("saving", turning == true ? line_json(instead) : Json());
    move.add("why", instead ? Json(fmt::format("{} Better: {}", why, why_instead)) : Json());
    moves.push(std::move(move));
  }
  for (const auto [low, high] : review.margins) bounds.push(Json::array({low, high}));
  const auto turning = review.turning_point();
  Json json = Json::object();
  json.add("review", std::move(moves)).add("turning_point", turning ? Json(*turning + 1) : Json());
  json.add("bounds", std::move(bounds)).add("exact", exact);
  return json;
}

/// The indices of the mistakes: the turning point first, then the others in order.
std::vector<std::size_t> mistakes_of(const GameReview& review) {
  const auto turning = review.turning_point();
  std::vector<std::size_t> mistakes;
  if (turning) mistakes.push_back(*turning);
  for (std::size_t index = 0; index < review.moves.size(); ++index) {
    if (review.moves[index].instead && index != turning) mistakes.push_back(index);
  }
  return mistakes;
}

const char* outcome_for(Player player, Bounds margin) {
  if (margin.winner() == Winner::tie) return "a tie";
  return explain::sure_lead(margin, player) > 0 ? "a win" : "a loss";
}

/// "lost 2 points", "turned a win into a tie", or both.
std::string harm_text(const Position& game, const GameReview& review, std::size_t index) {
  const ReviewedMove& move = review.moves[index];
  const Player player = game.turns()[index].player;
  std::vector<std::string> harms;
  if (move.lost) harms.push_back("lost " + count_of(*move.lost, "point"));
  if (move.turning == true) {
    harms.push_back(fmt::format("turned {} into {}", outcome_for(player, review.margins[index]),
                                outcome_for(player, review.margins[index + 1])));
  }
  return join(harms, " and ");
}

std::string mistake_text(const Position& game, const GameReview& review, std::size_t index) {
  const ReviewedMove& move = review.moves[index];
  return fmt::format("{} {}, by {}, {}.\n{}{}", index == review.turning_point() ? "Turning point: move" : "Move",
                     index + 1, explain::name_of(game.turns()[index].player), harm_text(game, review, index),
                     paragraph(move.why, 2), paragraph("Better: " + move.why_instead, 2));
}

/// The first move from which on all have the property.
template <class Property>
std::size_t known_from(const GameReview& review, const Property& has) {
  return review.moves.rend() - std::find_if_not(review.moves.rbegin(), review.moves.rend(), has);
}

std::size_t winners_from(const GameReview& review) {
  return known_from(review, [](const ReviewedMove& move) { return move.turning.has_value(); });
}

std::string no_turning_text(const GameReview& review) {
  const std::size_t from = winners_from(review);
  if (review.moves.empty()) return "No move has been played: give --moves, or a saved game.\n";
  if (from == review.moves.size()) return "No move could be judged.\n";
  const Winner winner = review.margins.back().winner().value();
  const std::string leader = explain::name_of(winner == Winner::first ? Player::first : Player::second);
  const std::string held = winner == Winner::tie ? "best play gave a tie" : leader + " had a win";
  if (from == 0) return fmt::format("No move changed who wins: {} all along.\n", held);
  return fmt::format("From move {} on, no move changed who wins: {}.\n", from + 1, held);
}

std::string moves_table(const Position& game, const GameReview& review, bool winner_only) {
  constexpr std::size_t most = 200;
  const triangles::PointNames names(game.setup());
  const auto standing = [&](Bounds margin) {
    return margin.winner() ? explain::result_text(margin) : std::string("not known");
  };
  const std::size_t first = review.moves.size() - std::min(most, review.moves.size());
  std::vector<draw::TextRow> table{{"move", "player", "line", winner_only ? "" : "lost", "better", "under best play"}};
  if (first == 0) table.push_back({"", "", "", "", "", standing(review.margins[0])});
  for (std::size_t index = first; index < review.moves.size(); ++index) {
    const ReviewedMove& move = review.moves[index];
    const Turn& turn = game.turns()[index];
    const char* mark = move.turning == true ? " ??" : move.instead ? " ?" : "";
    const std::string lost = move.lost ? std::to_string(*move.lost) : "–";
    table.push_back({std::to_string(index + 1), explain::name_of(turn.player), names(turn.line) + mark,
                     winner_only ? "" : lost, move.instead ? names(*move.instead) : "",
                     standing(review.margins[index + 1])});
  }
  const std::string left_out = first == 0 ? "" : fmt::format("The last {} moves (--json lists them all):\n", most);
  return left_out + draw::table_text(table, "rllrll");
}

/// How far back a halted review reached.
std::string reach_text(const GameReview& review, bool winner_only) {
  const std::size_t count = review.moves.size(), winners = winners_from(review);
  const std::size_t costs = known_from(review, [](const ReviewedMove& move) { return move.lost.has_value(); });
  const auto reach = [&](std::size_t from) {
    return from == 0       ? std::string("every move")
           : from == count ? "no move"
                           : fmt::format("move {} and later", from + 1);
  };
  std::string text = fmt::format("Stopped by {}. Who wins is known for {}", describe(review.halt), reach(winners));
  if (!winner_only) text += ", and the cost for " + reach(costs);
  return paragraph(text + (review.halt == Halt::time ? ". --time-limit allows more." : "."));
}

std::string review_text(const Position& game, const GameReview& review, bool winner_only) {
  constexpr std::size_t most_told = 50;
  std::vector<std::size_t> mistakes = mistakes_of(review);
  std::string text = review.turning_point() ? mistake_text(game, review, mistakes.front()) : no_turning_text(review);
  if (review.turning_point()) mistakes.erase(mistakes.begin());
  text += fmt::format("\n{}. The game {} {}.\n", describe(game), game.finished() ? "ended" : "stands at",
                      triangles::score_text(game.score()));
  text += moves_table(game, review, winner_only);
  for (std::size_t told = 0; told < std::min(most_told, mistakes.size()); ++told) {
    text += "\n" + mistake_text(game, review, mistakes[told]);
  }
  if (mistakes.size() > most_told) text += fmt::format("\n--json tells of {} more.\n", mistakes.size() - most_told);
  return review.halt == Halt::none ? text : text + "\n" + reach_text(review, winner_only);
}

draw::Scene review_figure(const Position& game, const GameReview& review) {
  constexpr std::size_t most_panels = 12;
  std::vector<draw::Mistake> shown;
  for (const std::size_t index : mistakes_of(review)) {
    if (shown.size() == most_panels) break;
    shown.push_back({index, review.moves[index].instead.value(), harm_text(game, review, index)});
  }
  return draw::mistakes_figure(game, shown);
}

Answer review_game(const Request& request) {
  const Budget budget(control_of(request));
  Position game = load_position(request);
  const bool winner_only = request.has("winner");
  if (game.turns().empty()) request.note("the game has no moves, so only its start is judged");
  Solver solver(resources_of(request));
  const auto publish = [&](const GameReview& so_far) { request.publish(review_json(game, so_far, false)); };

  GameReview review = explain::review(game, solver, budget.remainder(), winner_only, publish);

  Answer answer{review_json(game, review, review.halt == Halt::none), review_text(game, review, winner_only),
                status_of(review.halt)};
  add_limit(answer.json, review.halt);
  answer.figure = [game = std::move(game), found = std::move(review)] { return review_figure(game, found); };
  return answer;
}

}  // namespace

Verb review_verb() {
  const char* summary = "Go through a played game: what each move cost, the better move, and why";
  const Options own{moves_option(), winner_option(), figure_option("each mistake beside the better move")};
  const Options options = concat({own, triangle_game_options(), search_options()});
  return {"review", summary, triangle_game_subject(), options, review_game, Verb::Offered::everywhere};
}

}  // namespace pencil::verbs
