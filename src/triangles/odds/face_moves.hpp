#pragma once

#include <tsl/robin_map.h>

#include <cstddef>
#include <vector>

#include "pencil/players.hpp"
#include "support/budget.hpp"
#include "support/random.hpp"
#include "triangles/faces/face_graph.hpp"

namespace pencil {

/// A position's unfinished faces, sorted.
using FaceList = std::vector<FaceGraph::Id>;

struct FaceListHash {
  std::size_t operator()(const FaceList& faces) const {
    std::uint64_t hash = 0;
    for (const FaceGraph::Id face : faces) hash = (hash + face + 1) * 0x9E3779B97F4A7C15ULL;
    return mix(hash);
  }
};

/// The moves that each strategy chooses among, in positions given as faces.
class FaceMoves {
 public:
  struct Step {
    FaceList faces;  ///< After the move.
    int gain = 0;
    std::uint64_t ways = 0;
  };

  /// Stops the budget if what it keeps for `best` outgrows `memory`.
  FaceMoves(FaceGraph& graph, Rules rules, Budget& budget, std::size_t memory)
      : graph_(graph), rules_(rules), budget_(budget), memory_(memory) {}

  /// Meaningless once the budget is exhausted.
  std::vector<Step> chosen_by(Strategy strategy, const FaceList& faces);
  /// The sum of the chosen moves' ways.
  std::uint64_t count(Strategy strategy, const FaceList& faces);
  bool moves_again(int gain) const { return rules_ == Rules::move_again && gain > 0; }
  std::size_t bytes() const { return graph_.bytes() + value_bytes_; }

 private:
  std::vector<Step> all(const FaceList& faces);
  bool offers(const FaceList& faces);
  /// What the mover gains on the opponent from here on, under best play.
  int value(const FaceList& faces);
  int value_of(const Step& step);

  FaceGraph& graph_;
  Rules rules_;
  Budget& budget_;
  std::size_t memory_, value_bytes_ = 0;
  tsl::robin_map<FaceList, int, FaceListHash> values_;
};

}  // namespace pencil
