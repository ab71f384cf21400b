#include "pencil/solitaire.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "pencil/error.hpp"
#include "puzzles/line_game.hpp"
#include "support/text.hpp"
#include "triangles/rules/point_names.hpp"

namespace pencil::puzzles {
namespace {

/// Whether the lines can be drawn in an order in which each completes as much as any legal line would.
bool greed_finds(const LineGame& game, const std::vector<int>& lines, LineGame::Set drawn = 0) {
  const int top = game.top_gain(drawn);
  bool finished = true;
  for (const int line : lines) {
    if (!game.legal(line, drawn)) continue;
    finished = false;
    if (game.gain(line, drawn) == top && greed_finds(game, lines, drawn | LineGame::only(line))) return true;
  }
  return finished;
}

/// The order that scores soonest.
std::vector<Line> playing_order(const LineGame& game, std::vector<int> lines) {
  std::vector<int> best, best_gains;
  do {
    std::vector<int> gains;
    gains.reserve(lines.size());
    LineGame::Set drawn = 0;
    for (const int line : lines) {
      gains.push_back(game.gain(line, drawn));
      drawn |= LineGame::only(line);
    }
    if (gains <= best_gains) continue;
    best = lines;
    best_gains = gains;
  } while (std::ranges::next_permutation(lines).found);
  std::vector<Line> ordered(best.size());
  std::ranges::transform(best, ordered.begin(), [&](int line) { return game.lines()[line]; });
  return ordered;
}

/// A finished triangle is dead space on the board, so a line that scores gets a few chances to be replaced.
void play_quietly(Position& position, const std::vector<Line>& legal, Random& random) {
  position.play(any_of(legal, random));
  for (int chances = 5; chances > 0 && !position.turns().back().triangles.empty(); --chances) {
    position.undo();
    position.play(any_of(legal, random));
  }
}

/// Whether the answer joins a lone point to three others. That trick is so common that it would fill every sheet.
bool has_star(const Puzzle& puzzle) {
  const Setup& setup = std::get<Position>(puzzle.game).setup();
  for (int point = 0; point < std::ssize(setup.points); ++point) {
    const auto at_point = [&](Line line) { return line.a == point || line.b == point; };
    if (std::ranges::none_of(setup.lines, at_point) && std::ranges::count_if(puzzle.lines, at_point) == 3) return true;
  }
  return false;
}

/// With every line so far as if drawn beforehand.
Setup without_players(const Position& position) {
  Setup setup{.points = position.setup().points, .lines = position.drawn(), .labels = position.setup().labels};
  std::ranges::sort(setup.lines);
  return setup;
}

class SolitaireSetter final : public Setter {
 public:
  SolitaireSetter(const Order& order, Budget& budget, std::size_t memory)
      : order_(order), budget_(budget), memory_(memory) {}

  std::vector<Puzzle> attempt(Random& random) override {
    const int difficulty = any_difficulty(order_, random);
    constexpr int games = 10, most_choices = 32;
    const int lines = difficulty + 2;
    const bool stars = random.below(4) == 0;
    const Position board = board_for(order_, 7 + difficulty / 2 + static_cast<int>(random.below(2)), random);
    for (int game = 0; game < games; ++game) {
      go_on_unless(Halt::none, budget_);
      for (Position position = board; position.lines_left() >= lines + 2;) {
        const std::vector<Line> legal = position.legal_moves();
        if (legal.size() <= most_choices) {
          if (auto puzzle = puzzle_at(position, lines, difficulty); puzzle && (stars || !has_star(*puzzle)))
            return {std::move(*puzzle)};
        }
        play_quietly(position, legal, random);
      }
    }
    return {};
  }

  void explain(Puzzle& puzzle) override {
    Position position = std::get<Position>(puzzle.game);
    const triangles::PointNames names(position.setup());
    const int target = position.setup().t.value();
    std::vector<std::string> steps;
    for (const Line line : puzzle.lines) {
      position.play(line);
      std::vector<std::string> completed;
      for (Triangle corners : position.turns().back().triangles) {
        std::ranges::sort(corners);
        completed.push_back(fmt::format("{}-{}-{}", names(corners[0]), names(corners[1]), names(corners[2])));
      }
      steps.push_back(
          fmt::format("{} completes {}", names(line), completed.empty() ? "nothing yet" : join(completed, " and ")));
    }
    puzzle.task = fmt::format("Complete {} with {}.", count_of(target, "triangle"), count_of(puzzle.depth, "line"));
    puzzle.explanation = {join(steps, "; ") + ".",
                          fmt::format("No other {} lines complete {} (by search).", puzzle.depth, target)};
    if (puzzle.difficulty > easiest)
      puzzle.explanation.back() += " Always drawing a line that scores most falls short.";
  }

  std::string proof(const Puzzle& puzzle) override {
    std::ostringstream out;
    write_witness(out, std::get<Position>(puzzle.game), puzzle.lines);
    return std::move(out).str();
  }

  Judgement judge(const Puzzle& tried) override {
    const Position& start = std::get<Position>(tried.game);
    const std::optional<int> lines = start.setup().k, target = start.setup().t;
    if (!lines || !target) throw InputError("a solitaire puzzle needs its k and t");
    if (tried.lines.empty() || std::ssize(tried.lines) != *lines)
      throw InputError(fmt::format("the answer to this puzzle is {}", count_of(*lines, "line")));
    const auto made = [&](const Position& now) { return start.triangles_left() - now.triangles_left(); };
    Position end = start;
    for (const Line line : tried.lines) end.play(line);
    if (made(end) >= *target) return {true};

    // The last line always ends this loop.
    Position position = start;
    for (std::size_t index = 0;; ++index) {
      position.play(tried.lines[index]);
      const int left = *lines - static_cast<int>(index) - 1;
      int most = *target;
      while (!reachable(position, left, most - made(position))) --most;
      if (most == *target) continue;
      const std::string line = triangles::PointNames(start.setup())(tried.lines[index]);
      const std::string fault = left == 0 ? fmt::format("All was well until the last line, {}.", line)
                                          : fmt::format("Once {} is drawn, at most {} can be had (by search).", line,
                                                        count_of(most, "triangle"));
      return {false,
              fmt::format("These lines complete {} of the {}. {}", made(end), count_of(*target, "triangle"), fault),
              index};
    }
  }

 private:
  bool reachable(const Position& position, int lines, int triangles) {
    if (triangles <= 0) return true;
    const SolitaireCount count = count_solitaire(position, lines, triangles, quiet_remainder(budget_), {1, memory_}, 1);
    if (count.solutions == 0) go_on_unless(count.halt, budget_);
    return count.solutions > 0;
  }

  /// The one set of so many lines that completes the most, if there is just one and it has no line to spare.
  std::vector<Line> only_best_lines(const Position& position, int lines) {
    for (int target = lines - 1;; ++target) {
      const SolitaireCount count = count_solitaire(position, lines, target, quiet_remainder(budget_), {1, memory_}, 2);
      go_on_unless(count.halt, budget_);
      if (count.solutions < 2) return count.example.size() == lines ? count.example : std::vector<Line>();
    }
  }

  std::optional<Puzzle> puzzle_at(const Position& position, int lines, int difficulty) {
    const std::vector<Line> answer = only_best_lines(position, lines);
    if (answer.empty()) return {};
    const LineGame game(position);
    std::vector<int> numbers;
    LineGame::Set drawn = 0;
    int triangles = 0;
    for (const Line line : answer) {
      triangles += game.gain(numbers.emplace_back(game.number(line)), drawn);
      drawn |= LineGame::only(numbers.back());
    }
    if (greed_finds(game, numbers) != (difficulty == easiest)) return {};
    Setup setup = without_players(position);
    setup.k = lines;
    setup.t = triangles;
    return Puzzle{Position(std::move(setup)), playing_order(game, numbers), {}, difficulty, lines, game.fingerprint()};
  }

  const Order& order_;
  Budget& budget_;
  std::size_t memory_;
};

}  // namespace

std::unique_ptr<Setter> solitaire_setter(const Order& order, Budget& budget, std::size_t memory) {
  check_board(order);
  return std::make_unique<SolitaireSetter>(order, budget, memory);
}

}  // namespace pencil::puzzles
