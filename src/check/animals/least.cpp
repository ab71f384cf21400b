#include <fmt/core.h>

#include <algorithm>

#include "check/animals/game.hpp"

namespace pencil::check::animals {
namespace {

constexpr int infinite = 1 << 30;

int measure_of(const Game& game, const Value& measure) {
  if (measure == "handicap") return game.handicap;
  if (measure == "dimension") {
    require(game.grid.name() == "cube" && !game.board, "only infinite boards of cubes differ in dimension");
    return game.grid.dimensions();
  }
  require(measure == "board", "the least is of a board, a handicap or a dimension");
  if (!game.board) return infinite;
  const auto sides = game.board->begin();
  require(std::count(sides, sides + game.grid.dimensions(), *sides) == game.grid.dimensions(),
          "the board's sides must all be the same");
  return *sides;
}

/// With fewer dimensions than this, no animal of the team has a placement.
int fewest_axes(const Game& game) {
  int fewest = game.grid.dimensions();
  for (const Points& animal : game.team) {
    int spanned = 0;
    for (int axis = 0; axis < game.grid.dimensions(); ++axis) {
      const auto differs = [&](const Point& cell) { return cell[axis] != animal[0][axis]; };
      spanned += std::any_of(animal.begin(), animal.end(), differs) ? 1 : 0;
    }
    fewest = std::min(fewest, spanned);
  }
  return fewest;
}

/// Whether they are one game, but for the measure.
bool are_alike(const Game& one, const Game& other, const Value& measure) {
  return one.team == other.team && one.a == other.a && one.b == other.b && one.grid.name() == other.grid.name() &&
         (measure == "handicap" || one.handicap == other.handicap) &&
         (measure == "board" || one.board == other.board) &&
         (measure == "dimension" || one.grid.dimensions() == other.grid.dimensions());
}

}  // namespace

std::string check_least(const Value& claim, ProofStream& proof) {
  allow_keys(claim, {"least", "bounds", "loser", "winner"});
  const Value& measure = field(claim, "least");
  std::vector<Game> games;
  std::string summary;
  // A board has a cell at least, and cubes have two dimensions.
  Value low = measure == "handicap" ? 0 : measure == "board" ? 1 : 2, high;
  for (const char* verdict : {"loser", "winner"}) {
    const Value& part = field(claim, verdict);
    if (part.is_null()) continue;
    require(field(part, "verdict") == verdict, "a game of the claim has the other verdict");
    const Game& game = games.emplace_back(read_game(field(part, "game")));
    require(game.maker.empty() && are_alike(games[0], game, measure), "the games have moves, or differ in other ways");
    const int value = measure_of(game, measure);
    summary += check_game(part, proof) + " ";
    if (part["verdict"] == "loser") low = value == infinite ? Value() : Value(value + 1);
    if (part["verdict"] == "winner") high = value;
    require(high != infinite, "a win on the infinite board gives no side");
  }
  require(!games.empty(), "the claim has no game");
  if (measure == "dimension" && low == 2) low = std::max(fewest_axes(games[0]), 2);
  require(field(claim, "bounds") == Value::array({low, high}), "the bounds are not those that the games give");
  proof.rests_on(Lemma::room);
  if (low.is_null()) return summary + "So no board is large enough.";
  const std::string range = low == high      ? low.dump()
                            : high.is_null() ? "at least " + low.dump()
                                             : fmt::format("from {} to {}", low.dump(), high.dump());
  const std::string name = measure == "board" ? "side of a board" : measure.get<std::string>();
  return summary + fmt::format("So the least {} that wins is {}.", name, range);
}

}  // namespace pencil::check::animals
