#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <vector>

#include "pencil/position.hpp"
#include "support/random.hpp"

/// The triangle games straight from their rules, sharing nothing with the library. For small whole coordinates.
namespace pencil::model {

class TriangleGame {
 public:
  explicit TriangleGame(const Setup& setup) : again_(setup.rules == Rules::move_again), drawn_(setup.lines) {
    for (const Point& point : setup.points) dots_.push_back({std::stoll(point.x), std::stoll(point.y)});
    for (const Line move : setup.moves) play(move);
  }

  bool legal(Line line) const {
    if (line.a == line.b || is_drawn(line)) return false;
    for (int p = 0; p < dots_.size(); ++p) {
      const auto &a = dots_[line.a], &b = dots_[line.b], &c = dots_[p];
      const auto dot = (a[0] - c[0]) * (b[0] - c[0]) + (a[1] - c[1]) * (b[1] - c[1]);
      if (turn(line.a, line.b, p) == 0 && dot < 0) return false;
    }
    return std::none_of(drawn_.begin(), drawn_.end(), [&](Line other) { return cross(line, other); });
  }

  std::vector<Line> legal_moves() const {
    std::vector<Line> moves;
    for (int a = 0; a < dots_.size(); ++a) {
      for (int b = a + 1; b < dots_.size(); ++b) {
        if (legal({a, b})) moves.emplace_back(a, b);
      }
    }
    return moves;
  }

  void play(Line line) {
    const int triangles = gain(line);
    score[mover] += triangles;
    if (!again_ || triangles == 0) mover = 1 - mover;
    drawn_.push_back(line);
  }

  /// The final margin under best play, by plain minimax.
  int margin() { return score[0] - score[1] + (mover == 0 ? 1 : -1) * value(legal_moves()); }

  int margin_after(Line line) {
    const auto saved = std::pair(score, mover);
    play(line);
    const int result = margin();
    drawn_.pop_back();
    std::tie(score, mover) = saved;
    return result;
  }

  std::array<int, 2> score{};
  int mover = 0;

 private:
  int turn(int a, int b, int c) const {
    const auto area = (dots_[b][0] - dots_[a][0]) * (dots_[c][1] - dots_[a][1]) -
                      (dots_[b][1] - dots_[a][1]) * (dots_[c][0] - dots_[a][0]);
    return (area > 0) - (area < 0);
  }

  bool cross(Line s, Line t) const {
    return turn(s.a, s.b, t.a) * turn(s.a, s.b, t.b) < 0 && turn(t.a, t.b, s.a) * turn(t.a, t.b, s.b) < 0;
  }

  bool is_drawn(Line line) const { return std::find(drawn_.begin(), drawn_.end(), line) != drawn_.end(); }

  int gain(Line line) const {
    int triangles = 0;
    for (int c = 0; c < dots_.size(); ++c) {
      const int side = turn(line.a, line.b, c);
      bool empty = side != 0 && is_drawn({line.a, c}) && is_drawn({line.b, c});
      for (int p = 0; p < dots_.size() && empty; ++p) {
        empty = turn(line.a, line.b, p) != side || turn(line.b, c, p) != side || turn(c, line.a, p) != side;
      }
      triangles += empty;
    }
    return triangles;
  }

  int value(const std::vector<Line>& moves) {
    if (moves.empty()) return 0;
    std::string key(dots_.size() * dots_.size() / 8 + 1, 0);
    for (const Line line : drawn_) {
      const std::size_t place = line.a * dots_.size() + line.b;
      key[place / 8] |= 1 << place % 8;
    }
    if (const auto found = values_.find(key); found != values_.end()) return found->second;
    int best = -1000;
    for (const Line move : moves) {
      std::vector<Line> rest = moves;
      std::erase_if(rest, [&](Line other) { return other == move || cross(move, other); });
      const int triangles = gain(move);
      drawn_.push_back(move);
      best = std::max(best, again_ && triangles > 0 ? triangles + value(rest) : triangles - value(rest));
      drawn_.pop_back();
    }
    return values_[key] = best;
  }

  bool again_;
  std::vector<std::array<long long, 2>> dots_;
  std::vector<Line> drawn_;
  std::map<std::string, int> values_;
};

/// Up to `most_points` on a sheet so small that many are in a row, or on a large one, with random lines and moves
/// until at most `most_moves` lines are legal.
inline Setup random_game(Random& random, int most_points, int most_moves) {
  Setup setup;
  setup.rules = random.below(3) == 0 ? Rules::move_again : Rules::standard;
  const auto count = 3 + random.below(most_points - 2);
  std::uint64_t sheet = random.below(2) == 0 ? 1000 : 3;
  while (sheet * sheet < count + 2) ++sheet;
  while (setup.points.size() < count) {
    const Point point{std::to_string(random.below(sheet)), std::to_string(random.below(sheet))};
    if (std::find(setup.points.begin(), setup.points.end(), point) == setup.points.end()) setup.points.push_back(point);
  }
  const auto beforehand = random.below(count);
  for (auto moves = TriangleGame(setup).legal_moves(); moves.size() > most_moves;
       moves = TriangleGame(setup).legal_moves()) {
    (setup.lines.size() < beforehand ? setup.lines : setup.moves).push_back(moves[random.below(moves.size())]);
  }
  return setup;
}

}  // namespace pencil::model
