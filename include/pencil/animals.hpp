#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "pencil/control.hpp"

#pragma GCC visibility push(default)

/// Animal games: Maker tries to own a copy of a shape, and Breaker to stop her. See docs/animals.md.
namespace pencil::animals {

/// `cube` has three dimensions, and `cube2` to `cube8` have the others.
enum class Lattice { square, hex, triangle, cube, cube2, cube4, cube5, cube6, cube7, cube8 };

/// The lattice of cubes in 2 to 8 dimensions. Throws InputError.
Lattice cubes(int dimensions);

/// A coordinate that the lattice lacks is 0.
struct Cell {
  static constexpr int axes = 8;

  int x = 0, y = 0, z = 0;
  std::array<int, axes - 3> higher{};

  constexpr int& operator[](int axis) { return axis == 0 ? x : axis == 1 ? y : axis == 2 ? z : higher[axis - 3]; }
  constexpr int operator[](int axis) const { return axis == 0 ? x : axis == 1 ? y : axis == 2 ? z : higher[axis - 3]; }
  friend auto operator<=>(const Cell&, const Cell&) = default;
};

using Cells = std::vector<Cell>;
using Animal = Cells;

/// The marks that each side makes in a turn.
struct Bias {
  int maker = 1, breaker = 1;
};

struct Game {
  std::vector<Animal> animals;  ///< A team: any member will do.
  Lattice lattice = Lattice::square;
  Bias bias;
  std::optional<Cell> board;  ///< Its side along each axis; the depth is 1 if flat. None: infinite.
  int handicap = 0;           ///< Maker's extra marks in her first turn.
  Cells moves;                ///< The cells marked so far, in order.
};

/// An animal or a team by name, rows or cells, such as "L3", "XX./..X" or "0,0/1,0+I3". Throws InputError.
std::vector<Animal> parse_animals(std::string_view text, Lattice lattice = Lattice::square);

enum class Side { maker, breaker };

/// Where a game stands after its moves.
struct State {
  Side to_move = Side::maker;
  int marks_left = 0;  ///< In the turn under way.
  Cells maker, breaker;
  std::optional<Side> winner;  ///< Maker once she owns a copy; Breaker once a board is full without one.
  Cells completed;             ///< The copy that she owns.
};

/// Throws InputError if the game breaks a rule or a limit.
State state_of(const Game& game);
/// Why `cell` cannot be marked next, or nothing if it can.
std::optional<std::string> why_illegal(const Game& game, Cell cell);

/// One of the lattice's symmetries about the origin, then a shift.
struct Motion {
  int symmetry = 0;
  Cell shift;
};

Cell apply(Lattice lattice, const Motion& motion, Cell cell);

using Pair = std::pair<Cell, Cell>;

/// Breaker answers each of Maker's marks with its partners, and every placement holds a pair.
struct Paving {
  Cells periods;  ///< (p,0,0), (q,r,0) and so on for each axis. None if the pairs cover a finite board as they are.
  std::vector<Pair> pairs;  ///< One of each class under the periods.
  Cells reply;              ///< What Breaker marks first, if it is his turn.
};

/// Up to 64 cells in which Breaker answers Maker's marks by a table, with the marks that a paving leaves him.
struct Window {
  using Set = std::uint64_t;  ///< Bit i stands for cells[i].
  static constexpr std::size_t most_cells = 64;

  /// Maker is to move, and never owns all of one of the `edges`: by `pairs`, or by an answer to each mark in them.
  struct Hold {
    struct Answer {
      Set mark = 0, reply = 0;
      std::vector<int> next;  ///< Earlier holds with no cell in common, which cover the edges that are left.
    };
    std::vector<Set> edges, pairs;
    std::vector<Answer> answers;
  };

  Cells cells;
  std::vector<Hold> holds;
  std::vector<int> start;  ///< As an answer's `next`.
};

/// A periodic paving that Breaker changes around marks that he cannot answer one by one, such as a handicap's.
struct PatchedPaving {
  /// The pairs through `marks` are gone, and those `dropped`. A placement with one holds a cell of `reply` or one of
  /// `pairs`.
  struct Patch {
    Cells marks, reply;
    std::vector<Pair> dropped, pairs;
    std::optional<Window> window;  ///< In the place of both lists: the pairs within it are gone.
    bool apart = false;            ///< In the place of all else: the patches of the single marks do not meet.
  };
  Paving paving;
  /// One for all of Maker's marks; or before the end of a first turn with a handicap, enough for every such turn.
  std::vector<Patch> patches;
};

/// A window that the paving's periods repeat. A placement that holds no pair holds an edge of some copy of it.
struct Tiling {
  Paving paving;
  Window tile;
};

/// Breaker shares his marks among those of Maker's turn, and answers each with the first free cells of its list.
struct Priorities {
  struct List {
    Cell cell;  ///< In the periods' box at the origin. The list is repeated with it.
    Cells answers;
  };
  Cells periods;  ///< As a paving has them.
  std::vector<List> lists;
};

struct PlacedCard {
  int card = 0;  ///< Its index, which is below its parent's.
  Motion motion;
};

/// If Maker is to move, owns `owned`, and Breaker has no mark in `zone`, she wins within `turns` by marking `move`.
/// Whatever Breaker replies misses the zone of some child. With no children, the move completes the animal.
struct Card {
  Cells owned, move, zone;
  int turns = 0;
  std::vector<PlacedCard> children;
};

/// A position of a finite board that Breaker holds with Maker to move: by `pairs`, or by answers to her moves.
struct Defence {
  struct Answer {
    Cells move, reply;
    int next = 0;  ///< An earlier defence.
  };
  Cells gained, free;  ///< Maker's marks since the game's own moves, and the cells still in play.
  std::vector<Pair> pairs;
  std::vector<Answer> answers;
};

enum class Verdict { open, winner, loser };
enum class Reason { none, strategy, paving, containment, search, priorities, patches, tiles };

struct Solution {
  Verdict verdict = Verdict::open;
  Reason reason = Reason::none;
  int turns = 0;        ///< For a winner: Maker's turns still to come in the strategy, with the one under way.
  int least_turns = 0;  ///< No strategy is quicker than this.
  Cells best_move;      ///< The rest of this turn. Only a guess for a side that is not known to win.

  std::vector<Card> cards;  ///< A winner's strategy. The last card is the game's position.
  std::optional<Paving> paving;
  std::optional<Priorities> priorities;
  Animal smaller_loser;           ///< For containment: some of the animal's own cells.
  std::vector<Defence> defences;  ///< For a search with Goal::proof. The last is the game's position.

  std::vector<std::string> tried;  ///< For an open game: how far each search got.
  std::uint64_t nodes = 0;
  double seconds = 0;
  Halt halt = Halt::none;
  std::optional<PatchedPaving> patched;  ///< For Reason::patches.
  std::optional<Tiling> tiling;          ///< For Reason::tiles.
  std::vector<Card> library;             ///< With Goal::keep_cards: those worth giving to a later search.
};

struct Goal {
  bool fastest = false;  ///< Find the least number of turns.
  bool proof = false;    ///< Keep the defences too, which can be many.
  bool shrink = true;    ///< Spend a little more on a strategy with few turns and few cards.
  bool keep_cards = false;
  /// Cards for the same animals, lattice and bias, which the search may build on. It checks them first.
  std::vector<Card> library;
};

/// Throws InputError as state_of does.
Solution solve(const Game& game, const Goal& goal = {}, const Resources& resources = {}, const Control& control = {});

/// What can be raised until an animal wins. A board has the same side along every axis.
enum class Measure { board, handicap, dimension };

/// The least side, handicap or dimension with which Maker wins.
struct Least {
  std::optional<int> low;   ///< She loses with any less. None: she loses with any at all.
  std::optional<int> high;  ///< She wins with this. None: no win was found.
  /// The games that show it, if there are such: the loser just below `low`, and the winner at `high`.
  std::optional<std::pair<Game, Solution>> loser, winner;
  Halt halt = Halt::none;

  bool exact() const { return low == high; }
};

/// The game must have no moves. Throws InputError as state_of does, and for dimensions of anything but cubes.
Least least(const Game& game, Measure measure, const Goal& goal = {}, const Resources& resources = {},
            const Control& control = {});

/// The rest of the turn by the cards, paving, patches, tiles or priorities of `solution`, once `later` has been played
/// after the game's moves. Empty if it is the other side's turn, if play has left the proof, or if there is none of
/// these.
Cells follow_proof(const Game& game, const Solution& solution, const Cells& later);

/// All the animals of up to `cells` cells, each played under `rules`, whose own animals and moves are not used.
struct Family {
  bool wild = false;  ///< Connected through corners too.
  int cells = 1;
  int team = 1;  ///< 2 or 3: also the teams of so many losers that hold no smaller winning team.
  Game rules;
};

struct Classified {
  std::vector<Animal> animals;
  Solution solution;
};

struct Classification {
  std::vector<Classified> animals;  ///< By size. An interrupt leaves out the sizes not begun.
  std::vector<Classified> teams;    ///< Pairs, then triples.
  bool complete = false;            ///< The largest size loses throughout, so no larger animal wins.
  Halt halt = Halt::none;
};

/// The time limit holds for each game.
Classification classify(const Family& family, const Goal& goal = {}, const Resources& resources = {},
                        const Control& control = {});

/// Writes what verify() checks. The game must have been decided with Goal::proof. Only defences can be so many
/// that `control` is heeded: unless the result is Halt::none, they were cut short and the output is no proof.
Halt write_proof(std::ostream& out, const Game& game, const Solution& solution, const Control& control = {});
void write_proof(std::ostream& out, const Family& family, const Classification& classification);
Halt write_proof(std::ostream& out, Measure measure, const Least& least, const Control& control = {});

}  // namespace pencil::animals

#pragma GCC visibility pop
