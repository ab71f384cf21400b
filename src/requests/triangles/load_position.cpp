#include "requests/triangles/load_position.hpp"

#include <fmt/core.h>

#include <utility>

#include "geometry/point_set.hpp"
#include "io/game_name.hpp"
#include "io/input_file.hpp"
#include "io/line_text.hpp"
#include "io/table/number_text.hpp"
#include "io/text_file.hpp"
#include "requests/search_options.hpp"
#include "requests/triangles/file_options.hpp"
#include "support/limits.hpp"
#include "support/text.hpp"

namespace pencil {
namespace {

void add_point(Setup& setup, const std::string& text) {
  const std::string word = lower(trim(text));
  const std::string plain = ascii_forms(text);
  auto coordinates = split(plain, "; \t()[]");  // "1,5; 2" has a decimal comma
  if (coordinates.size() != 2 || coordinates[0].ends_with(',')) coordinates = split(plain, ",; \t()[]");
  const auto number = [&](int axis) {
    return plain_number(coordinates[axis], coordinates[axis].find(',') == std::string_view::npos ? '.' : ',');
  };
  if (word == "centre" || word == "center") {
    setup.points.push_back(Position({setup.points}).geometry().centre());
  } else if (coordinates.size() == 2 && number(0) && number(1)) {
    setup.points.push_back({*number(0), *number(1)});
  } else {
    throw InputError(fmt::format("--add-point takes X,Y or centre, not {}", quote(text)));
  }
  if (!setup.labels.empty()) setup.labels.push_back(std::to_string(setup.points.size()));
}

Position with_options(Setup setup, const Request& request) {
  if (request.has("points-only")) {
    setup.lines.clear();
    setup.moves.clear();
  }
  for (const std::string& point : request.list("add-point")) add_point(setup, point);
  if (const auto rules = request.choice("rules", {"standard", "move-again"})) setup.rules = static_cast<Rules>(*rules);
  for (const Line move : parse_lines(join(request.list("moves"), " "))) setup.moves.push_back(move);
  return Position(std::move(setup));
}

}  // namespace

Option moves_option() {
  return {"moves", Option::Kind::list, "MOVES", R"(Played first: lines as in "1-3 3-5", or cells as in "0,0 1,0")"};
}

std::vector<Option> triangle_game_options() {
  const std::vector<Option> game = {
      {"rules", Option::Kind::value, "RULES", "standard, or move-again: whoever scores draws again"},
      {"seed", Option::Kind::value, "S", "For random points and random play (default 0)"},
      {"inner", Option::Kind::value, "K", "With random:N, exactly K points inside the hull"},
      {"add-point", Option::Kind::list, "X,Y", "Add a point, or the centre with: --add-point centre"},
      {"points-only", Option::Kind::flag, "", "Ignore a file's lines and moves"}};
  return concat({game, file_options()});
}

Position load_position(const GameSource& source, const Request& request) {
  const std::uint64_t seed = seed_of(request);
  const std::optional<int> inner = request.integer("inner", 0, limits::points);
  if (inner && (source.bytes || !lower(source.name).starts_with("random"))) {
    throw InputError("--inner applies to random:N alone");
  }
  if (!source.bytes) {
    request.refuse(file_options(), "a game that is not read from a file");
    return with_options(named_game(source.name, seed, inner), request);
  }
  const FileOptions options = file_options_of(request);
  const GameSets sets = games_of(source, request, options);
  return in_file(source.name, [&] { return with_options(sets.pick(options.index), request); });
}

Position load_position(const Request& request) {
  const GameSource source = open_game(request);
  if (source.animal) throw InputError(quote(source.name) + " is an animal game, and this takes a triangle game");
  return load_position(source, request);
}

}  // namespace pencil
