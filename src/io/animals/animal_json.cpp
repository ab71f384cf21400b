#include "io/animals/animal_json.hpp"

#include "animals/classify.hpp"
#include "animals/limits.hpp"
#include "animals/shapes.hpp"
#include "io/animals/animal_text.hpp"
#include "io/position_json.hpp"
#include "io/refusal.hpp"

namespace pencil::io {
namespace {

using animals::Animal, animals::Cell, animals::Cells, animals::Classification, animals::Family, animals::Game,
    animals::Lattice, animals::Tally, animals::Verdict;

Json cell_json(Lattice lattice, Cell cell) {
  Json numbers = Json::array();
  for (int axis = 0; axis < dimensions(lattice); ++axis) numbers.push(cell[axis]);
  return numbers;
}

/// A value as it would be typed: [[0,0],[1,0]] is a list of cells and [1,2] a bias just as it stands.
std::string as_typed(const Json& value) {
  if (value.is(Json::Kind::number) && value.integer()) return std::to_string(*value.integer());
  if (!value.is(Json::Kind::array)) return value.is(Json::Kind::string) ? value.text() : value.dump();
  std::vector<std::string> items;
  for (const Json& item : value.items()) items.push_back(as_typed(item));
  const bool numbers = !items.empty() && value.items()[0].integer();
  return join(items, numbers ? "," : "/");
}

Json tallies_json(const std::vector<Tally>& tallies, const char* size, const char* count) {
  Json list = Json::array();
  for (const Tally& tally : tallies) {
    list.push(Json::object({{size, tally.size},
                            {count, tally.total()},
                            {"winners", tally.winners},
                            {"losers", tally.losers},
                            {"open", tally.open}}));
  }
  return list;
}

void check_keys(const Json& position) {
  constexpr std::string_view own[] = {"format", "version", "animals",  "lattice", "dimensions",
                                      "bias",   "board",   "handicap", "moves"};
  constexpr std::string_view shown[] = {"to_move", "marks_left", "maker", "breaker", "winner", "rows", "legal_moves"};
  for (const std::string& key : position.keys()) {
    if (std::ranges::count(own, key) + std::ranges::count(shown, key) == 0) {
      refuse(
          "the key {} is unknown: an animal position has animals, lattice, dimensions, bias, board, handicap and moves",
          quote(key));
    }
  }
  check_position_format(position, 2);
}

}  // namespace

Json moves_json(Lattice lattice, const Cells& cells) {
  Json list = Json::array();
  for (const Cell cell : cells) list.push(cell_text(lattice, cell));
  return list;
}

void add_rules(Json& object, const Game& game) {
  object.add("lattice", name_of(game.lattice));
  if (is_cubic(game.lattice) && dimensions(game.lattice) != 3) object.add("dimensions", dimensions(game.lattice));
  object.add("bias", Json::array({game.bias.maker, game.bias.breaker}));
  object.add("board", game.board ? cell_json(game.lattice, *game.board) : Json());
  object.add("handicap", game.handicap);
}

int version_for(const Game& game) {
  return game.lattice > Lattice::cube || std::max(game.bias.maker, game.bias.breaker) > 4 ? 2 : 1;
}

Json game_json(const Game& game) {
  Json team = Json::array();
  for (const Animal& animal : game.animals) {
    Json cells = Json::array();
    for (const Cell cell : animal) cells.push(cell_json(game.lattice, cell));
    team.push(std::move(cells));
  }
  Json position = Json::object({{"format", "pencil-position"}, {"version", version_for(game)}, {"animals", team}});
  add_rules(position, game);
  position.add("moves", moves_json(game.lattice, game.moves));
  return position;
}

std::string name_of(animals::Measure measure) { return measure_names()[static_cast<int>(measure)]; }
std::vector<std::string> measure_names() { return {"board", "handicap", "dimension"}; }

std::string name_of(Verdict verdict) {
  return verdict == Verdict::winner ? "winner" : verdict == Verdict::loser ? "loser" : "open";
}

Json classification_json(const Family& family, const Classification& classification) {
  Json claim = Json::object({{"family", family.wild ? "wild" : "polyomino"}});
  add_rules(claim, family.rules);
  claim.add("sizes", tallies_json(tally_animals(classification), "cells", "animals"));
  claim.add("complete", classification.complete);
  if (!classification.teams.empty()) {
    claim.add("team_sizes", tallies_json(tally_teams(classification), "members", "teams"));
  }
  return claim;
}

Game game_from_json(const Json& position, std::optional<Lattice> lattice) {
  check_keys(position);
  const auto typed = [&](const char* key, const char* fallback) {
    return position[key].is(Json::Kind::null) ? fallback : as_typed(position[key]);
  };
  Game game;
  game.lattice = lattice.value_or(parse_lattice(typed("lattice", position.find("dimensions") ? "cube" : "square")));
  if (!position["dimensions"].is(Json::Kind::null) && (!lattice || lattice == Lattice::cube)) {
    const auto axes = position["dimensions"].integer();
    if (game.lattice != Lattice::cube) refuse("only the cube lattice has a choice of dimensions");
    if (!axes || *axes < 2 || *axes > Cell::axes) {
      refuse("the dimensions are a whole number from 2 to the limit of 8, not {}", quote(typed("dimensions", "")));
    }
    game.lattice = animals::cubes(static_cast<int>(*axes));
  }
  game.bias = parse_bias(typed("bias", "1,1"));
  game.board = parse_board(typed("board", "infinite"), game.lattice);
  game.moves = parse_cells(typed("moves", ""), game.lattice);
  const auto handicap = to_integer(typed("handicap", "0"));
  if (!handicap || *handicap < 0 || *handicap > animals::limits::handicap) {
    refuse("the handicap is a whole number from 0 to the limit of {}, not {}", animals::limits::handicap,
           quote(typed("handicap", "0")));
  }
  game.handicap = static_cast<int>(*handicap);
  const Json* team = position.find("animals");
  if (!team) refuse("the key \"animals\" is missing");
  for (const Json& member : team->is(Json::Kind::array) ? team->items() : std::vector{*team}) {
    if (member.is(Json::Kind::array) && !member.items().empty() && member.items()[0].integer()) {
      refuse("\"animals\" is a list of animals, each a list of cells, such as [[[0,0],[1,0]]]");
    }
    for (const Animal& animal : animals::parse_animals(as_typed(member), game.lattice)) game.animals.push_back(animal);
  }
  return game;
}

}  // namespace pencil::io
