#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "pencil/position.hpp"
#include "triangles/players/drawn_lines.hpp"
#include "triangles/theorems/pieces.hpp"

namespace pencil::triangles {

/// A game played fast, by the rules, from a fixed start. Moves are indices into the start's legal lines.
/// Assign a copy of the start to begin again.
class Playout {
 public:
  static constexpr std::size_t most_tabled = 2100;
  /// For a few copies of a playout, and the lists of moves that a policy keeps.
  static constexpr std::size_t bytes_a_line = 32;

  /// What all playouts from one position share. With few lines, crossings and triangles are looked up in tables;
  /// with many, they are worked out as they are needed.
  class Start {
   public:
    /// `lines` are the legal ones, sorted. The position must outlive this.
    Start(const Position& position, std::vector<Line> lines, Allowance& allowance,
          std::size_t table_up_to = most_tabled);
    const Position& position() const { return position_; }
    const std::vector<Line>& lines() const { return lines_; }
    bool tabled() const { return tabled_; }
    /// −1 if the line is not legal at the start.
    int index_of(Line line) const;
    /// What one more thread needs, with its own copy of any tables.
    std::size_t bytes_to_play() const;

   private:
    friend class Playout;
    void tabulate(Allowance& allowance);

    const Position& position_;
    std::vector<Line> lines_;
    bool tabled_;
    std::vector<std::uint8_t> gain_;
    std::vector<int> piece_;
    Pieces tally_;
    std::vector<std::uint8_t> compatible_;  ///< A square table: whether one line may follow the other.
    /// The other two sides of each line's empty triangles. lines_.size() stands for a side drawn at the start.
    std::vector<std::vector<std::array<int, 2>>> triangles_;
  };

  /// Its work, and that of its copies, ticks the allowance.
  Playout(const Start& start, Allowance& allowance);

  Allowance& allowance() const { return *allowance_; }

  /// In increasing order.
  std::span<const int> legal() const { return legal_; }
  bool finished() const { return legal_.empty(); }
  Player to_move() const { return mover_; }
  int margin() const { return margin_; }
  Rules rules() const { return rules_; }

  int pieces() const { return joins_left_ + 1; }
  bool connected() const { return joins_left_ == 0; }
  /// The margin so far, with what the enclosed regions will add to it under the standard rules.
  int standing() const;
  /// Under best play. The drawing must be connected.
  int final_margin() const;

  /// The triangles that a legal move scores.
  int gain(int move) const { return gain_[move]; }
  /// The most that a line could score next, among those that this move gives a triangle to complete.
  int offer(int move) const;
  /// Whether the second of two legal moves stays legal after the first.
  bool compatible(int move, int next) const;
  void play(int move);

 private:
  /// The product of a legal and a drawn line's states is 2, and no other is.
  enum State : std::uint8_t { is_crossed = 0, is_legal = 1, is_drawn = 2 };

  template <class Visit>
  void for_each_third_side(int move, Visit visit) const;
  void count_pieces(int move);
  int boxes() const;
  bool last_to_move() const { return lines_left_ % 2 == 1; }

  const Start* start_;
  Allowance* allowance_;
  std::vector<int> legal_;
  std::vector<State> state_;
  std::vector<std::uint8_t> gain_;
  std::vector<int> piece_;           ///< Of each point.
  std::optional<DrawnLines> drawn_;  ///< Only without tables.
  Rules rules_;
  Player mover_;
  int margin_, triangles_left_, lines_left_, joins_left_;
  int enclosed_;  ///< Regions, boxes included.
};

}  // namespace pencil::triangles
