#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "pencil/control.hpp"
#include "pencil/position.hpp"
#include "pencil/solver.hpp"

#pragma GCC visibility push(default)

/// Many triangle games at once. See docs/sweeps.md.
namespace pencil {

/// Part `index` of `count`, from 1.
struct Shard {
  std::size_t index = 1, count = 1;
};

struct CensusRow {
  std::size_t index = 0;
  int inner = 0;  ///< Points strictly inside the hull.
  Bounds margin;
  std::optional<Line> best_move;
  Halt halt = Halt::none;  ///< The limit that stopped the search, or the proof.
  bool verified = false;   ///< A proof in the style that was asked for has been checked, now or for the store.
  std::string rejection;   ///< Why the checker rejected its proof.
  double seconds = 0;
  /// The manual's lemmas that a verified proof may rest on. None: it rests on the rules alone.
  std::vector<std::string> lemmas;
  bool unrealised = false;  ///< It is an order type without coordinates, and so has no proof.
};

struct CensusPlan {
  std::size_t count = 0;
  std::function<Position(std::size_t)> game;  ///< From 0. Called from several threads at once.
  bool related = false;  ///< Each game is part of the next, as in a range, so all threads take them in turn.
  bool verify = false;   ///< Write and check a proof of each.
  std::string store;     ///< An SQLite file that keeps every result, if not empty.
  Shard shard;
  /// Is given each game with its result, in order and one at a time.
  std::function<void(const Position&, const CensusRow&)> each;
  ProofStyle style = ProofStyle::plain;
  bool list = false;         ///< Keep every game's row.
  bool winner_only = false;  ///< A game counts as solved once its winner is known, and a proof claims only that.
  /// If given, only the games that it is true of are listed, and given to `each`. All are counted.
  std::function<bool(const CensusRow&)> only;
  /// With `verify`, is given each game's index and checked proof, from several threads at once. No stored result is
  /// used then.
  std::function<void(std::size_t, std::istream&)> keep_proof;
};

/// The solved games with these inner points and this margin.
struct CensusClass {
  int inner = 0, margin = 0;
  std::size_t count = 0;
  std::size_t example = 0;       ///< The index of the first.
  std::optional<Winner> winner;  ///< With CensusPlan::winner_only, in place of the margin, which is left at 0.
};

/// Those of a class that have so many points. Its example is the simplest: the one that is easiest to judge by eye.
struct SizeClass : CensusClass {
  int points = 0;
  double legibility =
      0;  ///< Of the example: 1 or more if it is as clear as dots(). 0 if it has too many points to say.
};

struct Census {
  std::size_t games = 0;  ///< In the shard. Some are not begun after an interrupt, or once the lists fill the memory.
  std::size_t solved = 0, verified = 0;
  std::size_t reused = 0;             ///< Results that the store already had.
  std::vector<CensusClass> classes;   ///< By inner points, then margin or winner.
  std::vector<CensusRow> unfinished;  ///< Stopped by a limit, or rejected.
  /// Of the solved games in general position with nothing drawn and the standard rules: how many there are, and those
  /// that are lost by whoever draws the last line.
  std::size_t last_line_games = 0;
  std::vector<CensusRow> last_line_losses;
  Halt halt = Halt::none;
  double seconds = 0;
  std::size_t verified_from_store = 0;  ///< Those of `verified` that an earlier run checked.
  std::vector<CensusRow> rows;          ///< With CensusPlan::list.
  std::size_t verified_plain = 0;       ///< Those of `verified` whose proofs rest on the rules alone.
  std::vector<std::string> lemmas;      ///< All that the other proofs may rest on.
  std::vector<SizeClass> by_size;       ///< By points, then as `classes`.
  /// Order types without coordinates, and the classes of those that are solved. They count as last-line games, and may
  /// be listed or unfinished, but are in none of the other numbers.
  std::size_t unrealised = 0;
  std::vector<SizeClass> unrealised_by_size;
};

/// The time limit holds for each game. Throws InputError if the store cannot be used, or holds other rules.
Census census(const CensusPlan& plan, const Control& control = {}, Resources resources = {});

/// Seeds for which random_points(points, seed, inner) have distinct order types, mirror images counting as one.
/// Fewer than `samples` if it is stopped or no more turn up.
std::vector<std::uint64_t> sample_order_types(int points, std::size_t samples, std::uint64_t seed = 0,
                                              std::optional<int> inner = {}, const Control& control = {});

}  // namespace pencil

#pragma GCC visibility pop
