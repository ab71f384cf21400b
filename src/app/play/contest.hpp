#pragma once

#include <memory>
#include <optional>
#include <string>

#include "app/app.hpp"
#include "draw/scene/scene.hpp"
#include "draw/text/text_board.hpp"
#include "pencil/players.hpp"

namespace pencil::app {

/// A game of either family while it is played, with its moves as text. Side 0 is the first player or Maker.
class Contest {
 public:
  struct Advice {
    std::string moves;       ///< For play().
    bool keeps_win = false;  ///< The side to move is proved to win by it.
  };
  /// In sentences.
  struct Hint {
    std::string reason;  ///< What is proved and what to look for, without the move.
    std::string answer;  ///< The move, and what it does.
  };

  virtual ~Contest() = default;
  /// The same position, with computer players that start afresh.
  virtual std::unique_ptr<Contest> copy(std::uint64_t seed, Resources resources) const = 0;

  virtual int to_move() const = 0;
  virtual int moves_made() const = 0;
  virtual bool over() const = 0;
  /// Whether it will end however it is played.
  virtual bool finite() const = 0;
  /// Whether a move may be typed in words.
  virtual bool has_labels() const { return false; }
  /// If play stopped now. Nothing for a tie.
  virtual std::optional<int> winner() const = 0;

  /// Makes the move and tells of it, as in "draws 1-3 and takes 1 triangle". Throws InputError, having changed nothing.
  virtual std::string play(const std::string& typed) = 0;
  /// There must be a move to take back.
  virtual void undo() = 0;
  /// Throws InputError if the strategy is not one for this game.
  virtual void require(Strategy strategy) const = 0;
  virtual Advice advise(Strategy strategy, const Control& control) = 0;
  virtual Hint hint(const Control& control) = 0;

  virtual std::string side_name(int side) const = 0;
  /// The rules in a line or two, and how to type a move.
  virtual std::string instructions() const = 0;
  /// The board, and a line on how the game stands.
  virtual std::string board(const draw::Screen& screen) const = 0;
  virtual std::string legal_moves() const = 0;
  virtual draw::Scene figure() const = 0;
  /// A position file.
  virtual Json file() const = 0;
};

std::unique_ptr<Contest> triangle_contest(Position position, std::uint64_t seed, Resources resources);
std::unique_ptr<Contest> animal_contest(animals::Game game, std::uint64_t seed, Resources resources);

/// Plays the computer players of --match against each other from `start`, swapping sides after each game.
Answer play_match(const Contest& start, const Request& request, const Control& thinking);

}  // namespace pencil::app
