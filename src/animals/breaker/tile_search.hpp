#pragma once

#include <map>
#include <memory>

#include "animals/meter.hpp"

namespace pencil::animals {

class TileFormula;

/// Looks for a tiling of the empty infinite board, small and round tiles first.
class TileSearch {
 public:
  TileSearch(const Game& game, const Context& context);
  ~TileSearch();

  /// Whether nothing is left to try.
  bool finished() const { return !growing_ && queue_.empty() && !formula_; }
  /// Works on one tile for a moment.
  std::optional<Tiling> step();
  /// How far the search got, for the user. Nothing if it does not apply.
  std::optional<std::string> report() const;

 private:
  struct Attempt {
    Cells periods, tile;
    std::uint64_t work = 0;  ///< What it may do before it is put back.
  };

  void add_tiles();

  const Game& game_;
  Context context_;
  bool growing_;
  int cells_ = 0;  ///< Of the largest tiles so far.
  std::multimap<double, Attempt> queue_;
  std::multimap<double, Attempt>::node_type attempt_;
  std::unique_ptr<TileFormula> formula_;  ///< Of that attempt.
};

}  // namespace pencil::animals
