#include "geometry/point_set.hpp"
#include "io/line_text.hpp"
#include "io/position_json.hpp"
#include "triangles/rules/point_names.hpp"
#include "verbs/common/game_options.hpp"
#include "verbs/common/triangle_answers.hpp"

namespace pencil::verbs {
namespace {

Options board_options() {
  const Option attempt{"try", Option::Kind::text, "LINE", "Say what blocks this line, if anything does"};
  return concat({{attempt, moves_option()}, triangle_game_options()});
}

Json turns_json(const Position& position) {
  Json turns = Json::array();
  for (const Turn& turn : position.turns()) {
    Json triangles = Json::array();
    for (const auto& [a, b, c] : turn.triangles) triangles.push(Json::array({a + 1, b + 1, c + 1}));
    turns.push(
        Json::object({{"line", to_string(turn.line)}, {"player", io::name_of(turn.player)}, {"triangles", triangles}}));
  }
  return turns;
}

/// Null for a legal line, else the reason and every line and point in its way.
Json blockers_json(const Position& position, Line line) {
  const auto reason = position.why_illegal(line);
  if (!reason) return {};
  const geometry::PointSet& geometry = position.geometry();
  std::vector<Line> lines;
  Json points = Json::array();
  if (line.a >= 0 && line.a != line.b && line.b < geometry.size()) {
    for (const Line other : position.drawn()) {
      if (other == line || geometry.cross(line, other)) lines.push_back(other);
    }
    for (int point = 0; point < geometry.size(); ++point) {
      if (geometry.passes_through(line, point)) points.push(point + 1);
    }
  }
  return Json::object(
      {{"line", to_string(line)}, {"reason", *reason}, {"lines", io::lines_json(lines)}, {"points", points}});
}

Answer board(const Request& request) {
  const Position position = load_position(request);
  Json json = show_json(position), spots = Json::array(), names = Json::array();
  for (const auto& [x, y] : position.geometry().unit_coordinates()) spots.push(Json::array({x, y}));
  const triangles::PointNames name(position.setup());
  for (int point = 0; point < position.geometry().size(); ++point) names.push(name(point));
  json.add("names", std::move(names)).add("spots", std::move(spots)).add("turns", turns_json(position));
  if (position.geometry().size() <= most_points_with_moves)
    json.add("legal_moves", io::lines_json(position.legal_moves()));
  if (const auto text = request.text("try")) {
    const Line line = io::parse_line(*text, name.labels());
    json.add("tried", to_string(line)).add("blocked", blockers_json(position, line));
  }
  return {json};
}

}  // namespace

Verb board_verb() {
  const char* summary = "All that is needed to draw a triangle game";
  return {"board", summary, triangle_game_subject(), board_options(), board, Verb::Offered::by_server};
}

}  // namespace pencil::verbs
