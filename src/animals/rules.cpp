#include "animals/rules.hpp"

#include <fmt/core.h>

#include <cmath>
#include <map>

#include "animals/limits.hpp"
#include "pencil/error.hpp"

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
  const Cell size = Box::around(animal).size();
  if (const int extent = std::max({size.x, size.y, size.z}); extent > limits::extent) {
    throw InputError(fmt::format("the animal is {} cells across, past the limit of {}", extent, limits::extent));
  }
}

/// Plays the moves of a game one at a time.
class Referee {
 public:
  explicit Referee(const Game& game) : game_(game) {
    check_rules(game);
    if (game.animals.empty() || game.animals.size() > limits::team) {
      throw InputError(fmt::format("a game takes from 1 animal to the limit of {}", limits::team));
    }
    if (game.moves.size() > limits::moves) {
      throw InputError(fmt::format("there are {} moves, past the limit of {}", game.moves.size(), limits::moves));
    }
    for (const Animal& animal : game.animals) check_animal(game.lattice, animal);
    orientations_ = orientations(game.lattice, game.animals);
    std::tie(state_.to_move, state_.marks_left) = turn_after(game, 0);
    for (const Cell cell : game.moves) {
      if (const auto fault = objection(cell)) throw InputError(fmt::format("move {}: {}", owners_.size() + 1, *fault));
      mark(cell);
    }
  }

  const State& state() const { return state_; }

  std::optional<std::string> objection(Cell cell) const {
    const std::string name = cell_text(game_.lattice, cell);
    if (cell.z != 0 && dimensions(game_.lattice) == 2) return name + " is no cell of a flat lattice";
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

 private:
  void mark(Cell cell) {
    owners_[cell] = state_.to_move;
    (state_.to_move == Side::maker ? state_.maker : state_.breaker).push_back(cell);
    if (state_.to_move == Side::maker) look_for_copy(cell);
    if (!state_.winner && game_.board && owners_.size() == Box::of_board(*game_.board).volume()) {
      state_.winner = Side::breaker;
    }
    std::tie(state_.to_move, state_.marks_left) = turn_after(game_, owners_.size());
  }

  void look_for_copy(Cell last) {
    for (const Orientation& orientation : orientations_) {
      for (const Cell pivot : orientation.cells) {
        const Cell shift = last - pivot;
        const auto owned = [&](Cell cell) {
          const auto owner = owners_.find(cell + shift);
          return owner != owners_.end() && owner->second == Side::maker;
        };
        if (is_translation(game_.lattice, shift) && std::ranges::all_of(orientation.cells, owned)) {
          state_.winner = Side::maker;
          state_.completed = as_set(apply(game_.lattice, {0, shift}, orientation.cells));
          return;
        }
      }
    }
  }

  const Game& game_;
  std::vector<Orientation> orientations_;
  std::map<Cell, Side> owners_;
  State state_;
};

/// The live placements among each orientation's `shifts_of`.
std::vector<LivePlacement> placements_at(const Game& game, const State& state,
                                         const std::function<Cells(const Cells&)>& shifts_of) {
  const Cells maker = as_set(state.maker), breaker = as_set(state.breaker);
  std::vector<LivePlacement> live;
  for (const Orientation& orientation : orientations(game.lattice, game.animals)) {
    const Cells shape = as_set(orientation.cells);
    for (const Cell shift : shifts_of(shape)) {
      const auto usable = [&](Cell cell) { return on_board(game, cell + shift) && !set_holds(breaker, cell + shift); };
      if (!is_translation(game.lattice, shift) || !std::ranges::all_of(shape, usable)) continue;
      LivePlacement& placement = live.emplace_back();
      for (const Cell cell : shape) {
        (set_holds(maker, cell + shift) ? placement.owned : placement.missing).push_back(cell + shift);
      }
    }
  }
  return live;
}

/// The free cell in the most, and the most nearly finished, of Maker's placements.
Cell heaviest_cell(const Game& game, const State& state) {
  constexpr int recent_marks = 32;
  const Cell centre = game.board ? Cell{game.board->x / 2, game.board->y / 2, game.board->z / 2} : Cell{};
  const Cells recent(state.maker.end() - std::min<int>(recent_marks, state.maker.size()), state.maker.end());
  std::map<Cell, double> weights;
  for (const LivePlacement& placement : live_placements(game, state, recent.empty() ? Cells{centre} : recent)) {
    for (const Cell cell : placement.missing) weights[cell] += std::pow(8.0, -std::ssize(placement.missing));
  }
  std::erase_if(weights, [&](const auto& entry) { return !within_coordinates(game.lattice, entry.first); });
  if (!weights.empty()) return std::ranges::max_element(weights, {}, [](const auto& e) { return e.second; })->first;
  const Cells taken = as_set(game.moves);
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
  if (std::min({size.x, size.y, size.z}) < 1) throw InputError(fmt::format("the board {} has no cells", name));
  if (size.z > 1 && dimensions(game.lattice) == 2) {
    throw InputError(fmt::format("the board {} needs the cube lattice", name));
  }
  if (Box::of_board(size).volume() > limits::board_cells) {
    throw InputError(fmt::format("the board {} is past the limit of {} cells", name, limits::board_cells));
  }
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

std::vector<LivePlacement> live_placements(const Game& game, const State& state, const Cells& cells) {
  return placements_at(game, state, [&](const Cells& shape) {
    Cells shifts;
    for (const Cell cell : cells) {
      for (const Cell pivot : shape) shifts.push_back(cell - pivot);
    }
    return as_set(std::move(shifts));
  });
}

std::vector<LivePlacement> placements_from_column(const Game& game, const State& state, int x) {
  return placements_at(game, state, [&](const Cells& shape) {
    const int shift = x - shape[0].x;
    return Box{{shift, 0, 0}, {shift, game.board->y - 1, game.board->z - 1}}.cells();
  });
}

Cells complete_turn(Game game, const Cells& marks) {
  const int count = turn_after(game, game.moves.size()).second;
  Cells turn;
  auto wanted = marks.begin();
  while (std::ssize(turn) < count && game.moves.size() < limits::moves) {
    const Referee referee(game);
    if (referee.state().winner) break;
    while (wanted != marks.end() && referee.objection(*wanted)) ++wanted;
    turn.push_back(wanted != marks.end() ? *wanted : heaviest_cell(game, referee.state()));
    game.moves.push_back(turn.back());
  }
  return turn;
}

}  // namespace pencil::animals
