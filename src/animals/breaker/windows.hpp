#pragma once

#include "animals/breaker/patches.hpp"
#include "animals/meter.hpp"

/// Windows in a paving. Why they are sound is in docs/animal-proofs.md.
namespace pencil::animals {

Cells cells_of(const Window& window, Window::Set set);

/// The marks and their partners.
Cells least_window(const Paving& paving, const Cells& marks);

struct WindowResult {
  std::optional<Patch> patch;
  /// If Maker wins in the window: it, and the cells outside for lack of which she won.
  std::optional<Cells> wider;
};

/// Solves the game in these ascending cells for the marks in `state`, whose `marks_left` are Breaker's for the reply.
/// `alone` says that no other window is used with it. The result is empty if the meter stops it.
WindowResult open_window(const Game& game, const State& state, const Paving& paving, const Cells& window, bool alone,
                         Meter& meter);

/// Follows one window's holds through a game.
class WindowPlay {
 public:
  explicit WindowPlay(const Window& window) : window_(window), holds_(window.start) {}

  /// Breaker's answer in the window to Maker's mark, which may be anywhere.
  Cells answer(const Cell& marked);

 private:
  const Window& window_;
  std::vector<int> holds_;  ///< Those in force.
};

}  // namespace pencil::animals
