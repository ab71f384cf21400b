#include "check/animals/game.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace pencil::check::animals {

Game::Game(const Value& rules) : grid(rules) {
  const Value& bias = list(field(rules, "bias"));
  require(bias.size() == 2, "the bias must be two numbers");
  a = integer(bias[0], 1, 8);
  b = integer(bias[1], 1, 8);
  handicap = integer(field(rules, "handicap"), 0, 16);
  maker_marks = a + handicap;
  breaker_marks = b;
  if (field(rules, "board").is_null()) return;
  board = grid.read_coordinates(field(rules, "board"));
  std::fill(board->begin() + grid.dimensions(), board->end(), 1);
  std::int64_t cells = 1;
  for (const std::int64_t side : *board) {
    cells *= side;
    require(side >= 1 && cells <= 10'000, "the board is empty, or past the limit of 10000 cells");
  }
}

void Game::set_team(std::vector<Points> members) {
  require(!members.empty() && members.size() <= 16, "a team has from 1 to 16 animals");
  team = std::move(members);
  shapes.clear();
  for (const Points& animal : team) {
    require(!animal.empty() && animal.size() <= 64, "an animal has from 1 to 64 cells");
    shapes.merge(grid.images(animal));
  }
}

void Game::play(const Value& moves) {
  require(list(moves).size() <= 10'000, "there are more moves than the limit of 10000");
  for (const Value& move : moves) {
    const Point cell = grid.read_point(move);
    require(on_board(cell), "a move is off the board");
    if (maker_marks > 0) {
      maker.push_back(cell);
      --maker_marks;
    } else {
      breaker.push_back(cell);
      --breaker_marks;
    }
    if (breaker_marks == 0) {
      maker_marks = a;
      breaker_marks = b;
    }
  }
  maker = sorted(maker);
  breaker = sorted(breaker);
  require(united(maker, breaker).size() == moves.size(), "a cell is marked twice");
}

bool Game::on_board(const Point& point) const {
  for (int axis = 0; axis < grid.dimensions() && board; ++axis) {
    if (point[axis] < 0 || point[axis] >= (*board)[axis]) return false;
  }
  return true;
}

bool Game::is_open(const Points& points) const {
  return std::all_of(points.begin(), points.end(), [&](const Point& p) { return on_board(p) && !has(breaker, p); });
}

void Game::each_placement(const Point& size, const Visit& visit) const {
  each_point(size, [&](const Point& least) {
    for (const Points& shape : shapes) {
      if (const Point shift = minus(least, shape[0]); grid.allows_shift(shift)) visit(grid.moved(shape, 0, shift));
    }
  });
}

void Game::each_placement_through(const Point& point, const Visit& visit) const {
  for (const Points& shape : shapes) {
    for (const Point& pivot : shape) {
      if (const Point shift = minus(point, pivot); grid.allows_shift(shift)) visit(grid.moved(shape, 0, shift));
    }
  }
}

std::string Game::description() const {
  std::string size = board ? grid.text({*board}) : "infinite";
  std::replace(size.begin(), size.end(), ',', 'x');
  return fmt::format(
      "the ({},{}) game on the {} {} board{} with {}", a, b, size, grid.name(),
      grid.name() == "cube" && grid.dimensions() != 3 ? fmt::format(" of {} dimensions", grid.dimensions()) : "",
      handicap > 0 ? fmt::format("handicap {}", handicap) : "no handicap");
}

Value next_record(ProofStream& proof) {
  Value record;
  require(proof.next(record), "the proof ends too soon");
  return record;
}

}  // namespace pencil::check::animals
