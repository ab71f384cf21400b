#pragma once

#include <string>
#include <vector>

#include "explain/triangles/count.hpp"
#include "triangles/faces/key.hpp"

namespace pencil::explain {

/// A few steps that a person can follow at the board. They always make sure of what the count promises, and often of
/// more, so a strategy need only tell where to depart from them.
class Routine {
 public:
  /// With more lines left, only the count is asked whether the routine is enough.
  static constexpr int most_lines_searched = 20;

  /// For a player who is to end at least `goal` ahead. All positions must come from one game.
  Routine(Player player, int goal, triangles::Allowance& allowance)
      : player_(player), goal_(goal), allowance_(allowance), notes_(allowance.memory()) {}

  /// The steps in words, of which the player takes the first that is possible. A connected drawing needs fewer.
  static std::vector<std::string> steps(const triangles::Drawing& drawing, Player player);

  /// The lines that the steps allow the player to move. Any one of them will do.
  std::vector<Line> lines(Position& position);
  /// Whether the count proves the goal.
  bool counted(const Position& position);
  /// Whether the routine is proved to reach the goal, whichever of its lines the player picks.
  bool enough(Position& position);

  /// The share of its search that has been spent, from 0 to 1. It counts positions, so it is the same on every run.
  double spent() const { return static_cast<double>(noted_) / most_noted; }

 private:
  static constexpr int most_noted = 120'000;

  enum class Known : std::int8_t { unknown, no, yes };
  struct Note {
    std::int16_t pieces = 0, boxes = 0, free_triangles = 0;
    Known offers = Known::unknown, enough = Known::unknown;
    bool counted = false;
  };

  Note note(const Position& position);
  bool offers(const Position& position);
  int rank(const Note& before, Player mover, const Position& next);

  Player player_;
  int goal_;
  triangles::Allowance& allowance_;
  triangles::KeyMap<Note> notes_;
  int noted_ = 0;
};

/// Equal for two positions of one game that have the same lines, lead and player to move.
triangles::Key key_of(const Position& position);

}  // namespace pencil::explain
