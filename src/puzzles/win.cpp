#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <sstream>
#include <unordered_map>

#include "explain/triangles/moves.hpp"
#include "proofs/only_move.hpp"
#include "puzzles/line_game.hpp"
#include "support/text.hpp"
#include "triangles/rules/point_names.hpp"
#include "triangles/rules/rules.hpp"
#include "triangles/rules/score_text.hpp"

namespace pencil::puzzles {
namespace {

/// A player who tries every run of so many lines, and counts the triangles that each side takes in it.
class LookAhead {
 public:
  static constexpr int deepest = 10;

  LookAhead(const Position& position, const LineGame& game)
      : game_(game), again_(!triangles::turns_alternate(position.setup().rules)), lines_left_(position.lines_left()) {}

  /// The least depth from which on this line always looks better than every other.
  int depth_that_finds(int answer) {
    const Values best = values_after(answer, 0);
    int depth = 1;
    for (int line = 0; line < game_.size(); ++line) {
      const Values other = values_after(line, 0);
      for (int misled = depth; misled <= lines_left_ && line != answer; ++misled) {
        if (other[misled] >= best[misled]) depth = misled + 1;
      }
    }
    assert(depth <= lines_left_);
    return depth;
  }

 private:
  /// The mover's net gain, by the number of lines looked at.
  using Values = std::array<int, deepest + 1>;

  Values values_after(int line, LineGame::Set drawn) {
    const int gain = game_.gain(line, drawn), sign = again_ && gain > 0 ? 1 : -1;
    const Values& later = values(drawn | LineGame::only(line));
    Values now{};
    for (int depth = 1; depth <= deepest; ++depth) now[depth] = gain + sign * later[depth - 1];
    return now;
  }

  const Values& values(LineGame::Set drawn) {
    if (const auto known = known_.find(drawn); known != known_.end()) return known->second;
    std::optional<Values> best;
    for (int line = 0; line < game_.size(); ++line) {
      if (!game_.legal(line, drawn)) continue;
      const Values one = values_after(line, drawn);
      if (!best) best = one;
      std::ranges::transform(*best, one, best->begin(), std::ranges::max);
    }
    return known_[drawn] = best.value_or(Values{});
  }

  const LineGame& game_;
  bool again_;
  int lines_left_;
  std::unordered_map<LineGame::Set, Values> known_;
};

class WinSetter final : public Setter {
 public:
  WinSetter(const Order& order, Budget& budget, std::size_t memory)
      : order_(order), budget_(budget), solver_({1, memory}) {}

  std::optional<Puzzle> attempt(int difficulty, Random& random) override {
    constexpr int games = 20, fewest_choices = 5, most_choices = 18;
    const int shortest = std::max(3, 2 * difficulty - 2), longest = std::min(2 * difficulty + 2, LookAhead::deepest);
    const Position board = board_for(order_, 7 + difficulty / 2 + static_cast<int>(random.below(2)), random);
    for (int game = 0; game < games; ++game) {
      go_on_unless(Halt::none, budget_);
      for (Position position = board; position.lines_left() >= shortest;) {
        const std::vector<Line> legal = position.legal_moves();
        if (legal.size() < fewest_choices) break;
        if (position.lines_left() <= longest && legal.size() <= most_choices) {
          if (auto puzzle = puzzle_at(position, difficulty)) return puzzle;
        }
        position.play(any_of(legal, random));
      }
    }
    return {};
  }

  void explain(Puzzle& puzzle) override {
    const Position& position = std::get<Position>(puzzle.game);
    const Line answer = puzzle.lines.front();
    Position end = explain::after(position, answer);
    const Bounds margin = solve(end, {.best_play = false}).margin;
    while (!end.finished()) end.play(puzzle.lines.emplace_back(best_move(end)));

    const Player mover = position.to_move(), other = triangles::opponent_of(mover);
    puzzle.task = fmt::format("{} to move and win. {} has {}, and {} has {}.", explain::name_of(mover),
                              explain::name_of(mover), count_of(position.score()[static_cast<int>(mover)], "triangle"),
                              explain::name_of(other), position.score()[static_cast<int>(other)]);
    puzzle.explanation = {explain::why_good(position, answer, margin) + " " + play_text(position, end),
                          temptation_text(position, answer)};
  }

  std::string proof(const Puzzle& puzzle) override {
    std::ostringstream out;
    const Position& position = std::get<Position>(puzzle.game);
    go_on_unless(proofs::write_only_move_proof(out, position, puzzle.lines.front(), solver_, quiet_remainder(budget_)),
                 budget_);
    return std::move(out).str();
  }

 private:
  Solution solve(const Position& position, Detail detail) {
    Solution solution = solver_.solve(position, quiet_remainder(budget_), detail);
    go_on_unless(solution.halt, budget_);
    return solution;
  }

  Line best_move(const Position& position) {
    const auto move = explain::plainest_best_move(position, solver_, quiet_remainder(budget_));
    // The solver does not say what halted it. The budget knows of the clock and of an interrupt.
    go_on_unless(move || budget_.spend() ? Halt::none : Halt::memory, budget_);
    return move.value();
  }

  std::optional<Line> only_winning_line(const Position& position) {
    const Winner mover = position.to_move() == Player::first ? Winner::first : Winner::second;
    if (solve(position, {.best_play = false, .winner_only = true}).margin.winner() != mover) return {};
    std::vector<MoveValue> moves = solve(position, {.best_play = false, .all_moves = true, .winner_only = true}).moves;
    std::erase_if(moves, [&](const MoveValue& value) { return value.margin.winner() != mover; });
    return moves.size() == 1 ? std::optional(moves.front().move) : std::nullopt;
  }

  std::optional<Puzzle> puzzle_at(const Position& position, int difficulty) {
    const LineGame game(position);
    if (game.top_gain() == 0) return {};
    const std::optional<Line> answer = only_winning_line(position);
    if (!answer) return {};
    const bool greedy = game.gain(game.number(*answer)) == game.top_gain();
    if (greedy != (difficulty == easiest)) return {};
    const int depth = LookAhead(position, game).depth_that_finds(game.number(*answer));
    if (std::clamp(depth / 2 + 1, 2, hardest) != std::max(difficulty, 2)) return {};
    return Puzzle{position, {*answer}, {}, difficulty, depth, game.fingerprint()};
  }

  static std::string play_text(const Position& start, const Position& end) {
    const triangles::PointNames names(start.setup());
    std::vector<std::string> lines;
    for (std::size_t turn = start.turns().size() + 1; turn < end.turns().size(); ++turn) {
      const Turn& played = end.turns()[turn];
      const std::size_t taken = played.triangles.size();
      lines.push_back(names(played.line) +
                      (taken == 0 ? "" : fmt::format(" ({} takes {})", explain::name_of(played.player), taken)));
    }
    const auto [low, high] = std::ranges::minmax(end.score());
    return fmt::format("Best play goes on {}, and ends {}.", join(lines, ", "), triangles::score_text({high, low}));
  }

  /// How the other line that scores most is punished.
  std::string temptation_text(const Position& position, Line answer) {
    const LineGame game(position);
    const auto appeal = [&](Line line) { return line == answer ? -1 : game.gain(game.number(line)); };
    const Line tempting = std::ranges::max(game.lines(), {}, appeal);
    const Position next = explain::after(position, tempting);
    const Bounds margin = solve(next, {.best_play = false}).margin;
    return fmt::format("None of the other {} lines wins. For example, {}", game.size() - 1,
                       explain::how_punished(position, tempting, margin, best_move(next)));
  }

  const Order& order_;
  Budget& budget_;
  Solver solver_;
};

}  // namespace

std::unique_ptr<Setter> win_setter(const Order& order, Budget& budget, std::size_t memory) {
  check_board(order);
  return std::make_unique<WinSetter>(order, budget, memory);
}

}  // namespace pencil::puzzles
