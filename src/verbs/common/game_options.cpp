#include "verbs/common/game_options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "animals/limits.hpp"
#include "animals/rules.hpp"
#include "geometry/near_rows.hpp"
#include "geometry/tidy/tidy.hpp"
#include "io/animals/animal_text.hpp"
#include "io/game_name.hpp"
#include "io/input_file.hpp"
#include "io/line_text.hpp"
#include "io/number_text.hpp"
#include "io/points/sketch.hpp"
#include "io/text_file.hpp"
#include "support/limits.hpp"
#include "support/text.hpp"
#include "triangles/rules/point_names.hpp"
#include "triangles/rules/rules.hpp"
#include "verbs/common/options.hpp"
#include "verbs/common/order_type_games.hpp"

namespace pencil::verbs {
namespace {

/// The option is one of the marks, or its name.
char mark_of(const Request& request, const std::string& option, std::string_view marks,
             const std::vector<std::string>& names) {
  const auto given = request.text(option);
  if (!given) return 0;
  if (given->size() == 1 && marks.find(given->front()) != std::string_view::npos) return given->front();
  return marks[*request.choice(option, names)];
}

/// 6 for grid:3x2. Reckoned from the name, since making a huge game would itself take the memory.
double points_named(std::string_view name) {
  double points = 1, number = 0;
  for (const char c : std::string(name) + " ") {
    const bool digit = is_digit(c);
    if (!digit && number > 0) points *= number;
    number = digit ? 10 * number + (c - '0') : 0;
  }
  return points;
}

void add_point(Setup& setup, const std::string& text) {
  const std::string word = lower(trim(text));
  const std::string plain = io::ascii_forms(text);
  auto coordinates = split(plain, "; \t()[]");  // "1,5; 2" has a decimal comma
  if (coordinates.size() != 2 || coordinates[0].ends_with(',')) coordinates = split(plain, ",; \t()[]");
  const auto number = [&](int axis) {
    return io::plain_number(coordinates[axis], coordinates[axis].find(',') == std::string_view::npos ? '.' : ',');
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

/// Comes before a position of so many points is built.
void admit(const Request& request, double points) {
  constexpr double bytes_a_point = 350, allowance = 64 << 20, mebibyte = 1 << 20;
  request.admit(points);
  const double needed = bytes_a_point * points;
  if (!request.has("memory") || points > limits::points || needed <= resources_of(request).memory + allowance) return;
  throw GameTooLarge(fmt::format("a game of {} points takes about {:.0f} MiB to load, which is past the memory limit",
                                 points, needed / mebibyte));
}

void note_near_rows(const Position& position, const FileOptions& options) {
  const auto three = geometry::nearly_in_a_row(position.setup().points, position.geometry());
  if (!three) return;
  const triangles::PointNames name(position.setup());
  options.note(
      fmt::format("points {}, {} and {} miss being in a row only by a rounding error, and are played as they "
                  "are; --round D rounds to D decimals",
                  name((*three)[0]), name((*three)[1]), name((*three)[2])));
}

Position tidied(Position position, const Request& request) {
  Control control = control_of(request);
  if (control.time_limit) *control.time_limit /= 2;  // the verb's own work is still to come
  geometry::Tidied found = geometry::tidy(position.setup().points, position.geometry(), control);
  const auto [spacing, clearance] = found.after;
  if (found.after.grade(geometry::Legibility::standard(position.geometry().size())) < 1) {
    const std::string outcome = found.halt != Halt::none ? "was stopped by " + describe(found.halt)
                                : found.points.empty()   ? "found no better places for the points"
                                                         : "has helped, but the board is still tight";
    request.note(
        fmt::format("--tidy {}: two points are {:.2g}% of its width apart, and the thinnest triangle is {:.2g}% high",
                    outcome, 100 * spacing, 100 * clearance));
  }
  if (found.points.empty()) return position;
  Setup setup = position.setup();
  setup.points = std::move(found.points);
  return Position(std::move(setup));
}

std::optional<animals::Lattice> lattice_of(const Request& request) {
  const auto name = request.text("lattice");
  const auto lattice = name ? std::optional(io::parse_lattice(*name)) : std::nullopt;
  const auto axes = request.integer("dimensions", 2, animals::Cell::axes);
  if (!axes) return lattice;
  if (lattice && lattice != animals::Lattice::cube) throw InputError("--dimensions applies to --lattice cube alone");
  return animals::cubes(static_cast<int>(*axes));
}

Position triangle_game(const Request& request, io::GameSets sets) {
  request.refuse(animal_game_options(), "a triangle game");
  const std::uint64_t seed = seed_of(request);
  const std::optional<int> inner = request.integer("inner", 0, limits::points);
  const bool from_file = sets.count > 0;
  const std::string name = lower(trim(request.subject));
  if (!from_file && !request.game && name.starts_with("all")) return with_options(order_type_game(request), request);
  if (inner && (from_file || !name.starts_with("random")))
    throw InputError("--inner applies to random:N and all:N alone");
  if (from_file) {
    const FileOptions options = file_options_of(request);
    return io::in_file(request.subject, [&] {
      Setup setup = std::exchange(sets, {}).pick(options.index);
      Position position = with_options(std::move(setup), request);
      note_near_rows(position, options);
      return position;
    });
  }
  request.refuse(file_options(), "a game that is not read from a file");
  if (!request.game) {
    admit(request, points_named(request.subject));
    return with_options(io::named_game(request.subject, seed, inner), request);
  }
  const Position& held = std::get<Position>(*request.game);
  const auto changes = [&](const Option& option) { return option.name != "seed" && request.has(option.name); };
  return std::ranges::any_of(game_options(), changes) ? with_options(held.setup(), request) : held;
}

animals::Game animal_game(const Request& request, animals::Game game, bool from_file) {
  Options others = triangle_game_options();
  std::erase_if(others, [&](const Option& option) {
    const bool about_file = option.name == "encoding" || option.name == "index";
    return option.name == "seed" || (from_file && about_file);  // random players use a seed too
  });
  request.refuse(others, "an animal game");
  game = with_animal_rules(std::move(game), request);
  for (const std::string& moves : request.list("moves")) {
    game.moves = animals::joined(game.moves, io::parse_cells(moves, game.lattice));
  }
  animals::state_of(game);
  for (const animals::Animal& animal : game.animals) {
    if (animals::is_connected(game.lattice, animal, true)) continue;
    request.note(fmt::format("the shape {} is not connected, even through corners; it is played as it is",
                             animals::cells_text(game.lattice, animal, "/")));
  }
  return game;
}

}  // namespace

Option game_subject() {
  return {"GAME", Option::Kind::input, "",
          "polygon:8, convex:11, grid:3x2, dots:20, random:10, animal:L3, a file, or -"};
}

Option triangle_game_subject() {
  return {"GAME", Option::Kind::input, "", "polygon:8, convex:11, grid:3x2, dots:20, random:10, a file, or -"};
}

Options game_options() { return concat({{moves_option()}, triangle_game_options(), animal_game_options()}); }

Option moves_option() {
  return {"moves", Option::Kind::list, "MOVES", R"(Played first: lines as in "1-3 3-5", or cells as in "0,0 1,0")"};
}

Options triangle_game_options() {
  const Options game = {
      {"rules", Option::Kind::text, "RULES", "standard, or move-again: whoever scores draws again"},
      {"seed", Option::Kind::integer, "S", "For random points and random play (default 0)"},
      {"inner", Option::Kind::integer, "K", "With random:N or all:N, exactly K points inside the hull"},
      {"add-point", Option::Kind::list, "X,Y", "Add a point, or the centre with: --add-point centre"},
      {"points-only", Option::Kind::flag, "", "Ignore a file's lines and moves"},
      {"merge-points", Option::Kind::flag, "", "Make repeated points one"},
      {"round", Option::Kind::integer, "D", "Round coordinates to D decimals"},
      {"tidy", Option::Kind::flag, "", "Move the points so that they are easy to read, and keep the game"}};
  return concat({game, file_options()});
}

Options animal_game_options() {
  return {{"bias", Option::Kind::text, "A,B", "Maker's and Breaker's marks in a turn (default 1,1)"},
          {"board", Option::Kind::text, "WxH", "A finite board for an animal, such as 5x5 (default infinite)"},
          {"handicap", Option::Kind::integer, "H", "Maker's extra marks in her first turn"},
          {"lattice", Option::Kind::text, "NAME", "square (default), hex, triangle or cube"},
          {"dimensions", Option::Kind::integer, "D", "For cubes, from 2 to 8 (default 3)"}};
}

Options file_options() {
  const Option index{"index", Option::Kind::integer, "I", "Which set of a file of many, or of all:N, from 1"};
  return concat({{index}, reading_options()});
}

Options reading_options() {
  return {{"points", Option::Kind::integer, "N", "Points in each set of an order-type file whose name does not say"},
          {"columns", Option::Kind::text, "X,Y", "A table's columns of x, y and perhaps labels, by name or number"},
          {"separator", Option::Kind::text, "NAME", "Between columns: comma, semicolon, tab, space or bar"},
          {"decimal", Option::Kind::text, "MARK", "A table's decimal mark: point or comma"},
          {"skip-lines", Option::Kind::integer, "N", "Lines to pass over above a table"},
          {"encoding", Option::Kind::text, "NAME", "The text's encoding, such as cp1251, if it is not UTF-8"}};
}

FileOptions file_options_of(const Request& request) {
  FileOptions options;
  options.index = request.integer("index", 1, INT64_MAX);
  options.points = request.integer("points", 1, limits::points);
  options.columns = request.text("columns").value_or("");
  options.separator = mark_of(request, "separator", ",;\t |", {"comma", "semicolon", "tab", "space", "bar"});
  options.decimal = mark_of(request, "decimal", ".,", {"point", "comma"});
  options.skip_lines = static_cast<int>(request.integer("skip-lines", 0, limits::points).value_or(0));
  options.encoding = request.text("encoding").value_or("");
  options.points_only = request.has("points-only");
  options.merge_points = request.has("merge-points");
  options.round = request.integer("round", 0, limits::exponent);
  options.note = [note = request.note, name = io::shown_name(request.subject)](const std::string& text) {
    note(fmt::format("{}: {}", name, text));
  };
  return options;
}

bool names_game(const Request& request) { return !request.content && io::is_game_name(request.subject); }

io::GameSets games_of(const Request& request) {
  const FileOptions options = file_options_of(request);
  const auto lattice = lattice_of(request);
  io::Source source{request.subject, request.open(request.subject)};
  if (!request.content) source.open = [&](const std::string& name) { return request.open(name); };
  return io::in_file(source.name, [&] { return io::read_games(source, options, lattice); });
}

std::optional<Rules> rules_of(const Request& request) {
  std::vector<std::string> names(triangles::all_rules.size());
  std::ranges::transform(triangles::all_rules, names.begin(), triangles::name_of);
  const auto chosen = request.choice("rules", names);
  return chosen ? std::optional(triangles::all_rules[*chosen]) : std::nullopt;
}

Position with_options(Setup setup, const Request& request) {
  // A file's reader has applied these already, and doing so again changes nothing.
  if (request.has("points-only") || request.has("merge-points") || request.has("round")) {
    setup = io::finished({std::move(setup)}, file_options_of(request));
  }
  for (const std::string& point : request.list("add-point")) add_point(setup, point);
  setup.rules = rules_of(request).value_or(setup.rules);
  if (request.has("moves")) {
    const auto moves = io::parse_lines(join(request.list("moves"), " "), triangles::PointNames(setup).labels());
    setup.moves.insert(setup.moves.end(), moves.begin(), moves.end());
  }
  admit(request, static_cast<double>(setup.points.size()));
  Position position(std::move(setup));
  if (request.has("tidy")) return tidied(std::move(position), request);
  return position;
}

animals::Game with_animal_rules(animals::Game game, const Request& request) {
  const animals::Lattice lattice = lattice_of(request).value_or(game.lattice);
  // --lattice cube alone leaves a file its own dimensions.
  if (request.has("dimensions") || !is_cubic(lattice) || !is_cubic(game.lattice)) game.lattice = lattice;
  if (const auto bias = request.text("bias")) game.bias = io::parse_bias(*bias);
  if (const auto board = request.text("board")) game.board = io::parse_board(*board, game.lattice);
  game.handicap = request.integer("handicap", 0, animals::limits::handicap).value_or(game.handicap);
  animals::check_rules(game);
  return game;
}

Game load_game(const Request& request) {
  if (request.game) {
    const auto* held = std::get_if<animals::Game>(&*request.game);
    return held != nullptr ? Game(animal_game(request, *held, false)) : triangle_game(request, {});
  }
  if (!names_game(request)) {
    io::GameSets sets = games_of(request);
    return sets.animal ? Game(animal_game(request, *sets.animal, true)) : triangle_game(request, std::move(sets));
  }
  if (!lower(trim(request.subject)).starts_with("animal:")) return triangle_game(request, {});
  const animals::Lattice lattice = lattice_of(request).value_or(animals::Lattice::square);
  return animal_game(request, {animals::parse_animals(request.subject, lattice), lattice}, false);
}

Position load_position(const Request& request) {
  Game game = load_game(request);
  if (Position* position = std::get_if<Position>(&game)) return std::move(*position);
  throw InputError(quote(request.subject) + " is an animal game, and this takes a triangle game");
}

animals::Game load_animal_game(const Request& request) {
  Game game = load_game(request);
  if (animals::Game* animal = std::get_if<animals::Game>(&game)) return std::move(*animal);
  throw InputError(quote(request.subject) + " is not an animal game");
}

}  // namespace pencil::verbs
