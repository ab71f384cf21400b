#include "puzzles/puzzle.hpp"

#include <gmock/gmock.h>

#include <set>

#include "animals/animal_model.hpp"
#include "puzzles/line_game.hpp"
#include "solitaire/model.hpp"
#include "triangles/model.hpp"

namespace pencil::puzzles::puzzle_test {
namespace {

using testing::ElementsAre;

std::vector<Puzzle> all_of_the(const Order& order) {
  const Collection found = find_puzzles(order, {}, {1, 64 << 20});
  EXPECT_EQ(found.puzzles.size(), order.count);
  for (const Puzzle& puzzle : found.puzzles) EXPECT_EQ(puzzle.difficulty, order.difficulty.value_or(puzzle.difficulty));
  return found.puzzles;
}

int gain_of(model::TriangleGame game, Line line) {
  const int before = game.score[0] + game.score[1];
  game.play(line);
  return game.score[0] + game.score[1] - before;
}

/// The first player's lead after this line and so many more, if both play for that.
int lead_after(model::TriangleGame game, Line line, int more) {
  game.play(line);
  std::vector<int> leads;
  for (const Line next : more > 0 ? game.legal_moves() : std::vector<Line>())
    leads.push_back(lead_after(game, next, more - 1));
  if (leads.empty()) return game.score[0] - game.score[1];
  return game.mover == 0 ? std::ranges::max(leads) : std::ranges::min(leads);
}

bool stands_out(const model::TriangleGame& game, Line answer, int depth) {
  const int sign = game.mover == 0 ? 1 : -1, best = sign * lead_after(game, answer, depth - 1);
  return std::ranges::all_of(
      game.legal_moves(), [&](Line line) { return line == answer || sign * lead_after(game, line, depth - 1) < best; });
}

TEST(Puzzles, OneLineWinsAndItIsNotGreedy) {
  for (const Rules rules : {Rules::standard, Rules::move_again}) {
    for (int difficulty = easiest; difficulty <= hardest; ++difficulty) {
      for (const Puzzle& puzzle : all_of_the({.rules = rules, .count = 2, .seed = 1, .difficulty = difficulty})) {
        model::TriangleGame game(std::get<Position>(puzzle.game).setup());
        const Line answer = puzzle.lines.front();
        std::vector<Line> winning;
        int top = 0;
        for (const Line line : game.legal_moves()) {
          if (game.margin_after(line) * (game.mover == 0 ? 1 : -1) > 0) winning.push_back(line);
        }
        const model::TriangleGame fresh(std::get<Position>(puzzle.game).setup());
        for (const Line line : game.legal_moves()) top = std::max(top, gain_of(fresh, line));
        EXPECT_THAT(winning, ElementsAre(answer));
        EXPECT_EQ(gain_of(fresh, answer) == top, difficulty == easiest);
        if (puzzle.depth > 4) continue;
        EXPECT_TRUE(stands_out(fresh, answer, puzzle.depth));
        EXPECT_TRUE(puzzle.depth == 1 || !stands_out(fresh, answer, puzzle.depth - 1));
      }
    }
  }
}

/// The most that so many lines complete if each completes as much as any could.
int greedy_best(const model::TriangleGame& game, int lines) {
  const std::vector<Line> legal = lines > 0 ? game.legal_moves() : std::vector<Line>();
  int top = 0, best = 0;
  for (const Line line : legal) top = std::max(top, gain_of(game, line));
  for (const Line line : legal) {
    if (gain_of(game, line) < top) continue;
    model::TriangleGame next = game;
    next.play(line);
    best = std::max(best, top + greedy_best(next, lines - 1));
  }
  return best;
}

TEST(Puzzles, ASolitaireHasOneSolutionThatGreedMisses) {
  for (int difficulty = easiest; difficulty <= hardest; ++difficulty) {
    for (const Puzzle& puzzle :
         all_of_the({.kind = Kind::solitaire, .count = 2, .seed = 2, .difficulty = difficulty})) {
      const Position& position = std::get<Position>(puzzle.game);
      const int lines = position.setup().k.value(), target = position.setup().t.value();
      const solitaire_model::BruteForce model(position);
      EXPECT_EQ(model.most(lines), target);
      EXPECT_THAT(model.solutions(lines, target), ElementsAre(testing::UnorderedElementsAreArray(puzzle.lines)));
      if (lines > 4) continue;
      EXPECT_EQ(greedy_best(model::TriangleGame(position.setup()), lines) == target, difficulty == easiest);
    }
  }
}

TEST(Puzzles, OneFirstMarkWinsInTime) {
  const animals::Game start{.animals = animals::parse_animals("L4"), .board = animals::Cell{4, 3, 1}};
  for (const int difficulty : {1, 2}) {
    for (const Puzzle& puzzle :
         all_of_the({.kind = Kind::animal, .game = start, .count = 3, .difficulty = difficulty})) {
      const auto& game = std::get<animals::Game>(puzzle.game);
      EXPECT_EQ(animals::BruteForce(game).turns(), difficulty + 1);
      animals::Cells in_time;
      for (const animals::Cell cell : animals::Box::of_board(*game.board).cells()) {
        if (animals::why_illegal(game, cell)) continue;
        animals::Game next = game;
        next.moves.push_back(cell);
        if (animals::BruteForce(next).turns() <= difficulty) in_time.push_back(cell);
      }
      EXPECT_THAT(in_time, ElementsAre(puzzle.marks.front()));
      animals::Game end = game;
      end.moves = animals::joined(end.moves, puzzle.marks);
      EXPECT_EQ(animals::state_of(end).winner, animals::Side::maker);
    }
  }
}

TEST(Puzzles, AMirroredAndRenumberedPositionKeepsItsFingerprint) {
  std::set<std::uint64_t> seen;
  for_random_seeds([&](Random& random) {
    const pencil::Setup setup = model::random_game(random, 10, 20);
    pencil::Setup image = setup;
    const int last = static_cast<int>(setup.points.size()) - 1;
    std::ranges::reverse(image.points);
    for (Point& point : image.points) std::swap(point.x, point.y);
    for (Line& line : image.lines) line = {last - line.a, last - line.b};
    for (Line& line : image.moves) line = {last - line.a, last - line.b};
    const std::uint64_t fingerprint = LineGame(Position(setup)).fingerprint();
    EXPECT_EQ(LineGame(Position(image)).fingerprint(), fingerprint);
    seen.insert(fingerprint);
  });
  EXPECT_GT(seen.size(), 50);
}

}  // namespace
}  // namespace pencil::puzzles::puzzle_test
