#include "animals/rules.hpp"

#include <fmt/core.h>
#include <tsl/robin_map.h>

#include <cassert>
#include <cmath>
#include <map>

#include "animals/placements.hpp"
#include "pencil/error.hpp"
#include "support/random.hpp"

namespace pencil::animals {
namespace {

bool within_coordinates(Lattice lattice, Cell cell) { return Box{}.grown(lattice, limits::coordinate).holds(cell); }

void check_animal(Lattice lattice, const Animal& animal) {
  if (animal.empty()) throw InputError("an animal needs at least one cell");
  if (animal.size() > limits::cells) {
    throw InputError(fmt::format("the animal has {} cells, past the limit of {}", animal.size(), limits::cells));
  }
  for (const Cell cell : animal) {
    const std::string name = cell_text(lattice, cell);
    if (!within_coordinates(lattice, cell)) throw InputError(fmt::format("the animal's cell {} is out of range", name));
    if (std::count(animal.begin(), animal.end(), cell) > 1) {
      throw InputError(fmt::format("the animal has the cell {} twice", name));
    }
  }
  if (const int extent = Box::around(animal).longest_side(); extent > limits::extent) {
    throw InputError(fmt::format("the animal is {} cells across, past the limit of {}", extent, limits::extent));
  }
}

/// Finds the copy of an animal that Maker completed first.
class CopyFinder {
 public:
  struct Copy {
    std::size_t move = 0;  ///< The index of the move that completed it.
    Cells cells;
  };

  /// Every copy has a first cell, so this tries one placement for each mark and orientation.
  explicit CopyFinder(const Game& game) : lattice_(game.lattice), orientations_(orientations(lattice_, game.animals)) {
    Cells marks;
    for (std::size_t move = 0; move < game.moves.size(); ++move) {
      const Cell cell = game.moves[move];
      if (turn_after(game, move).first == Side::breaker || !within_coordinates(lattice_, cell)) continue;
      moves_.try_emplace(cell, move);
      marks.push_back(cell);
    }
    if (std::ssize(marks) < smallest_animal(game)) return;
    const Box marked = Box::around(marks);
    for (const Orientation& orientation : orientations_) {
      const Box shape = Box::around(orientation.cells), shifts{marked.low - shape.low, marked.high - shape.high};
      for (const Cell mark : marks) {
        if (const Cell shift = mark - orientation.cells[0]; shifts.holds(shift)) look_at(orientation, shift);
      }
    }
  }

  /// A later mark of Maker's.
  void add(Cell mark, std::size_t move) {
    moves_.try_emplace(mark, move);
    for (const Orientation& orientation : orientations_) {
      for (const Cell pivot : orientation.cells) look_at(orientation, mark - pivot);
    }
  }

  const std::optional<Copy>& first() const { return first_; }

 private:
  struct Hash {
    std::size_t operator()(const Cell& cell) const {
      std::uint64_t digits = 0;
      for (int axis = 0; axis < Cell::axes; ++axis) digits = digits * 2'097'169 + cell[axis];
      return mix(digits);
    }
  };

  void look_at(const Orientation& orientation, Cell shift) {
    if (!is_translation(lattice_, shift)) return;
    std::size_t last = 0;
    for (const Cell cell : orientation.cells) {
      const auto marked = moves_.find(cell + shift);
      if (marked == moves_.end()) return;
      last = std::max(last, marked->second);
    }
    if (!first_ || last < first_->move) first_ = Copy{last, as_set(apply(lattice_, {0, shift}, orientation.cells))};
  }

  Lattice lattice_;
  std::vector<Orientation> orientations_;
  tsl::robin_map<Cell, std::size_t, Hash> moves_;  ///< When Maker marked each of her cells.
  std::optional<Copy> first_;
};

/// Throws InputError unless all but the moves themselves is in order.
void check_game(const Game& game) {
  check_rules(game);
  if (game.animals.empty() || game.animals.size() > limits::team) {
    throw InputError(fmt::format("a game takes from 1 animal to the limit of {}", limits::team));
  }
  if (game.moves.size() > limits::moves) {
    throw InputError(fmt::format("there are {} moves, past the limit of {}", game.moves.size(), limits::moves));
  }
  double cells = 0;
  for (const Animal& animal : game.animals) {
    check_animal(game.lattice, animal);
    cells += count_symmetries_of(game.lattice, animal) * static_cast<double>(animal.size());
  }
  if (cells > limits::placements_through_cell) {
    throw InputError(fmt::format("in {} dimensions a cell could lie in {:.0f} placements, past the limit of {}",
                                 dimensions(game.lattice), cells, limits::placements_through_cell));
  }
}

/// Plays the moves of a game one at a time.
class Referee {
 public:
  explicit Referee(const Game& game) : game_(game) {
    check_game(game);
    copies_.emplace(game);
    std::tie(state_.to_move, state_.marks_left) = turn_after(game, 0);
    for (const Cell cell : game.moves) {
      if (const auto fault = objection(cell)) throw InputError(fmt::format("move {}: {}", owners_.size() + 1, *fault));
      record(cell);
    }
  }

  const State& state() const { return state_; }

  std::optional<std::string> objection(Cell cell) const {
    const std::string name = cell_text(game_.lattice, cell);
    for (int axis = dimensions(game_.lattice); axis < Cell::axes; ++axis) {
      if (cell[axis] == 0) continue;
      return name + (dimensions(game_.lattice) == 2 ? " is no cell of a flat lattice" : " has too many coordinates");
    }
    if (!within_coordinates(game_.lattice, cell)) {
      return fmt::format("{} is past the limit of {} on a coordinate", name, limits::coordinate);
    }
    if (!on_board(game_, cell)) {
      return fmt::format("{} is off the {} board, whose cells count from 0", name,
                         board_text(game_.lattice, *game_.board));
    }
    if (const auto owner = owners_.find(cell); owner != owners_.end()) {
      return fmt::format("{} is already marked by {}", name, owner->second == Side::maker ? "Maker" : "Breaker");
    }
    if (state_.winner) return name + " comes after Maker has won";
    return {};
  }

  /// One more mark, after the game's own.
  void play(Cell cell) {
    assert(!objection(cell));
    if (state_.to_move == Side::maker) copies_->add(cell, owners_.size());
    record(cell);
  }

 private:
  void record(Cell cell) {
    if (const auto& copy = copies_->first(); copy && copy->move == owners_.size()) {
      state_.winner = Side::maker;
      state_.completed = copy->cells;
    }
    owners_[cell] = state_.to_move;
    Cells& marks = state_.to_move == Side::maker ? state_.maker : state_.breaker;
    marks.push_back(cell);
    if (!state_.winner && game_.board && owners_.size() == Box::of_board(*game_.board).volume()) {
      state_.winner = Side::breaker;
    }
    std::tie(state_.to_move, state_.marks_left) = turn_after(game_, owners_.size());
  }

  const Game& game_;
  std::optional<CopyFinder> copies_;  ///< Made once the game has been checked.
  std::map<Cell, Side> owners_;
  State state_;
};

/// The free cell in the most, and the most nearly finished, of Maker's placements. It is a guess that has to be quick,
/// so for a large team it weighs only some of them.
Cell heaviest_cell(const Game& game, const State& state) {
  constexpr std::size_t most_marks = 32, most_cells = 1 << 17;
  std::size_t cells_for_mark = 0;
  for (const Animal& animal : game.animals) {
    cells_for_mark +=
        static_cast<std::size_t>(count_symmetries_of(game.lattice, animal)) * animal.size() * animal.size();
  }
  const std::size_t marks = std::clamp<std::size_t>(most_cells / cells_for_mark, 1, most_marks);
  const Cell centre = centre_of(game);
  Cells recent(state.maker.end() - std::min(marks, state.maker.size()), state.maker.end());
  if (recent.empty()) recent = {centre};
  std::map<Cell, double> weights;
  std::size_t weighed = 0;
  Budget unlimited({});
  LivePlacements(game, state, unlimited).each_through(recent, [&](const LivePlacement& placement) {
    const double weight = std::pow(8.0, -std::ssize(placement.missing));
    for (const Cell cell : placement.missing) weights[cell] += weight;
    weighed += placement.missing.size();
    return weighed < most_cells;
  });
  std::erase_if(weights, [&](const auto& entry) { return !within_coordinates(game.lattice, entry.first); });
  if (!weights.empty()) return std::ranges::max_element(weights, {}, [](const auto& e) { return e.second; })->first;
  const Cells taken = as_set(joined(state.maker, state.breaker));
  for (int radius = 0;; radius = 2 * radius + 1) {
    const Box near = Box{centre, centre}.grown(game.lattice, radius);
    for (const Cell cell : (game.board ? near.clipped(Box::of_board(*game.board)) : near).cells()) {
      if (!set_holds(taken, cell)) return cell;
    }
  }
}

}  // namespace

void check_rules(const Game& game) {
  const auto [a, b] = game.bias;
  if (std::min(a, b) < 1 || std::max(a, b) > limits::bias) {
    throw InputError(fmt::format("the bias {},{} is out of range: each side marks from 1 cell to the limit of {}", a, b,
                                 limits::bias));
  }
  if (game.handicap < 0 || game.handicap > limits::handicap) {
    throw InputError(fmt::format("the handicap {} is not from 0 to the limit of {}", game.handicap, limits::handicap));
  }
  if (!game.board) return;
  const Cell size = *game.board;
  const std::string name = board_text(game.lattice, size);
  for (int axis = 0; axis < Cell::axes; ++axis) {
    if (size[axis] < (axis < std::max(dimensions(game.lattice), 3) ? 1 : 0)) {
      throw InputError(fmt::format("the board {} has no cells", name));
    }
    if (size[axis] > 1 && axis >= dimensions(game.lattice)) {
      throw InputError(
          fmt::format("the board {} needs the cube lattice{}", name, axis > 2 ? " in more dimensions" : ""));
    }
  }
  if (Box::of_board(size).volume() > limits::board_cells) {
    throw InputError(fmt::format("the board {} is past the limit of {} cells", name, limits::board_cells));
  }
}

Cell centre_of(const Game& game) {
  Cell centre;
  for (int axis = 0; game.board && axis < Cell::axes; ++axis) centre[axis] = (*game.board)[axis] / 2;
  return centre;
}

State state_of(const Game& game) { return Referee(game).state(); }
std::optional<std::string> why_illegal(const Game& game, Cell cell) { return Referee(game).objection(cell); }

std::pair<Side, int> turn_after(const Game& game, std::size_t made) {
  const auto [a, b] = game.bias;
  const int past_handicap = static_cast<int>(made) - game.handicap;
  const int phase = past_handicap < 0 ? past_handicap : past_handicap % (a + b);
  return phase < a ? std::pair{Side::maker, a - phase} : std::pair{Side::breaker, a + b - phase};
}

Bias marks_to_come(const Game& game, const State& state) {
  return state.to_move == Side::maker ? Bias{state.marks_left, game.bias.breaker} : Bias{0, state.marks_left};
}

Cells complete_turn(const Game& game, const Cells& marks) {
  Referee referee(game);
  const std::size_t count = std::min<std::size_t>(referee.state().marks_left, limits::moves - game.moves.size());
  Cells turn;
  auto wanted = marks.begin();
  while (turn.size() < count && !referee.state().winner) {
    while (wanted != marks.end() && referee.objection(*wanted)) ++wanted;
    turn.push_back(wanted != marks.end() ? *wanted : heaviest_cell(game, referee.state()));
    referee.play(turn.back());
  }
  return turn;
}

}  // namespace pencil::animals
