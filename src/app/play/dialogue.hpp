#pragma once

#include <array>
#include <optional>
#include <string>

#include "app/play/console.hpp"

namespace pencil {

/// Who plays each side: a strategy, or nothing for a person.
using Seats = std::array<std::optional<Strategy>, 2>;

/// One game with at least one person in it.
class Dialogue {
 public:
  Dialogue(Contest& game, Seats seats, Control thinking, Console& console, std::optional<std::string> save_path);

  /// Until the game is over, the player quits, the input ends or Ctrl-C comes.
  Answer run();

 private:
  void computer_moves();
  void make(const std::string& move);
  /// False if the player wants to leave. Throws InputError for what cannot be done.
  bool obey(const std::string& line);
  void undo();
  void hint();
  void save(const std::string& path);
  void keep_saved();
  void draw(const std::string& path) const;
  std::string name_of_side(int side) const;
  Answer farewell() const;

  Contest& game_;
  Seats seats_;
  Control thinking_;
  Console& console_;
  std::optional<std::string> save_path_;
  bool board_is_stale_ = true, saved_ = false;
};

}  // namespace pencil
