#pragma once

#include <rapidcheck.h>

#include <bit>
#include <cmath>
#include <sstream>

#include "animals/rules.hpp"
#include "io/animals/animal_json.hpp"
#include "pencil/verify.hpp"
#include "property.hpp"

namespace pencil::animals {

/// Plain minimax over every mark of a small board, one mark at a time.
class BruteForce {
 public:
  static constexpr int never = 99;

  explicit BruteForce(const Game& game) : game_(game), cells_(Box::of_board(*game.board).cells()) {
    for (const Animal& animal : game.animals) {
      for (int symmetry = 0; symmetry < symmetry_count(game.lattice); ++symmetry) {
        const Cells image = apply(game.lattice, {symmetry}, animal);
        for (const Cell cell : cells_) add_placement(image, cell - image[0]);
      }
    }
  }

  /// Maker's least turns still to come, or `never`.
  int turns() {
    unsigned marks[2] = {};
    for (std::size_t i = 0; i < game_.moves.size(); ++i) marks[side(i)] |= bit(game_.moves[i]);
    known_.assign(static_cast<std::size_t>(std::pow(3, cells_.size())) + 1, 0);
    return won(marks[0]) ? 0 : turns(marks[0], marks[1], 0);
  }

 private:
  unsigned bit(Cell cell) const { return 1U << (std::ranges::find(cells_, cell) - cells_.begin()); }

  void add_placement(const Cells& image, Cell shift) {
    unsigned placement = 0;
    for (const Cell cell : image) {
      if (!is_translation(game_.lattice, shift) || !on_board(game_, cell + shift)) return;
      placement |= bit(cell + shift);
    }
    if (std::ranges::count(placements_, placement) == 0) placements_.push_back(placement);
  }

  /// 0 for Maker.
  int side(int made) const {
    made -= game_.handicap;
    return made < 0 || made % (game_.bias.maker + game_.bias.breaker) < game_.bias.maker ? 0 : 1;
  }

  bool won(unsigned maker) const {
    bool any = false;
    for (const unsigned placement : placements_) any = any || (placement & ~maker) == 0;
    return any;
  }

  /// `index` has a digit in base 3 for each cell marked since the game's moves.
  int turns(unsigned maker, unsigned breaker, unsigned index) {
    if (known_[index] != 0) return known_[index];
    if (!won(~breaker)) return known_[index] = never;
    const int made = std::popcount(maker | breaker), mover = side(made), turn_ends = side(made + 1);
    int best = mover == 0 ? never : 0;
    for (unsigned cell = 1, digit = 1; cell < 1U << cells_.size(); cell *= 2, digit *= 3) {
      if ((maker | breaker) & cell) continue;
      if (mover == 1) {
        best = std::max(best, turns(maker, breaker | cell, index + 2 * digit));
      } else {
        best = std::min(best, won(maker | cell) ? 1 : turns(maker | cell, breaker, index + digit) + turn_ends);
      }
      if (best == (mover == 0 ? 1 : never)) break;
    }
    return known_[index] = best;
  }

  Game game_;
  Cells cells_;
  std::vector<unsigned> placements_;
  std::vector<unsigned char> known_;
};

/// For a property that picks its own game, and counts the games that it could check so that the test can ask for
/// enough.
inline void for_random_games(const std::function<void()>& property) { EXPECT_TRUE(rc::check(property)); }

inline int pick(int least, int most) { return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1)); }
inline Cell pick_from(const Cells& cells) { return cells[pick(0, static_cast<int>(cells.size()) - 1)]; }

inline Lattice any_lattice() { return static_cast<Lattice>(pick(0, static_cast<int>(Lattice::cube8))); }

inline Cell random_cell(Lattice lattice, int furthest) {
  Cell cell;
  for (int axis = 0; axis < dimensions(lattice); ++axis) cell[axis] = pick(-furthest, furthest);
  return cell;
}

inline Animal random_animal(Lattice lattice, int cells) {
  Animal animal{Cell{}};
  const bool wild = pick(0, 2) == 0;
  while (std::ssize(animal) < cells) {
    Cells border;
    for (const Cell cell : animal) border = joined(border, neighbours(lattice, cell, wild));
    std::erase_if(border, [&](Cell cell) { return set_holds(animal, cell); });
    animal = as_set(joined(animal, {pick_from(border)}));
  }
  return animal;
}

/// A legal next mark from `cells`, unless the game is over.
inline void play_randomly(Game& game, Cells cells) {
  std::erase_if(cells, [&](Cell cell) { return std::ranges::count(game.moves, cell) > 0; });
  if (!cells.empty() && !state_of(game).winner) game.moves.push_back(pick_from(cells));
}

/// Any lattice, bias, team and handicap, on a board of at most `most_cells`.
inline Game random_board_game(int most_cells) {
  Game game{.lattice = static_cast<Lattice>(pick(0, 5))};
  game.bias = {pick(0, 2) > 0 ? 1 : pick(2, 4), pick(0, 1) > 0 ? 1 : pick(2, 4)};
  game.handicap = pick(0, 4) > 0 ? 0 : pick(1, 2);
  for (int members = pick(0, 3) > 0 ? 1 : 2; members > 0; --members) {
    game.animals.push_back(random_animal(game.lattice, game.bias.maker + pick(0, 1) + pick(0, 1) + 1));
  }
  const int depth = dimensions(game.lattice) > 2 ? 2 : 1, height = depth == 2 ? 2 : pick(2, 4);
  game.board = Cell{most_cells / height / depth, height, depth};
  if (dimensions(game.lattice) == 4) game.board = Cell{game.board->x, 2, 1, {2}};
  for (int moves = pick(0, 1) * pick(0, 5); moves > 0; --moves) play_randomly(game, Box::of_board(*game.board).cells());
  RC_LOG() << io::game_json(game).dump() << '\n';
  return game;
}

inline Solution winner_by(const std::vector<Card>& cards) {
  return {.verdict = Verdict::winner, .reason = Reason::strategy, .turns = cards.back().turns, .cards = cards};
}

inline Verification check_solution(const Game& game, const Solution& solution) {
  std::stringstream proof;
  write_proof(proof, game, solution);
  return verify(proof);
}

constexpr Resources one_thread{1, 64 << 20};

}  // namespace pencil::animals
