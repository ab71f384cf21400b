#pragma once

#include <numeric>

#include "triangles/model.hpp"

namespace pencil::model {

/// What an explanation speaks of, found from the model's rules alone.
class ExplainedBoard {
 public:
  explicit ExplainedBoard(const Setup& setup) : game(setup), piece_(setup.points.size()) {
    std::iota(piece_.begin(), piece_.end(), 0);
    for (const Line line : setup.lines) connect(line);
    for (const Line line : setup.moves) connect(line);
  }

  ExplainedBoard after(Line line) const {
    ExplainedBoard next = *this;
    next.game.play(line);
    next.connect(line);
    return next;
  }

  int triangles() const { return game.score[0] + game.score[1]; }
  int gain(Line line) const { return after(line).triangles() - triangles(); }
  bool joins(Line line) const { return piece_[line.a] != piece_[line.b]; }

  int pieces() const {
    int count = 0;
    for (int point = 0; point < std::ssize(piece_); ++point) count += piece_[point] == point ? 1 : 0;
    return count;
  }

  bool offers() const {
    return std::ranges::any_of(game.legal_moves(), [&](Line line) { return gain(line) > 0; });
  }

  int boxes() const {
    for (const Line line : game.legal_moves()) {
      if (gain(line) == 2) return 1 + after(line).boxes();
    }
    return 0;
  }

  int lines_left() const {
    const std::vector<Line> moves = game.legal_moves();
    return moves.empty() ? 0 : 1 + after(moves.front()).lines_left();
  }

  TriangleGame game;
  std::vector<Line> drawn;

 private:
  void connect(Line line) {
    std::ranges::replace(piece_, int{piece_[line.a]}, int{piece_[line.b]});
    drawn.push_back(line);
  }

  std::vector<int> piece_;
};

}  // namespace pencil::model
