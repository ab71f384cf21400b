#pragma once

#include <tsl/robin_map.h>

#include <span>

#include "animals/meter.hpp"

namespace pencil::animals {

/// The game inside a window. Maker marks a cell, and Breaker answers with that cell's share of marks. She wins by
/// owning an edge. He shares an effort out among his replies, as Maker does among her moves in the threat search.
class WindowGame {
 public:
  using Set = Window::Set;
  using Edges = std::vector<Set>;

  enum class Outcome { held, lost, unknown };
  struct Result {
    Outcome outcome = Outcome::unknown;
    std::vector<int> holds;  ///< If held.
    Set zone = 0;            ///< If lost: Maker wins by the edges that lie within it.
    Set reply = 0;           ///< If held, for a position with Breaker to move.
  };

  /// A share for each cell. The `likely` pairs are tried first.
  WindowGame(std::vector<int> shares, const std::vector<Set>& likely, Meter& meter);

  /// Breaker has `marks` first, and then Maker moves. Throws Stopped.
  Result solve(Edges edges, int marks, float effort);
  /// The window with the holds that a result rests on.
  Window window(Cells cells, const Result& held) const;

 private:
  struct Known {
    Outcome outcome = Outcome::unknown;
    int hold = 0;
    Set zone = 0;
    float effort = -1;  ///< With which it stayed unknown. It is 0 once pairs have been tried.
  };
  struct EdgesHash {
    std::size_t operator()(const Edges& edges) const;
  };
  using Weights = std::array<float, 64>;

  Result maker_moves(const Edges& edges, float effort);
  Known solve_part(const Edges& edges, float effort);
  Known try_marks(const Edges& edges, float effort);
  Result breaker_moves(const Edges& edges, int marks, float effort);
  void list_replies(const Edges& edges, std::span<const Set> zones, int marks, Set reply,
                    std::vector<std::pair<float, Set>>& replies) const;
  bool find_pairs(Edges bare, std::array<int, 64>& room, Set usable, std::vector<Set>& pairs, int& steps) const;
  float weigh(const Edges& edges, Set blocked, Weights& weights) const;
  int add(Window::Hold hold);

  std::vector<int> shares_;
  std::array<Set, 64> likely_{};  ///< Each cell's likely partners.
  Meter& meter_;
  Lease lease_;
  std::vector<Window::Hold> holds_;
  tsl::robin_map<Edges, Known, EdgesHash, std::equal_to<>, std::allocator<std::pair<Edges, Known>>, true> known_;
};

}  // namespace pencil::animals
