#pragma once

#include <optional>

#include "pencil/solver.hpp"
#include "support/techniques.hpp"
#include "triangles/theorems/convex.hpp"
#include "triangles/theorems/drawing.hpp"

namespace pencil::triangles {

/// Fills in what is known of a position without search, at any size. Each bound comes with a strategy: after its move
/// and any reply, the theorems give the mover at least as much again. A halt leaves all that is known so far.
class Theorems {
 public:
  /// There must be a triangle left, and the solution must hold true bounds. All five must outlive this.
  Theorems(const Position& position, const LegalLines& legal, const Techniques& switches, Allowance& allowance,
           Solution& solution);

  /// Narrows the margin, and sets the best move and the method.
  void bound_margin();
  /// Whether one theorem gives the margin, with a strategy for both players.
  bool exact() const { return connected_ || ratings_agree_; }
  /// Does nothing unless they are exact.
  void follow_best_play();
  /// Whether they have bounds for the margin after each move.
  bool value_moves() const { return connected_ || convex_.has_value(); }
  Bounds margin_after(Line move) const;

 private:
  void bound_by_pieces();
  void bound_by_free_regions();
  void bound_by_ratings();
  void bound_large_hull();
  /// The move, if there is one, makes sure of the mover's end of these bounds. Without one, that end says nothing new.
  void accept(Method method, Bounds margin, std::optional<Line> move);
  /// The final margin if the player to move gains this much.
  int margin_with(int gain) const;

  const Position& position_;
  const Techniques& switches_;
  Allowance& allowance_;
  Solution& solution_;
  Drawing drawing_;
  Charge charge_;
  bool alternate_, connected_, ratings_agree_ = false;
  std::optional<ConvexRegions> convex_;
};

}  // namespace pencil::triangles
