#include <algorithm>

#include "io/number_text.hpp"
#include "io/points/formats.hpp"
#include "io/position_json.hpp"
#include "io/refusal.hpp"
#include "io/table/table.hpp"

namespace pencil::io {
namespace {

/// An array's items as they stand, or an object's values under the header's names, which gains those that it lacks.
TableRow row_of(const Json& point, int number, TableRow& header) {
  constexpr int most_keys = 64;
  TableRow row{number, point.dump()};
  for (std::size_t index = 0; index < point.items().size(); ++index) {
    const Json& value = point.items()[index];
    std::size_t column = index;
    if (point.is(Json::Kind::object)) {
      const std::string key = lower(point.keys()[index]);
      column = std::ranges::find(header.cells, key, &TableCell::text) - header.cells.begin();
      if (column == most_keys || !value.items().empty()) continue;
      if (column == header.cells.size()) header.cells.push_back({key});
      if (!row.at(column).text.empty()) refuse("point {} has {} twice", number, quote(key));
    }
    row.cells.resize(std::max(row.cells.size(), column + 1));
    row.cells[column] = {std::string(trim(value.text())), value.is_scalar() && is_number(trim(value.text()))};
  }
  return row;
}

/// Whether one slip of the keyboard, or the letter case, tells the words apart.
bool is_slip_of(const std::string& typed, std::string_view word) {
  const std::size_t shorter = std::min(typed.size(), word.size()), longer = std::max(typed.size(), word.size());
  const std::size_t head = std::mismatch(typed.begin(), typed.end(), word.begin(), word.end()).first - typed.begin();
  const std::size_t tail =
      std::mismatch(typed.rbegin(), typed.rend(), word.rbegin(), word.rend()).first - typed.rbegin();
  if (longer - shorter > 1) return false;
  return head + tail + 1 >= longer ||
         (shorter == longer && std::is_permutation(word.begin(), word.end(), typed.begin()));
}

/// An object with a list of points under some usual key, and perhaps a position's other keys.
std::optional<Sketch> read_wrapped_points(const Json& object, const FileOptions& options) {
  const Json* list = nullptr;
  for (const char* key : {"coords", "coordinates", "nodes", "vertices", "points"}) {
    if (!object[key].is(Json::Kind::null)) list = &object[key];
  }
  if (list == nullptr) return {};
  Sketch sketch = read_json_points(*list, options);
  Json rest = Json::object({{"points", Json::array()}});
  for (std::size_t index = 0; index < object.keys().size(); ++index) {
    const std::string key = lower(object.keys()[index]);
    if (key == "lines" || key == "moves" || key == "rules" || key == "labels" || key == "k" || key == "t") {
      rest.add(key, object.items()[index]);
    } else if (&object.items()[index] != list) {
      pass_over_key(object.keys()[index], options);
    }
  }
  sketch.setup = setup_from_json(rest, std::move(sketch.setup));
  return sketch;
}

}  // namespace

void pass_over_key(const std::string& key, const FileOptions& options) {
  const std::string name = lower(key);
  for (const std::string_view word : {"points", "lines", "moves", "rules", "labels"}) {
    if (name != "links" && is_slip_of(name, word)) refuse("the key {} is unknown: is \"{}\" meant?", quote(key), word);
  }
  if (contains(" type name meta comment id content_type instance_uid ", " " + name + " ")) return;
  options.note(fmt::format("skipped the key {}", quote(key)));
}

bool is_json_point(const Json& value, const FileOptions& options) {
  if (value.is(Json::Kind::array)) return value.items().size() >= 2 && value.items()[0].is_scalar();
  if (!options.columns.empty()) return value[options.columns.substr(0, options.columns.find(','))].is_scalar();
  return std::ranges::any_of(value.keys(),
                             [&](const std::string& key) { return axis_of(key).axis == 0 && value[key].is_scalar(); });
}

Sketch read_json_points(const Json& list, const FileOptions& options) {
  Table table{.separator = ',', .unit = "point"};
  TableRow& header = table.header;
  for (const Json& point : list.items()) {
    TableRow row = row_of(point, static_cast<int>(table.rows.size()) + 1, header);
    if (list.is(Json::Kind::object)) row.label = list.keys()[&point - list.items().data()];
    const bool names = row.numbers() == 0 && (row.names_axes() || !options.columns.empty());
    if (&point == list.items().data() && point.is(Json::Kind::array) && names) {
      header = std::move(row);
    } else {
      table.rows.push_back(std::move(row));
    }
  }
  if (table.rows.empty()) refuse("it holds no points, only {}", quote(list.dump()));
  const auto model = std::ranges::find_if(table.rows, [](const TableRow& row) { return row.numbers() >= 2; });
  const bool keyed = list.items()[0].is(Json::Kind::object);
  if (model == table.rows.end() || (keyed && !header.names_axes() && options.columns.empty())) {
    refuse("point 1 needs an x and a y, but is {}{}", quote(table.rows[0].text),
           keyed ? ": --columns names their keys" : "");
  }
  table.model = *model;
  return table_points(table, options);
}

Sketch read_json_game(const Json& value, const FileOptions& options) {
  if (const Json* position = position_of_puzzle(value)) return {setup_from_json(*position)};
  if (is_geojson(value)) return read_geojson(value, options);
  if (!value.is(Json::Kind::object)) return read_json_points(value, options);
  // In a position of ours, an unknown key is a mistake.
  const Json* points = value.find("points");
  const bool pairs = points != nullptr && points->is(Json::Kind::array) &&
                     (points->items().empty() || !points->items()[0].is(Json::Kind::object));
  if (pairs || lower(value["format"].text()).starts_with("pencil")) return {setup_from_json(value)};
  if (auto instance = read_cgshop(value, options)) return std::move(*instance);
  if (auto wrapped = read_wrapped_points(value, options)) return std::move(*wrapped);
  if (value.items().size() >= 3 && is_json_point(value.items()[0], options)) return read_json_points(value, options);
  for (const std::string& key : value.keys()) pass_over_key(key, {});
  throw InputError(R"(it has no "points": a position is an object such as {"points": [[0,0], [6,0], [0,6]]})");
}

}  // namespace pencil::io
