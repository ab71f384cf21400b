#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <sstream>
#include <utility>

#include "explain/triangles/moves.hpp"
#include "pencil/error.hpp"
#include "proofs/margin_proof.hpp"
#include "puzzles/endgames.hpp"
#include "support/text.hpp"
#include "triangles/rules/point_names.hpp"
#include "triangles/rules/rules.hpp"
#include "triangles/rules/score_text.hpp"

namespace pencil::puzzles {
namespace {

/// The table of docs/puzzles.md. Nothing for a greedy answer that is hard to see.
std::optional<int> difficulty_of(bool greedy, int look_ahead, Rules rules) {
  // Giving triangles away takes longer to pay when whoever scores moves again.
  const auto deepest = triangles::turns_alternate(rules) ? std::array{3, 5, 7} : std::array{5, 7, 8};
  if (greedy) return look_ahead <= 3 ? std::optional(easiest) : std::nullopt;
  return 2 + static_cast<int>(std::ranges::count_if(deepest, [&](int depth) { return look_ahead > depth; }));
}

/// Once the points are joined up, some line that scores most is always best under the standard rules.
bool greed_is_enough(const Position& position) {
  if (!triangles::turns_alternate(position.setup().rules)) return false;
  const std::vector<Line> drawn = position.drawn();
  std::vector<bool> reached(position.geometry().size());
  reached.at(0) = true;
  for (bool growing = true; std::exchange(growing, false);) {
    for (const auto [a, b] : drawn) {
      if (reached[a] != reached[b]) reached[a] = reached[b] = growing = true;
    }
  }
  return std::ranges::count(reached, false) == 0;
}

/// Plays the game out at random, and rubs out moves for as long as few enough lines are legal. It clears one point
/// after another, mostly neighbours, since lone points in an open space make the best puzzles.
Position late_position(Position position, Random& random) {
  const int given = static_cast<int>(position.turns().size());
  while (!position.finished()) position.play(any_of(position.legal_moves(), random));
  std::vector<int> near;
  for (int point = -1; std::ssize(position.turns()) > given;) {
    Setup setup = position.setup();
    const auto at_point = [&](Line line) { return line.a == point || line.b == point; };
    const auto move = std::find_if(setup.moves.begin() + given, setup.moves.end(), at_point);
    if (move == setup.moves.end() || random.below(8) == 0) {
      point = near.empty() || random.below(4) == 0 ? static_cast<int>(random.below(setup.points.size()))
                                                   : any_of(near, random);
      continue;
    }
    near.push_back(move->a + move->b - point);
    setup.moves.erase(move);
    Position earlier(std::move(setup));
    if (earlier.legal_moves().size() > Endgames::most_lines) break;
    position = std::move(earlier);
  }
  return position;
}

int movers_lead(const Position& position) {
  const auto [first, second] = position.score();
  return position.to_move() == Player::first ? first - second : second - first;
}

/// The same drawing, with its moves past the first `kept` in an order that gives the mover a lead within `wanted`.
std::optional<Position> with_lead(Position position, std::size_t kept, Bounds wanted, Random& random) {
  constexpr int orders = 40;
  for (int order = 0; order < orders; ++order) {
    Setup setup = position.setup();
    for (std::size_t size = setup.moves.size(); size > kept + 1; --size) {
      std::swap(setup.moves[size - 1], setup.moves[kept + random.below(size - kept)]);
    }
    position = Position(std::move(setup));
    if (wanted.low <= movers_lead(position) && movers_lead(position) <= wanted.high) return position;
  }
  return {};
}

class WinSetter final : public Setter {
 public:
  WinSetter(const Order& order, Budget& budget, std::size_t memory)
      : order_(order), budget_(budget), solver_({1, memory}) {}

  std::vector<Puzzle> attempt(Random& random) override {
    constexpr int tries = 12;
    go_on_unless(Halt::none, budget_);
    const Position board = board_for(order_, 7 + static_cast<int>(random.below(3)), random);
    const Position start = late_position(board, random);
    if (start.finished() || (order_.difficulty != easiest && greed_is_enough(start))) return {};

    const LineGame game(start);
    Endgames endgames(game, start.setup().rules);
    std::vector<Endgame> fitting = endgames.with_one_best_line();
    std::erase_if(fitting,
                  [&](const Endgame& one) { return !fits(one, start.lines_left() - std::popcount(one.drawn)); });
    std::vector<Puzzle> found;
    for (int tried = 0; tried < tries && !fitting.empty(); ++tried) {
      std::swap(fitting[random.below(fitting.size())], fitting.back());
      const Endgame endgame = fitting.back();
      fitting.pop_back();
      const int depth = endgames.look_ahead(endgame);
      const auto difficulty = difficulty_of(endgame.greedy, depth, start.setup().rules);
      if (!difficulty || difficulty != order_.difficulty.value_or(*difficulty)) continue;
      Position position = start;
      for (int line = 0; line < game.size(); ++line) {
        if ((endgame.drawn & LineGame::only(line)) != 0) position.play(game.lines()[line]);
      }
      if (const auto close = with_lead(position, board.turns().size(), endgame.winning_leads, random)) {
        found.push_back(
            {*close, {game.lines()[endgame.answer]}, {}, *difficulty, depth, LineGame(*close).fingerprint()});
      }
    }
    return found;
  }

  void explain(Puzzle& puzzle) override {
    const Position& position = std::get<Position>(puzzle.game);
    const Line answer = puzzle.lines.front();
    confirm(position, answer);
    Position end = explain::after(position, answer);
    const Bounds margin = solve(end, {.best_play = false}).margin;
    while (!end.finished()) end.play(puzzle.lines.emplace_back(best_move(end)));

    puzzle.task = fmt::format("{} to move and win. Triangles so far: First {}, Second {}.",
                              explain::name_of(position.to_move()), position.score()[0], position.score()[1]);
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

  Judgement judge(const Puzzle& tried) override {
    if (tried.lines.size() != 1) throw InputError("the answer to this puzzle is one line");
    const Position& position = std::get<Position>(tried.game);
    const Position next = explain::after(position, tried.lines.front());
    const Bounds margin = solve(next, {.best_play = false}).margin;
    if (margin.winner() == mover_of(position)) return {true};
    Judgement judgement;
    const auto reply = next.finished() ? std::nullopt : std::optional(judgement.lines.emplace_back(best_move(next)));
    judgement.reason = explain::how_punished(position, tried.lines.front(), margin, reply);
    return judgement;
  }

 private:
  static Winner mover_of(const Position& position) {
    return position.to_move() == Player::first ? Winner::first : Winner::second;
  }

  bool fits(const Endgame& endgame, int lines_left) const {
    constexpr int fewest_choices = 5, most_left_if_easy = 6;
    const bool easy = order_.difficulty == easiest;
    const int fewest_left = 2 * order_.difficulty.value_or(easiest) - 2;  // to look so far ahead
    return endgame.greedy == easy && endgame.choices >= fewest_choices && lines_left >= fewest_left &&
           lines_left <= (easy ? most_left_if_easy : Endgames::deepest);
  }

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

  /// The solver shares nothing with the search that found the puzzle, so it is a check on it.
  void confirm(const Position& position, Line answer) {
    for (const MoveValue& value : solve(position, {.best_play = false, .all_moves = true, .winner_only = true}).moves) {
      if ((value.margin.winner() == mover_of(position)) != (value.move == answer))
        throw InternalError("the solver disagrees with the answer to a puzzle");
    }
  }

  static std::string play_text(const Position& start, const Position& end) {
    const triangles::PointNames names(start.setup());
    std::vector<std::string> lines;
    for (std::size_t turn = start.turns().size() + 1; turn < end.turns().size(); ++turn) {
      const Turn& played = end.turns()[turn];
      lines.push_back(names(played.line) +
                      (played.triangles.empty() ? "" : fmt::format(" (+{})", played.triangles.size())));
    }
    const auto [low, high] = std::ranges::minmax(end.score());
    return fmt::format("Best play, from {}: {}, ending {}.",
                       explain::name_of(end.turns()[start.turns().size() + 1].player), join(lines, ", "),
                       triangles::score_text({high, low}));
  }

  /// How the other line that scores most is punished.
  std::string temptation_text(const Position& position, Line answer) {
    const LineGame game(position);
    const auto appeal = [&](Line line) { return line == answer ? -1 : game.gain(game.number(line)); };
    const Line tempting = std::ranges::max(game.lines(), {}, appeal);
    const Position next = explain::after(position, tempting);
    const Bounds margin = solve(next, {.best_play = false}).margin;
    return fmt::format("No other line wins. {}", explain::how_punished(position, tempting, margin, best_move(next)));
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
