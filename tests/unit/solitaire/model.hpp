#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <set>
#include <vector>

#include "geometry/point_set.hpp"
#include "pencil/position.hpp"
#include "support/random.hpp"

namespace pencil::solitaire_model {

/// Points on a small grid, so that many are in a row, with random lines drawn until at most `lines_left` remain.
inline Position random_position(std::uint64_t seed, int count, int lines_left) {
  Random random(seed);
  const std::uint64_t side = random.below(2) == 0 ? 4 : 100;
  std::set<std::pair<std::uint64_t, std::uint64_t>> taken;
  Setup setup;
  while (setup.points.size() < count) {
    const std::uint64_t x = random.below(side), y = random.below(side);
    if (taken.emplace(x, y).second) setup.points.push_back({std::to_string(x), std::to_string(y)});
  }
  Position position(setup);
  while (position.lines_left() > lines_left) {
    const std::vector<Line> legal = position.legal_moves();
    position.play(legal[random.below(legal.size())]);
  }
  return position;
}

/// Tries every set of legal lines that do not cross. There may be at most 64 legal lines.
class BruteForce {
 public:
  explicit BruteForce(const Position& position)
      : legal_(position.legal_moves()), crossed_(legal_.size()), most_(position.lines_left() + 1) {
    const geometry::PointSet& points = position.geometry();
    for (std::size_t i = 0; i < legal_.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) crossed_[i] |= std::uint64_t{points.cross(legal_[i], legal_[j])} << j;
    }
    for (int a = 0; a < points.size(); ++a) {
      for (int b = a + 1; b < points.size(); ++b) {
        for (int c = a + 1; c < points.size(); ++c) note_triangle(position, {a, b, c});
      }
    }
    extend(0, 0);
  }

  /// The most new triangles with at most so many lines.
  int most(int lines) const { return *std::max_element(most_.begin(), most_.begin() + lines + 1); }
  /// How many empty triangles can still be completed, one at a time.
  std::size_t possible_triangles() const { return triangles_.size(); }

  /// Every set of at most so many lines that completes the target, and does not once any of them is left out.
  std::vector<std::vector<Line>> solutions(int lines, int target) const {
    std::vector<std::vector<Line>> found;
    std::vector<std::uint64_t> sets{0};
    for (std::size_t next = 0; next < sets.size(); ++next) {
      const std::uint64_t set = sets[next];
      std::vector<Line> chosen;
      bool spare = false;
      for (std::size_t line = 0; line < legal_.size(); ++line) {
        const std::uint64_t bit = std::uint64_t{1} << line;
        if (bit > set && (crossed_[line] & set) == 0 && std::popcount(set) < lines) sets.push_back(set | bit);
        if ((set & bit) == 0) continue;
        chosen.push_back(legal_[line]);
        spare = spare || completed(set - bit) >= target;
      }
      if (!spare && completed(set) >= target) found.push_back(chosen);
    }
    return found;
  }

 private:
  int completed(std::uint64_t chosen) const {
    int triangles = 0;
    for (const std::uint64_t missing : triangles_) triangles += (missing & ~chosen) == 0;
    return triangles;
  }

  void note_triangle(const Position& position, const Triangle& corners) {
    const geometry::PointSet& points = position.geometry();
    if (points.orientation(corners[0], corners[1], corners[2]) <= 0) return;
    for (int point = 0; point < points.size(); ++point) {
      if (points.encloses(corners, point)) return;
    }
    const std::vector<Line> drawn = position.drawn();
    std::uint64_t missing = 0;
    for (const int side : {0, 1, 2}) {
      const Line line(corners[side], corners[(side + 1) % 3]);
      if (std::find(drawn.begin(), drawn.end(), line) != drawn.end()) continue;
      const auto found = std::find(legal_.begin(), legal_.end(), line);
      if (found == legal_.end()) return;
      missing |= std::uint64_t{1} << (found - legal_.begin());
    }
    if (missing != 0) triangles_.push_back(missing);
  }

  void extend(std::size_t first, std::uint64_t chosen) {
    most_[std::popcount(chosen)] = std::max(most_[std::popcount(chosen)], completed(chosen));
    for (std::size_t next = first; next < legal_.size(); ++next) {
      if ((crossed_[next] & chosen) == 0) extend(next + 1, chosen | std::uint64_t{1} << next);
    }
  }

  std::vector<Line> legal_;
  std::vector<std::uint64_t> crossed_, triangles_;
  std::vector<int> most_;
};

/// The triangles that the lines complete by the game's own rules, which throw if one is illegal.
inline int replayed(const Position& position, const std::vector<Line>& added) {
  Setup setup = position.setup();
  setup.moves.insert(setup.moves.end(), added.begin(), added.end());
  return position.triangles_left() - Position(setup).triangles_left();
}

}  // namespace pencil::solitaire_model
