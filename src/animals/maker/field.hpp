#pragma once

#include <tsl/robin_map.h>

#include <span>

#include "animals/maker/code.hpp"
#include "animals/meter.hpp"
#include "animals/placements.hpp"

namespace pencil::animals {

/// A cell, by the order in which a Field came to know of it.
using Spot = std::int32_t;

/// The marks of a search, and the placements that Maker has begun. It lists a cell's placements when she first marks
/// it, so it takes no room for the rest of the board, in any dimension. Codes count from a cell near the marks.
/// A cell off the board, or outside the coding's window, counts as Breaker's.
class Field {
 public:
  /// All that lists cells or placements throws Stopped once the meter's memory is used up.
  Field(const Game& game, const State& state, Meter& meter);

  const Coding& coding() const { return coding_; }
  /// The cell whose code is 0.
  const Cell& origin() const { return origin_; }
  Box window() const { return {coding_.window().low + origin_, coding_.window().high + origin_}; }
  Spot spot(Code code) {
    const auto known = spots_.find(code);
    return known != spots_.end() ? known->second : add_spot(code);
  }
  /// It must be in the window.
  Spot spot(const Cell& cell) { return spot(coding_.code(cell - origin_)); }
  std::size_t spot_count() const { return codes_.size(); }
  Code code(Spot spot) const { return codes_[spot]; }
  Cell cell(Spot spot) const { return coding_.cell(codes_[spot]) + origin_; }
  bool is_free(Spot spot) const { return owners_[spot] == Owner::nobody; }
  bool is_makers(Spot spot) const { return owners_[spot] == Owner::maker; }

  /// In the order made.
  const std::vector<Spot>& marks(Side side) const { return marks_[static_cast<int>(side)]; }
  void mark(Side side, Spot spot);
  void unmark(Side side);
  /// Takes back every mark made since construction.
  void restart();

  struct Placement {
    std::uint32_t first_spot;  ///< Its spots follow in the order of the animal's cells.
    std::uint16_t orientation;
    std::uint8_t size, missing, blocks;
  };
  std::span<const Spot> spots(const Placement& placement) const {
    return {&placement_spots_[placement.first_spot], placement.size};
  }
  const Orientation& orientation(const Placement& placement) const { return orientations_[placement.orientation]; }
  std::size_t placements_through_cell() const { return placements_through_cell_; }
  /// Visits the live placements that Maker could finish in one turn.
  void each_near_win(const auto& visit) const {
    for (const std::uint32_t number : near_wins_) {
      if (placements_[number].blocks == 0) visit(placements_[number]);
    }
  }
  /// How many live placements she has begun that lack so many cells.
  int begun(int missing) const { return begun_[missing]; }

  /// A cell's live placements that Maker has begun, by how near they are to finished. Level 0 lacks the fewest cells.
  static constexpr int levels = 8;
  using Tally = std::array<std::uint16_t, levels>;
  int level_of(int missing) const { return level_of_[missing]; }
  const Tally& tally(Spot spot) const { return tallies_[spot]; }
  /// All the cells whose tallies may be more than nothing, with marked ones among them.
  const std::vector<Spot>& in_play() const { return in_play_; }

 private:
  enum class Owner : std::uint8_t { nobody, maker, breaker, wall };
  struct Site {
    std::vector<std::uint32_t> placements;
    bool listed = false, in_play = false;
  };
  /// The lengths of the lists that a mark of Maker's adds to.
  struct Before {
    std::size_t near_wins, in_play;
  };

  Spot add_spot(Code code);
  void list_placements(Spot spot);
  void add_placement(std::size_t orientation, Code shift);
  void add_one_turn_placements(const Game& game);
  std::span<const std::uint32_t> count_mark(Side side, Spot spot, int change);
  void recount(const Placement& placement, int from, int to);

  Meter& meter_;
  Coding coding_;
  Cell origin_;
  Box usable_;  ///< From the origin.
  int turn_marks_;
  std::vector<Orientation> orientations_;
  std::vector<std::vector<Code>> shapes_;
  std::size_t placements_through_cell_ = 0;
  std::array<int, limits::cells + 2> level_of_{}, begun_{};
  std::array<Tally, limits::cells + 2> units_{};  ///< What a placement adds to a tally; the last is for none.

  tsl::robin_map<Code, Spot, CodeHash> spots_;
  std::vector<Code> codes_;
  std::vector<Owner> owners_;
  std::vector<Tally> tallies_;
  std::vector<Site> sites_;
  std::vector<Placement> placements_;
  std::vector<Spot> placement_spots_;

  std::vector<Spot> marks_[2], in_play_;
  std::vector<std::uint32_t> near_wins_, touched_;
  std::vector<Before> before_;
  std::size_t given_[2] = {};  ///< How many of the marks belong to the game's own moves.
};

}  // namespace pencil::animals
