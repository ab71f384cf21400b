#pragma once

#include <gmpxx.h>
#include <rapidcheck.h>

#include <algorithm>
#include <map>
#include <set>

#include "pencil/odds.hpp"

/// Players and odds by brute force, from the rules in Position and nothing else.
namespace pencil::play_model {

#ifdef __SANITIZE_ADDRESS__
constexpr bool sanitized = true;
#else
constexpr bool sanitized = false;
#endif

inline int margin_of(const Position& position) { return position.score()[0] - position.score()[1]; }

inline int gain_of(Position position, Line line) {
  position.play(line);
  return static_cast<int>(position.turns().back().triangles.size());
}

inline int most_on_offer(const Position& position) {
  int most = 0;
  for (const Line line : position.legal_moves()) most = std::max(most, gain_of(position, line));
  return most;
}

/// Points of a small grid, so often in rows, with lines drawn and moves played until few lines are left.
inline Position small_game(int most_points, int most_lines_left) {
  const auto pick = [](std::size_t count) { return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, count)); };
  std::set<std::size_t> cells;
  for (const std::size_t count = 2 + pick(most_points - 1); cells.size() < count;) cells.insert(pick(25));
  Setup setup{.rules = static_cast<Rules>(pick(2))};
  for (const std::size_t cell : cells) setup.points.push_back({std::to_string(cell % 5), std::to_string(cell / 5)});
  Position position(setup);
  while (position.lines_left() > most_lines_left) {
    const std::vector<Line> legal = position.legal_moves();
    position.play(legal[pick(legal.size())]);
  }
  const std::vector<Line> lines = position.drawn();
  const auto split = lines.begin() + static_cast<int>(pick(lines.size() + 1));
  setup.lines.assign(lines.begin(), split);
  setup.moves.assign(split, lines.end());
  return Position(setup);
}

class Model {
 public:
  using Chances = std::map<int, mpq_class>;

  /// The final margin under best play.
  int value(const Position& position) {
    if (position.finished()) return margin_of(position);
    if (const auto known = values_.find(key_of(position)); known != values_.end()) return known->second;
    std::set<int> values;
    for (const Line line : position.legal_moves()) values.insert(value(after(position, line)));
    return values_[key_of(position)] = position.to_move() == Player::first ? *values.rbegin() : *values.begin();
  }

  std::vector<Line> choices(const Position& position, Strategy strategy) {
    const std::vector<Line> legal = position.legal_moves();
    const int most = strategy == Strategy::greedy ? most_on_offer(position) : 0;
    std::vector<Line> liked = legal;
    std::erase_if(liked, [&](Line line) {
      if (strategy == Strategy::random) return false;
      if (strategy == Strategy::best) return value(after(position, line)) != value(position);
      return most > 0 ? gain_of(position, line) < most : most_on_offer(after(position, line)) > 0;
    });
    return liked.empty() ? legal : liked;
  }

  /// Use one Model for one pair of strategies.
  Chances chances(const Position& position, Strategies strategies) {
    if (position.finished()) return {{margin_of(position), 1}};
    if (const auto known = chances_.find(key_of(position)); known != chances_.end()) return known->second;
    const std::vector<Line> lines = choices(position, strategies[static_cast<int>(position.to_move())]);
    Chances sum;
    for (const Line line : lines) {
      for (const auto& [margin, chance] : chances(after(position, line), strategies))
        sum[margin] += chance / lines.size();
    }
    return chances_[key_of(position)] = sum;
  }

  static Position after(Position position, Line line) {
    position.play(line);
    return position;
  }

 private:
  using Key = std::tuple<std::vector<Line>, int, Player>;

  static Key key_of(const Position& position) {
    std::vector<Line> lines = position.setup().moves;
    std::sort(lines.begin(), lines.end());
    return {lines, margin_of(position), position.to_move()};
  }

  std::map<Key, int> values_;
  std::map<Key, Chances> chances_;
};

}  // namespace pencil::play_model
