#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "pencil/animals.hpp"
#include "pencil/control.hpp"
#include "pencil/position.hpp"

/// Positions with exactly one answer. See docs/puzzles.md.
namespace pencil::puzzles {

enum class Kind { win, solitaire, animal };
using Game = std::variant<Position, animals::Game>;

constexpr int easiest = 1, hardest = 5;
constexpr int most_points = 30;

struct Puzzle {
  Game game;
  std::vector<Line> lines;  ///< The winning line and best play after it, or solitaire's lines in playing order.
  animals::Cells marks;     ///< Maker's first mark, and best play after it.
  int difficulty = easiest;
  int depth = 0;                  ///< What the difficulty is read from: lines to look ahead, lines to draw, or turns.
  std::uint64_t fingerprint = 0;  ///< The same for puzzles that are the same up to symmetry.
  std::string task;
  std::vector<std::string> explanation;  ///< In paragraphs.
  std::string proof;                     ///< A whole proof file, if one was ordered.
};

/// Of a triangle game: the lines that a reader must find.
inline std::vector<Line> answer_lines(Kind kind, const Puzzle& puzzle) {
  return kind == Kind::win ? std::vector{puzzle.lines.front()} : puzzle.lines;
}

struct Order {
  Kind kind = Kind::win;
  std::optional<Game> game;       ///< The puzzles are to arise from it. It must be of the kind's family.
  Rules rules = Rules::standard;  ///< For Kind::win without a game.
  std::size_t count = 1;
  std::uint64_t seed = 0;
  std::optional<int> difficulty;  ///< None: any but the easiest.
  bool proofs = false;
};

struct Collection {
  std::vector<Puzzle> puzzles;  ///< The easiest first. Fewer than were ordered after a halt, or if no more turn up.
  Halt halt = Halt::none;
};

/// Unless it is halted, the result depends on the order alone. The time limit is for all the puzzles together.
/// Throws InputError if the game is too large, or cannot hold puzzles of the kind.
Collection find_puzzles(const Order& order, const Control& control = {}, Resources resources = {});

struct Judgement {
  bool right = false;
  std::string reason;       ///< Why it is wrong.
  std::size_t mistake = 0;  ///< The index of the first move after which the goal is out of reach.
  std::vector<Line> lines;  ///< The reply that shows it, if there is an opponent.
  animals::Cells marks;
  Halt halt = Halt::none;  ///< After a halt nothing else is known.
};

/// Judges a reader's answer by search. `tried` has the game, that answer as its lines or marks, and for an animal the
/// turns as its depth. Throws InputError if these do not make a puzzle of the kind, or the answer is illegal.
Judgement judge_answer(Kind kind, const Puzzle& tried, const Control& control = {}, Resources resources = {});

}  // namespace pencil::puzzles
