#pragma once

#include <cstdint>
#include <vector>

#include "puzzles/setter.hpp"

namespace pencil::puzzles {

/// What is left of a small triangle game: its legal lines by number, and sets of them as bits.
class LineGame {
 public:
  using Set = std::uint64_t;
  static constexpr int most_lines = 63;
  static constexpr Set only(int line) { return Set{1} << line; }

  explicit LineGame(const Position& position);

  const std::vector<Line>& lines() const { return lines_; }
  int size() const { return static_cast<int>(lines_.size()); }
  int number(Line line) const;
  /// The line itself, and those that cross it.
  Set ruled_out_by(int line) const { return crossing_[line] | only(line); }
  bool legal(int line, Set drawn) const { return (ruled_out_by(line) & drawn) == 0; }
  /// The triangles that a legal line completes.
  int gain(int line, Set drawn = 0) const {
    int triangles = 0;
    for (const Set sides : triangles_[line]) triangles += (sides & ~drawn) == only(line);
    return triangles;
  }
  /// The most that any legal line completes.
  int top_gain(Set drawn = 0) const;
  std::uint64_t fingerprint() const;

 private:
  std::vector<Line> lines_;
  std::vector<Set> crossing_;
  std::vector<std::vector<Set>> triangles_;  ///< For each line, the missing sides of each empty triangle that has it.
};

/// The order's game, or else dots or squared paper of about so many points, with nothing drawn.
Position board_for(const Order& order, int points, Random& random);
/// Throws InputError if the order's game has too many points for a puzzle.
void check_board(const Order& order);

}  // namespace pencil::puzzles
