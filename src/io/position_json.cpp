#include "io/position_json.hpp"

#include "geometry/decimal.hpp"
#include "io/input_file.hpp"
#include "io/line_text.hpp"
#include "io/refusal.hpp"
#include "triangles/rules/point_names.hpp"

namespace pencil::io {
namespace {

constexpr int position_version = 1;

const std::vector<Json>& list_at(const std::string& key, const Json& value) {
  if (!value.is(Json::Kind::array)) refuse("\"{}\" must be a list", key);
  return value.items();
}

void add_points(const Json& value, std::vector<Point>& points) {
  for (const Json& item : list_at("points", value)) {
    if (!is_pair(item)) refuse("point {} must be [x, y], not {}", points.size() + 1, quote(item.dump()));
    points.emplace_back(item.items()[0].text(), item.items()[1].text());
  }
}

void add_lines(const std::string& key, const Json& value, const LineReader& reader, std::vector<Line>& lines) {
  for (const Json& item : list_at(key, value)) {
    const std::string text = is_pair(item)      ? item.items()[0].text() + "-" + item.items()[1].text()
                             : item.is_scalar() ? item.text()
                                                : item.dump();
    const std::string place = fmt::format("item {} of \"{}\"", &item - value.items().data() + 1, key);
    lines.push_back(in_file(place, [&] { return reader.line(text); }));
  }
}

std::vector<std::string> labels_at(const Json& value) {
  std::vector<std::string> labels;
  for (const Json& item : list_at("labels", value)) {
    if (!item.is_scalar()) refuse("label {} must be text", labels.size() + 1);
    labels.push_back(item.text());
  }
  return labels;
}

Rules rules_at(const Json& value) {
  for (const Rules rules : triangles::all_rules) {
    if (lower(trim(value.text())) == name_of(rules)) return rules;
  }
  refuse("\"rules\" must be standard or move-again, not {}", quote(value.text()));
}

int count_at(const std::string& key, const Json& value) {
  const auto count = value.integer();
  if (!count || *count < 0 || *count > INT32_MAX) {
    refuse("\"{}\" must be a whole number from 0 to the limit of {}", key, INT32_MAX);
  }
  return static_cast<int>(*count);
}

/// A number if a reader that takes it as a double would print the same value again, else a string.
Json coordinate_json(const std::string& text) {
  const auto rounded = to_double(text);
  const auto exact = geometry::Decimal::parse(text);
  if (!exact) return text;
  return rounded && geometry::Decimal::parse(fmt::format("{}", *rounded)) == exact ? Json::number(exact->text())
                                                                                   : exact->text();
}

/// Written at once, since a long list takes ten times the memory as a tree.
template <class Item, class ToJson>
Json written_list(const std::vector<Item>& items, const ToJson& to_json) {
  std::string text = "[";
  for (const Item& item : items) text += (text.size() > 1 ? "," : "") + to_json(item).dump();
  text += ']';
  return Json::verbatim(std::move(text));
}

}  // namespace

const Json* position_of_puzzle(const Json& value) {
  return value.find("answer") == nullptr ? nullptr : value.find("position");
}

bool is_puzzle_file(std::string_view text) { return text.starts_with(R"({"position":{"format":"pencil-position")"); }

bool is_pair(const Json& value) {
  const std::vector<Json>& items = value.items();
  return value.is(Json::Kind::array) && items.size() == 2 && items[0].is_scalar() && items[1].is_scalar();
}

void check_position_format(const Json& file, int latest) {
  if (const Json* format = file.find("format"); format != nullptr && lower(trim(format->text())) != "pencil-position") {
    refuse("its format is {}, not pencil-position", quote(format->text()));
  }
  const Json* version = file.find("version");
  if (version != nullptr && (version->integer() < 1 || version->integer() > latest)) {
    refuse("it has format version {}; this release reads {}version {}", quote(version->dump()),
           latest > 1 ? "up to " : "", latest);
  }
}

Setup setup_from_json(const Json& file, Setup begun) {
  check_position_format(file);
  Setup setup = std::move(begun);
  if (const Json* labels = file.find("labels")) setup.labels = labels_at(*labels);
  const LineReader reader(triangles::PointNames(setup).labels());
  for (std::size_t index = 0; index < file.keys().size(); ++index) {
    const std::string& key = file.keys()[index];
    const Json& value = file.items()[index];
    if (key == "points") {
      add_points(value, setup.points);
    } else if (key == "lines" || key == "moves") {
      add_lines(key, value, reader, key == "lines" ? setup.lines : setup.moves);
    } else if (key == "rules") {
      setup.rules = rules_at(value);
    } else if (key == "k" || key == "t") {
      (key == "k" ? setup.k : setup.t) = count_at(key, value);
    } else if (key != "labels" && key != "format" && key != "version" && key != "to_move" && key != "score" &&
               key != "triangles_left" && key != "lines_left" && key != "legal_moves") {
      refuse("the key {} is unknown: a position has points, lines, moves, rules, labels, k and t", quote(key));
    }
  }
  if (file.find("points") == nullptr) refuse("a position needs \"points\"");
  return setup;
}

Json position_json(const Setup& setup) {
  const auto point_json = [](const Point& point) {
    return Json::array({coordinate_json(point.x), coordinate_json(point.y)});
  };
  Json labels = Json::array();
  for (const std::string& label : setup.labels) labels.push(label);
  Json file = Json::object({{"format", "pencil-position"}, {"version", position_version}});
  file.add("points", written_list(setup.points, point_json));
  file.add("lines", lines_json(setup.lines)).add("moves", lines_json(setup.moves)).add("rules", name_of(setup.rules));
  if (!setup.labels.empty()) file.add("labels", std::move(labels));
  if (setup.k) file.add("k", *setup.k);
  if (setup.t) file.add("t", *setup.t);
  return file;
}

Json lines_json(const std::vector<Line>& lines) {
  return written_list(lines, [](Line line) { return Json(to_string(line)); });
}

const char* name_of(Player player) { return player == Player::first ? "first" : "second"; }

const char* name_of(Winner winner) {
  if (winner == Winner::tie) return "tie";
  return name_of(winner == Winner::first ? Player::first : Player::second);
}

}  // namespace pencil::io
