#pragma once

#include "triangles/theorems/drawing.hpp"

/// What the theorems say of a position and of a move, without search. docs/explain.md has the terms.
namespace pencil::explain {

/// The count of a position. Margins are final, first player minus second.
struct Count {
  Bounds margin;  ///< All that the count proves.
  int pieces = 0;

  // Under the standard rules.
  Player last = Player::first;  ///< Who draws the last line.
  triangles::Pieces tally;
  int centre = 0;  ///< The margin if the joins to come cost both players alike.

  // Under move-again rules.
  int free_triangles = 0;  ///< Those of the free regions, which the player to move can take at once.
};

Count count(const triangles::Drawing& drawing);
/// In near-linear time, which no limit cuts short.
Count count(const Position& position);
/// Whether some line scores.
bool offers_triangle(const Position& position);

/// What a move does. Moves with equal effects are good or bad for the same reason, as far as the count can tell.
struct Effect {
  int scored = 0;
  bool joins = false;  ///< Two pieces.

  // Under the standard rules.
  bool splits = false;  ///< An enclosed region, into two that are unfinished.
  int boxes_made = 0;
  bool passes_up_box = false;  ///< The boxes were odd in number, and it finishes none.
  int cost = 0;                ///< How far it moves the centre against its player.

  // Under move-again rules, for a line that scores nothing.
  bool declines = false;  ///< Another line would have scored.
  bool offers = false;    ///< The opponent can now score.
  int gives = 0;          ///< The free triangles that it leaves to the opponent.

  auto operator<=>(const Effect&) const = default;
};

/// The move must be legal.
Effect effect_of(const Position& position, Line move);
Position after(Position position, Line move);

/// The end of the bounds that this player is sure of, as that player's lead.
constexpr int sure_lead(Bounds margin, Player player) { return player == Player::first ? margin.low : -margin.high; }

}  // namespace pencil::explain
