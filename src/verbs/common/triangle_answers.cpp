#include "verbs/common/triangle_answers.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "explain/triangles/moves.hpp"
#include "io/position_json.hpp"
#include "io/solitaire/witness.hpp"
#include "support/text.hpp"

namespace pencil::verbs {
namespace {

Json margin_json(Bounds margin) { return margin.exact() ? Json(margin.low) : Json(); }
Json bounds_json(Bounds margin) { return Json::array({margin.low, margin.high}); }

std::string filled(const std::vector<std::string_view>& words, std::size_t indent, std::string_view gap) {
  constexpr std::size_t width = 100;
  std::string text, line;
  for (const std::string_view word : words) {
    if (!line.empty() && line.size() + gap.size() + word.size() > width) {
      text += line + "\n";
      line.clear();
    }
    line += line.empty() ? std::string(indent, ' ') : std::string(gap);
    line += word;
  }
  return line.empty() ? text : text + line + "\n";
}

const char* method_name(Method method) {
  switch (method) {
    case Method::search: return "search";
    case Method::pieces: return "pieces";
    case Method::free_regions: return "free-regions";
    case Method::convex: return "convex";
    case Method::large_hull: return "large-hull";
  }
  throw InternalError("a solution has an unknown method");
}

void add_move_margins(Json& json, const std::vector<MoveValue>& moves) {
  Json values = Json::object(), open = Json::object();
  for (const auto& [move, bounds] : moves) {
    values.add(to_string(move), margin_json(bounds));
    if (!bounds.exact()) open.add(to_string(move), bounds_json(bounds));
  }
  json.add("moves", std::move(values));
  if (!open.keys().empty()) json.add("move_bounds", std::move(open));
}

void add_move_winners(Json& json, const std::vector<MoveValue>& moves) {
  Json winners = Json::object();
  for (const auto& [move, bounds] : moves) winners.add(to_string(move), winner_json(bounds));
  json.add("winners_after", std::move(winners));
}

}  // namespace

std::string player_title(Player player) { return player == Player::first ? "First player" : "Second player"; }

std::string result_text(Bounds margin) {
  if (margin == Bounds{0, 0}) return "The game is a tie";
  if (margin.low < 0 && margin.high > 0) return "The winner is not known yet";
  const std::string leader = player_title(margin.low >= 0 ? Player::first : Player::second);
  const int least = margin.low >= 0 ? margin.low : -margin.high;
  if (least == 0) return leader + " cannot lose";
  return fmt::format("{} wins by {}{}", leader, margin.exact() ? "" : "at least ", least);
}

std::string describe(const Position& position) {
  const Setup& setup = position.setup();
  std::string text = count_of(std::ssize(setup.points), "point");
  if (!setup.lines.empty()) text += ", " + count_of(std::ssize(setup.lines), "line") + " drawn beforehand";
  if (!setup.moves.empty()) text += ", " + count_of(std::ssize(setup.moves), "move") + " played";
  if (setup.rules != Rules::standard) text += fmt::format(", {} rules", triangles::name_of(setup.rules));
  return text;
}

Hint hint_of(const Position& position, const Choice& choice) {
  const auto [move, margin, bounds] = choice;
  const int sure = bounds ? explain::sure_lead(*bounds, position.to_move()) : -1;
  const bool decided = bounds && bounds->winner();
  const char* worth = sure > 0    ? "It keeps the win."
                      : sure == 0 ? "It keeps at least a tie."
                      : margin    ? "No line loses by less."
                      : decided   ? "No line saves the game against best play."
                                  : "It looks good, but nothing is proved.";
  const std::string outlook = bounds ? result_text(*bounds) : "The winner is not known yet";
  return {fmt::format("{}{}. {}", outlook, decided ? " under best play" : "", explain::hint_for(position, move)),
          fmt::format("{}. It {}. {}", triangles::PointNames(position.setup())(move),
                      explain::effect_text(position, explain::effect_of(position, move)), worth)};
}

std::string wrapped(const std::vector<std::string>& words) { return filled({words.begin(), words.end()}, 2, "  "); }

std::string paragraph(const std::string& text, std::size_t indent) { return filled(split(text, " "), indent, " "); }

std::string wrapped_lines(const triangles::PointNames& names, const std::vector<Line>& lines, std::size_t most) {
  std::vector<std::string> words;
  for (std::size_t index = 0; index < std::min(most, lines.size()); ++index) words.push_back(names(lines[index]));
  if (lines.size() > most) words.push_back("and " + std::to_string(lines.size() - most) + " more");
  return wrapped(words);
}

Json show_json(const Position& position) {
  const auto [first, second] = position.score();
  Json json = io::position_json(position.setup());
  json.add("to_move", io::name_of(position.to_move())).add("score", Json::array({first, second}));
  json.add("triangles_left", position.triangles_left()).add("lines_left", position.lines_left());
  return json;
}

Json winner_json(Bounds margin) { return margin.winner() ? Json(io::name_of(*margin.winner())) : Json(); }

Json solution_json(const Solution& solution, Detail detail) {
  const Bounds margin = solution.margin;
  Json json = Json::object({{"margin", margin_json(margin)}, {"winner", winner_json(margin)}});
  json.add("score", margin.exact() ? Json::array({solution.score[0], solution.score[1]}) : Json());
  json.add("bounds", bounds_json(margin));
  json.add("best_move", solution.best_move ? Json(to_string(*solution.best_move)) : Json());
  json.add("best_play", io::lines_json(solution.best_play)).add("exact", solution.halt == Halt::none);
  if (detail.all_moves && detail.winner_only) add_move_winners(json, solution.moves);
  if (detail.all_moves && !detail.winner_only) add_move_margins(json, solution.moves);
  json.add("method", method_name(solution.method));
  json.add("nodes", solution.nodes).add("seconds", Json::number(fmt::format("{:.4f}", solution.seconds)));
  return json;
}

void add_witness(Answer& answer, const Request& request, const Setup& game, const std::vector<Line>& added,
                 int triangles) {
  if (!request.has("proof")) return;
  io::write_witness(request.output("proof"), game, added);
  const std::string worth = fmt::format("It proves \"at least {}\"; \"no more\" rests on the solver.\n", triangles);
  answer.outputs.push_back({"proof", "proof", "The witness is in {0}. To check it: pencil verify {0}\n" + worth});
}

}  // namespace pencil::verbs
