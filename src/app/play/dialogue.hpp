#pragma once

#include <array>
#include <cstdio>
#include <optional>
#include <string>

#include "app/play/contest.hpp"

namespace pencil::app {

Option save_option();

/// Who plays each side: a strategy, or nothing for a person.
using Seats = std::array<std::optional<Strategy>, 2>;

/// One game with at least one person in it.
class Dialogue {
 public:
  Dialogue(Contest& game, Seats seats, Control thinking, const Request& request, disk::Disk& disk);

  /// Until the game is over, the player quits, the input ends or Ctrl-C comes.
  Answer run();

 private:
  void say(const std::string& text) const;
  /// Nothing at the end of the input, or on Ctrl-C.
  std::optional<std::string> ask(const std::string& prompt);
  bool interrupted() const { return thinking_.stop.stop_requested(); }
  draw::Screen screen() const;

  void computer_moves();
  void make(const std::string& move);
  /// False if the player wants to leave. Throws InputError for what cannot be done.
  bool obey(const std::string& line);
  void undo();
  void hint();
  void save(const std::string& path);
  /// After a move is made or taken back.
  void note_change();
  void draw(const std::string& path) const;
  std::string name_of_side(int side) const;
  Answer farewell() const;
  /// The command that goes on with a saved game.
  std::string resumption() const;

  Contest& game_;
  Seats seats_;
  Control thinking_;
  disk::Disk& disk_;
  std::FILE* out_;  ///< Standard error if standard output is kept for an answer in JSON.
  std::string unread_;
  std::optional<std::string> save_path_;
  std::optional<std::string> held_back_;  ///< The move of a hint whose reason has been given.
  std::optional<int> proved_from_;        ///< The first move, from 1, with which the computer kept a proved win.
  bool board_is_stale_ = true, saved_ = false;
};

}  // namespace pencil::app
