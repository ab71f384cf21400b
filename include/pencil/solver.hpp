#pragma once

#include <array>
#include <cstdint>
#include <iosfwd>
#include <memory>
#include <optional>
#include <vector>

#include "pencil/control.hpp"
#include "pencil/position.hpp"

namespace pencil::triangles {
class Engine;
}

#pragma GCC visibility push(default)

namespace pencil {

enum class Winner { first, second, tie };

/// What is known of a margin: the first player's final score minus the second's, under best play.
struct Bounds {
  int low = 0, high = 0;
  bool exact() const { return low == high; }
  /// Nothing while the bounds leave it open.
  std::optional<Winner> winner() const {
    if (low > 0) return Winner::first;
    if (high < 0) return Winner::second;
    return exact() ? std::optional(Winner::tie) : std::nullopt;
  }
  bool operator==(const Bounds&) const = default;
};

struct MoveValue {
  Line move;
  Bounds margin;
};

/// What to find beside the margin and a best move.
struct Detail {
  bool best_play = true;
  bool all_moves = false;
  bool winner_only = false;  ///< Stop as soon as the bounds tell the winner, here and after each move. No best play.
};

/// What gave a solution its bounds.
enum class Method {
  search,
  pieces,        ///< The bound by pieces, which is exact for a connected drawing.
  free_regions,  ///< A connected drawing under move-again rules.
  convex,        ///< The ratings of convex position.
  large_hull,    ///< The bound by corners, which gives the winner when few points lie inside the hull.
};

struct Solution {
  Bounds margin;
  /// It makes sure of the mover's own end of `margin`, so it keeps a win that is proved. None in a finished game.
  std::optional<Line> best_move;
  std::vector<Line> best_play;   ///< To the end of the game, or empty if the search was halted first.
  std::array<int, 2> score{};    ///< The final score, if the margin is exact.
  std::vector<MoveValue> moves;  ///< With Detail::all_moves, as in Position::legal_moves(). Empty if halted sooner.
  Method method = Method::search;
  Halt halt = Halt::none;
  std::uint64_t nodes = 0;
  double seconds = 0;
};

/// Solves triangle games. It keeps what it learns, so related positions are solved much sooner.
/// One call at a time; each call runs on the threads of its Resources.
class Solver {
 public:
  explicit Solver(Resources resources = {});
  Solver(Solver&&) noexcept;
  Solver& operator=(Solver&&) noexcept;
  ~Solver();

  Solution solve(const Position& position, const Control& control = {}, Detail detail = {});

  /// For the library's own use.
  triangles::Engine& engine() { return *engine_; }

 private:
  std::unique_ptr<triangles::Engine> engine_;
};

enum class ProofStyle {
  plain,      ///< It rests on the rules alone.
  summaries,  ///< Far shorter, but it also rests on two lemmas of docs/search.md. Plain under move-again rules.
  automatic,  ///< Plain if that takes under about 10 MiB, else with lemmas.
};

enum class ProofClaim { margin, winner };

/// Writes both players' strategies, for verify() to check. If halted, what was written is no proof.
Halt write_proof(std::ostream& out, const Position& position, Solver& solver, const Control& control = {},
                 ProofStyle style = ProofStyle::plain, ProofClaim claim = ProofClaim::margin);

}  // namespace pencil

#pragma GCC visibility pop
