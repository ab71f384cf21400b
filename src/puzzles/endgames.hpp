#pragma once

#include <array>
#include <unordered_map>

#include "pencil/solver.hpp"
#include "puzzles/line_game.hpp"

namespace pencil::puzzles {

/// A position in which one line is better than all others.
struct Endgame {
  LineGame::Set drawn = 0;
  int answer = 0;
  int choices = 0;       ///< The legal lines.
  bool greedy = false;   ///< No line scores more than the answer.
  Bounds winning_leads;  ///< The mover's leads so far with which the answer wins and no other line does.
};

/// Solves every position that can follow from a small one, by plain minimax. Puzzles are so rare that this finds them
/// far sooner than the solver does, one position at a time.
class Endgames {
 public:
  static constexpr int most_lines = 22, deepest = 10;

  /// The game must outlive this, and have at most `most_lines` lines.
  Endgames(const LineGame& game, Rules rules);

  /// Those in which some line scores, in an order that the game alone decides.
  const std::vector<Endgame>& with_one_best_line() const { return found_; }
  /// A player tries every run of d lines, and counts the triangles that each side takes in it. This is the least d from
  /// which on the answer always looks better than every other line. At most `deepest` lines may be left.
  int look_ahead(const Endgame& endgame);

 private:
  using Set = LineGame::Set;
  /// The mover's net gain, by the number of lines looked at.
  using Outlook = std::array<std::int8_t, deepest + 1>;

  /// How the value of the next position counts for the player who has gained so much.
  int sign_after(int gain) const { return again_ && gain > 0 ? 1 : -1; }
  int solve(Set drawn, Set legal);
  Outlook outlook(Set drawn);
  Outlook outlook_after(int line, Set drawn);

  const LineGame& game_;
  bool again_;
  std::vector<std::int8_t> values_;  ///< The mover's net gain, by the set drawn.
  std::vector<Endgame> found_;
  std::unordered_map<Set, Outlook> outlooks_;
};

}  // namespace pencil::puzzles
