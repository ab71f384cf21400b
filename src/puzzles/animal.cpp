#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <sstream>

#include "animals/board/board_search.hpp"
#include "animals/placements.hpp"
#include "pencil/error.hpp"
#include "puzzles/fingerprint.hpp"
#include "puzzles/setter.hpp"
#include "support/text.hpp"
#include "triangles/allowance.hpp"

namespace pencil::puzzles {
namespace {

using animals::Cell, animals::Cells, animals::Side;

/// An animal game on a finite board, with the placements that Maker can still complete.
class Prospects {
 public:
  Prospects(const animals::Game& game, Budget& budget) : state_(animals::state_of(game)) {
    constexpr std::size_t furthest = 20;
    animals::LivePlacements(game, state_, budget).each([&](const animals::LivePlacement& placement) {
      const Cells& missing = missing_.emplace_back(placement.missing);
      for (const Cell cell : missing)
        weights_[cell] += std::int64_t{1} << (furthest - std::min(furthest, missing.size()));
      if (missing.size() == 1) threats_.push_back(missing.front());
      return true;
    });
    go_on_unless(Halt::none, budget);
    threats_ = animals::as_set(std::move(threats_));
  }

  const animals::State& state() const { return state_; }
  bool over() const { return state_.winner || weights_.empty(); }
  /// The cells that would complete an animal.
  const Cells& threats() const { return threats_; }
  /// Each placement through the cell counts, and twice as much for each cell less that it lacks.
  std::int64_t weight(Cell cell) const { return weights_.at(cell); }

  /// The free cells of the placements, the heaviest first.
  Cells cells() const {
    Cells all;
    all.reserve(weights_.size());
    for (const auto& [cell, weight] : weights_) all.push_back(cell);
    std::ranges::stable_sort(all, std::greater(), [&](Cell cell) { return weight(cell); });
    return all;
  }

  std::uint64_t fingerprint() const {
    const Cells all = animals::as_set(cells());
    std::vector<MoveGroup> groups(missing_.size());
    for (std::size_t index = 0; index < groups.size(); ++index) {
      for (const Cell cell : missing_[index]) {
        groups[index].moves.push_back(static_cast<int>(std::ranges::lower_bound(all, cell) - all.begin()));
      }
    }
    return fingerprint_of(static_cast<int>(all.size()), groups);
  }

 private:
  animals::State state_;
  std::vector<Cells> missing_;
  std::map<Cell, std::int64_t> weights_;
  Cells threats_;
};

animals::Game after_mark(animals::Game game, Cell cell) {
  game.moves.push_back(cell);
  return game;
}

/// "(1,2) and (3,0)". Without the brackets, a sentence's commas would run into theirs.
std::string named(const animals::Game& game, const Cells& cells, const std::string& conjunction = " and ") {
  return "(" + animals::cells_text(game.lattice, cells, (")" + conjunction + "(").c_str()) + ")";
}

/// With a board that a page can show. Throws InputError if the game can hold no puzzle.
animals::Game on_small_board(animals::Game game) {
  constexpr int most_cells = 100;
  if (game.bias.maker != 1) {
    throw InputError(fmt::format("a puzzle asks for one mark, so Maker's bias must be 1, not {}", game.bias.maker));
  }
  if (animals::dimensions(game.lattice) > 3) throw InputError("a puzzle's board has at most three dimensions");
  if (!game.board && !game.moves.empty())
    throw InputError("a puzzle needs a finite board round the marks: give --board");
  if (!game.board) {
    const bool flat = animals::dimensions(game.lattice) == 2;
    const int side = flat ? std::max(5, animals::reach_of(game) + 2) : std::max(3, animals::reach_of(game) + 1);
    game.board = Cell{side, side, flat ? 1 : side};
  }
  if (animals::Box::of_board(*game.board).volume() > most_cells) {
    throw InputError(fmt::format("a board of {} is past a puzzle's limit of {} cells: give a smaller --board",
                                 animals::board_text(game.lattice, *game.board), most_cells));
  }
  return game;
}

class AnimalSetter final : public Setter {
 public:
  AnimalSetter(const Order& order, Budget& budget, std::size_t memory)
      : order_(order), budget_(budget), memory_(memory) {
    if (order.game) {
      starts_.push_back(on_small_board(std::get<animals::Game>(*order.game)));
      return;
    }
    for (const char* name : {"I4", "L4", "O4", "S4", "T4", "L5", "N5", "P5", "T5", "U5", "Y5"}) {
      const int side = name[1] == '4' ? 5 : 6;
      starts_.push_back({.animals = animals::parse_animals(name), .board = Cell{side, side, 1}});
    }
  }

  std::vector<Puzzle> attempt(Random& random) override {
    const int difficulty = any_difficulty(order_, random);
    constexpr int games = 8;
    const animals::Game start = any_of(starts_, random);
    for (int played = 0; played < games; ++played) {
      for (animals::Game game = start;;) {
        const Prospects now(game, budget_);
        const bool makers_mark = now.state().to_move == Side::maker;
        if (now.over() || (makers_mark && !now.threats().empty())) break;
        if (makers_mark && now.state().marks_left == 1) {
          if (auto puzzle = puzzle_at(game, now, difficulty)) return {std::move(*puzzle)};
        }
        game.moves.push_back(casual_mark(now, random));
      }
    }
    return {};
  }

  void explain(Puzzle& puzzle) override {
    const auto& start = std::get<animals::Game>(puzzle.game);
    animals::Game game = after_mark(start, puzzle.marks.front());
    std::string text;
    for (int turns = puzzle.depth - 1; turns > 0; --turns) {
      const Cell mark = game.moves.back();
      const Cells threats = Prospects(game, budget_).threats();
      const Cells reply = defend(game, turns - 1);
      text += round_text(game, mark, threats, reply);
      game.moves.push_back(winning_marks(game, turns, 1).at(0));
    }
    puzzle.marks.assign(game.moves.begin() + std::ssize(start.moves), game.moves.end());
    puzzle.task = fmt::format("Maker to move and win in {}.", count_of(puzzle.depth, "turn"));
    puzzle.explanation = {fmt::format("{}Maker finishes at {}.", text, named(game, {game.moves.back()})),
                          temptation_text(start, puzzle.marks.front(), puzzle.depth)};
  }

  std::string proof(const Puzzle& puzzle) override {
    const animals::Game game = after_mark(std::get<animals::Game>(puzzle.game), puzzle.marks.front());
    const animals::Solution solution =
        animals::solve(game, {.fastest = true, .proof = true}, {1, memory_}, quiet_remainder(budget_));
    go_on_unless(solution.halt, budget_);
    std::ostringstream out;
    animals::write_proof(out, game, solution);
    return std::move(out).str();
  }

  Judgement judge(const Puzzle& tried) override {
    const auto& start = std::get<animals::Game>(tried.game);
    const animals::State state = animals::state_of(start);
    if (!start.board || state.to_move != Side::maker || state.marks_left != 1 || tried.marks.size() != 1)
      throw InputError("an animal puzzle is on a finite board, and its answer is Maker's one mark");
    const Cell mark = tried.marks.front();
    animals::Game game = after_mark(start, mark);
    if (wins(game, tried.depth - 1)) return {true};

    const Cells threats = Prospects(game, budget_).threats();
    Judgement judgement{.marks = defend(game, tried.depth - 1)};
    if (std::ranges::count(Prospects(start, budget_).cells(), mark) == 0)
      judgement.reason = named(game, {mark}) + " is in no copy of the shape that Maker can still finish. ";
    if (!threats.empty()) {
      judgement.reason += round_text(game, mark, threats, judgement.marks);
    } else if (!judgement.marks.empty()) {
      judgement.reason +=
          fmt::format("Breaker answers {} with {}. ", named(game, {mark}), named(game, judgement.marks));
    }
    judgement.reason += fmt::format("Maker then cannot win in {} in all (by search).", count_of(tried.depth, "turn"));
    return judgement;
  }

 private:
  /// Breaker blocks a threat. Otherwise each takes a fairly good cell, so that the marks lie as in a real game.
  static Cell casual_mark(const Prospects& now, Random& random) {
    if (!now.threats().empty()) return any_of(now.threats(), random);
    const Cells cells = now.cells();
    return cells[random.below(1 + random.below(cells.size()))];
  }

  /// Whether Maker wins within so many more turns, with the one under way.
  bool wins(const animals::Game& game, int turns) {
    const Prospects now(game, budget_);
    if (now.over() || turns == 0) return now.state().winner == Side::maker;
    if (now.state().to_move == Side::maker && !now.threats().empty()) return true;
    try {
      return animals::BoardSearch::make(game, now.state(), {budget_, techniques_, memory_})->maker_wins(turns);
    } catch (const animals::Stopped&) {
      throw triangles::Halted{budget_.halt()};
    }
  }

  /// Up to `most` of those with which Maker, who is to move, wins within so many turns.
  Cells winning_marks(const animals::Game& game, int turns, std::size_t most) {
    Cells marks;
    for (const Cell cell : Prospects(game, budget_).cells()) {
      if (marks.size() < most && wins(after_mark(game, cell), turns - 1)) marks.push_back(cell);
    }
    return marks;
  }

  /// Plays a turn for Breaker after which Maker cannot win within so many turns, as some turn must, and returns it.
  Cells defend(animals::Game& game, int turns) {
    Cells reply;
    for (Prospects now(game, budget_); !now.over() && now.state().to_move == Side::breaker; now = {game, budget_}) {
      const Cells cells = animals::joined(now.threats(), now.cells());
      const auto mark = std::ranges::find_if(cells, [&](Cell cell) { return !wins(after_mark(game, cell), turns); });
      if (mark == cells.end()) throw InternalError("Maker wins a puzzle sooner than its search had found");
      game.moves.push_back(reply.emplace_back(*mark));
    }
    return reply;
  }

  std::optional<Puzzle> puzzle_at(const animals::Game& game, const Prospects& now, int difficulty) {
    const int turns = difficulty + 1;
    if (wins(game, turns - 1) || !wins(game, turns)) return {};
    const Cells marks = winning_marks(game, turns, 2);
    if (marks.size() != 1) return {};
    if (difficulty > easiest && now.weight(marks.front()) == now.weight(now.cells().front())) return {};
    return Puzzle{game, {}, marks, difficulty, turns, now.fingerprint()};
  }

  static std::string round_text(const animals::Game& game, Cell mark, const Cells& threats, const Cells& reply) {
    if (threats.empty())
      return fmt::format("After {}, Breaker holds out longest with {}. ", named(game, {mark}), named(game, reply));
    const std::string threat =
        fmt::format("Marking {} threatens to finish at {}", named(game, {mark}), named(game, threats, " or "));
    if (threats == reply) return threat + ", which Breaker blocks. ";
    return fmt::format("{}, and Breaker {} {}. ", threat, threats.size() > reply.size() ? "blocks only" : "marks",
                       named(game, reply));
  }

  /// How the heaviest other cell is answered.
  std::string temptation_text(const animals::Game& start, Cell answer, int turns) {
    Cells others = Prospects(start, budget_).cells();
    std::erase(others, answer);
    animals::Game game = after_mark(start, others.at(0));
    const Cells reply = defend(game, turns - 1);
    return fmt::format("No other first mark wins in {} (by search). For example, Breaker answers {} with {}.",
                       count_of(turns, "turn"), named(game, {others.front()}), named(game, reply));
  }

  const Order& order_;
  Budget& budget_;
  std::size_t memory_;
  Techniques techniques_;
  std::vector<animals::Game> starts_;
};

}  // namespace

std::unique_ptr<Setter> animal_setter(const Order& order, Budget& budget, std::size_t memory) {
  return std::make_unique<AnimalSetter>(order, budget, memory);
}

}  // namespace pencil::puzzles
