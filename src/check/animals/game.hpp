#pragma once

#include <functional>
#include <optional>

#include "check/animals/grid.hpp"

namespace pencil::check::animals {

/// The position that a claim is about.
struct Game {
  /// Reads "lattice", "dimensions", "bias", "board" and "handicap". It has no animals and no marks yet.
  explicit Game(const Value& rules);

  void set_team(std::vector<Points> members);
  void play(const Value& moves);

  bool on_board(const Point& point) const;
  /// Whether it lies on the board and has no mark of Breaker's.
  bool is_open(const Points& points) const;
  using Visit = std::function<void(const Points&)>;
  /// Every placement whose least point lies in the box of this size at the origin.
  void each_placement(const Point& size, const Visit& visit) const;
  void each_placement_through(const Point& point, const Visit& visit) const;
  /// "the (1,2) game on the infinite square board with no handicap".
  std::string description() const;

  Grid grid;
  int a, b, handicap;
  std::optional<Point> board;
  std::vector<Points> team;
  std::set<Points> shapes;  ///< The images of all its members.
  Points maker, breaker;
  int maker_marks, breaker_marks;  ///< What is left of the turn under way: Maker's marks, then Breaker's.
};

/// The next line, which must be there.
Value next_record(ProofStream& proof);

/// Each reads one kind of proof from its `first` line to its last. The cards give Maker's turns.
int check_cards(const Game& game, Value first, ProofStream& proof);
void check_paving(const Game& game, const Value& record, ProofStream& proof);
void check_patches(const Game& game, const Value& first, ProofStream& proof);
void check_tiling(const Game& game, const Value& record, ProofStream& proof);
void check_priorities(const Game& game, const Value& record, ProofStream& proof);
void check_defences(const Game& game, Value first, ProofStream& proof);

/// Checks the "verdict" and "turns" of `claim`, and says how they were shown. `losers` holds canonical animals that
/// are already known to lose this game.
std::string check_verdict(Game game, const Value& claim, ProofStream& proof, const std::set<Points>& losers = {});
Game read_game(const Value& position);
std::string check_game(const Value& claim, ProofStream& proof);
std::string check_least(const Value& claim, ProofStream& proof);
std::string check_family(const Value& claim, ProofStream& proof);

}  // namespace pencil::check::animals
