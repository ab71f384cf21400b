#include "puzzles/line_game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>

#include "geometry/point_set.hpp"
#include "pencil/error.hpp"
#include "puzzles/fingerprint.hpp"

namespace pencil::puzzles {
namespace {

/// So many crossings of a small sheet, which keep all its rows and columns in use.
Setup squared_paper(int points, Random& random) {
  const int width = 4, height = points <= 9 ? 3 : 4;
  Setup setup = grid(width, height);
  std::ranges::stable_sort(setup.points, std::greater(), &Point::y);  // numbered from the top down, as dots are
  while (setup.points.size() > points) {
    const auto point = setup.points.begin() + static_cast<int>(random.below(setup.points.size()));
    const bool needed = std::ranges::count(setup.points, point->x, &Point::x) == 1 ||
                        std::ranges::count(setup.points, point->y, &Point::y) == 1;
    if (!needed) setup.points.erase(point);
  }
  return setup;
}

}  // namespace

LineGame::LineGame(const Position& position)
    : lines_(position.legal_moves()), crossing_(lines_.size()), triangles_(lines_.size()) {
  assert(size() <= most_lines && std::ranges::is_sorted(lines_));
  const geometry::PointSet& points = position.geometry();
  std::vector<Line> drawn = position.drawn();
  std::ranges::sort(drawn);
  const auto usable = [&](Line side) {
    return std::ranges::binary_search(lines_, side) || std::ranges::binary_search(drawn, side);
  };
  const auto missing = [&](Line side) { return std::ranges::binary_search(drawn, side) ? 0 : only(number(side)); };
  for (int line = 0; line < size(); ++line) {
    for (int other = 0; other < size(); ++other) {
      if (points.cross(lines_[line], lines_[other])) crossing_[line] |= only(other);
    }
    const int a = lines_[line].a, b = lines_[line].b;
    for (int c = 0; c < points.size(); ++c) {
      const int turn = points.orientation(a, b, c);
      if (turn == 0 || !usable({a, c}) || !usable({b, c})) continue;
      const Triangle corners = turn > 0 ? Triangle{a, b, c} : Triangle{b, a, c};
      if (std::ranges::any_of(points.order(), [&](int point) { return points.encloses(corners, point); })) continue;
      triangles_[line].push_back(only(line) | missing({a, c}) | missing({b, c}));
    }
  }
}

int LineGame::number(Line line) const {
  return static_cast<int>(std::ranges::lower_bound(lines_, line) - lines_.begin());
}

int LineGame::top_gain(Set drawn) const {
  int top = 0;
  for (int line = 0; line < size(); ++line) {
    if (legal(line, drawn)) top = std::max(top, gain(line, drawn));
  }
  return top;
}

std::uint64_t LineGame::fingerprint() const {
  std::vector<MoveGroup> groups;
  for (int line = 0; line < size(); ++line) {
    for (int other = 0; other < line; ++other) {
      if (!legal(line, only(other))) groups.push_back({0, {line, other}});
    }
    for (const Set sides : triangles_[line]) {
      MoveGroup& group = groups.emplace_back(MoveGroup{1});
      for (int side = 0; side < size(); ++side) {
        if ((sides & only(side)) != 0) group.moves.push_back(side);
      }
    }
  }
  return fingerprint_of(size(), groups);
}

Position board_for(const Order& order, int points, Random& random) {
  if (order.game) return std::get<Position>(*order.game);
  Setup setup = random.below(3) == 0 ? squared_paper(points, random) : dots(points, random.next());
  setup.rules = order.rules;
  return Position(std::move(setup));
}

void check_board(const Order& order) {
  const int points = order.game ? std::get<Position>(*order.game).geometry().size() : 0;
  if (points > most_points) {
    throw InputError(fmt::format("a puzzle takes up to the limit of {} points, not {}", most_points, points));
  }
}

}  // namespace pencil::puzzles
