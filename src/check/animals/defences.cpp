#include <fmt/core.h>

#include <algorithm>
#include <bitset>
#include <cmath>
#include <unordered_set>

#include "check/animals/game.hpp"

namespace pencil::check::animals {
namespace {

/// A set of the cells in play. Bit i stands for the i-th of them in ascending order:
///
///     0 3 5        . = marked, or in no live placement
///     1 . 6
///     2 4 7
using Mask = std::bitset<256>;
using Permutation = std::vector<std::size_t>;

bool within(const Mask& part, const Mask& whole) { return (part & ~whole).none(); }

Mask permuted(const Permutation& permutation, const Mask& cells) {
  Mask images;
  for (std::size_t i = 0; i < permutation.size(); ++i) images[permutation[i]] = cells[i];
  return images;
}

/// Breaker holds if Maker is to move, has gained at most these cells, and at most those are free.
struct Held {
  Mask gained, free;
};

class DefenceCheck {
 public:
  DefenceCheck(const Game& game, ProofStream& proof) : game_(game), proof_(proof) {
    std::vector<Points> missing;
    Points owned;
    game.each_placement(*game.board, [&](const Points& placement) {
      proof.poll();
      if (!game.is_open(placement)) return;
      Points own;
      missing.emplace_back();
      for (const Point& cell : placement) (has(game.maker, cell) ? own : missing.back()).push_back(cell);
      if (!includes(cells_, missing.back())) cells_ = united(cells_, missing.back());
      if (!includes(owned, own)) owned = united(owned, own);
      require(cells_.size() <= Mask().size(), "the board has more than the limit of 256 cells in play");
    });
    for (const Points& cells : missing) placements_.push_back(mask_of(cells));
    find_symmetries(owned);
    for (std::size_t k = 0; k < weights_.size(); ++k) weights_[k] = std::pow(1.0 + game.b, -1.0 * k / game.a);
  }

  void add(const Value& record) {
    require(field(record, "defence") == held_.size(), "the defences must be numbered in order from 0");
    held_.push_back(read(record, game_.a, game_.b));
  }

  void finish(const Value& record) {
    require(covers(read(record, game_.maker_marks, game_.breaker_marks), placements_, {}, {}),
            "the start defence is not the game's position");
  }

 private:
  /// One defence while it is checked.
  struct Node {
    Held held;
    int maker_marks, breaker_marks;
    std::vector<Mask> live;
    std::vector<std::pair<std::size_t, Mask>> choices;  ///< Each cell of a live placement, and those that dominate it.
    std::unordered_set<Mask> answered;
  };

  Mask mask_of(const Points& points) const {
    Mask mask;
    for (const Point& point : points) {
      const auto found = std::lower_bound(cells_.begin(), cells_.end(), point);
      require(found != cells_.end() && *found == point, "a defence names a cell that is not in play");
      mask.set(found - cells_.begin());
    }
    return mask;
  }

  Mask mask_of(const Value& text) const { return mask_of(game_.grid.read_sequence(text)); }

  /// A motion that keeps the free and the owned cells of the live placements permutes those placements.
  void find_symmetries(const Points& owned) {
    const Grid& grid = game_.grid;
    const int symmetries = grid.dimensions() <= 4 ? grid.symmetries() : 1;
    for (int symmetry = 0; symmetry < symmetries && !cells_.empty(); ++symmetry) {
      const Point shift = minus(cells_[0], grid.moved(cells_, symmetry, {})[0]);
      if (!grid.allows_shift(shift) || grid.moved(cells_, symmetry, shift) != cells_) continue;
      if (grid.moved(owned, symmetry, shift) != owned) continue;
      Permutation& permutation = symmetries_.emplace_back();
      for (const Point& cell : cells_) {
        const Point image = plus(grid.turned(symmetry, cell), shift);
        permutation.push_back(std::lower_bound(cells_.begin(), cells_.end(), image) - cells_.begin());
      }
    }
  }

  /// Whether `held` allows for each of the placements that `reply` misses, with at least the cells `gained` in it.
  static bool covers(const Held& held, const std::vector<Mask>& placements, const Mask& gained, const Mask& reply) {
    const Mask allowed = held.gained | (held.free & ~gained);
    return std::all_of(placements.begin(), placements.end(),
                       [&](const Mask& placement) { return (placement & reply).any() || within(placement, allowed); });
  }

  /// Beck's criterion, for Breaker's full turn after `marks` more of Maker's. The margin exceeds any rounding error.
  bool potential_holds(const Node& node, const Mask& move, int marks) const {
    const Mask free = node.held.free & ~move;
    proof_.work(node.live.size());
    double total = 0;
    for (const Mask& placement : node.live) total += weights_[(placement & free).count()];
    const bool holds = node.breaker_marks == game_.b && total < (1 - 1e-8) * weights_[marks];
    if (holds && !node.live.empty()) proof_.rests_on(Lemma::potential);
    return holds;
  }

  Held read(const Value& record, int maker_marks, int breaker_marks) const {
    allow_keys(record, {"defence", "gained", "free", record.contains("pairs") ? "pairs" : "answers"});
    Node node{{mask_of(field(record, "gained")), mask_of(field(record, "free"))}, maker_marks, breaker_marks};
    require((node.held.gained & node.held.free).none(), "a cell is both gained and free");
    for (const Mask& placement : placements_) {
      if (!within(placement, node.held.gained | node.held.free)) continue;
      require((placement & node.held.free).count() > maker_marks, "Maker completes a placement at once");
      node.live.push_back(placement);
    }
    if (record.contains("pairs")) {
      check_pairs(node, record["pairs"]);
    } else if (!potential_holds(node, {}, maker_marks)) {
      read_answers(node, field(record, "answers"));
      find_choices(node);
      check_moves(node, 0, {}, maker_marks);
    }
    return node.held;
  }

  void check_pairs(const Node& node, const Value& texts) const {
    require(game_.a == 1 && node.maker_marks <= 1, "pairs prove nothing when Maker marks more than one cell a turn");
    std::vector<Mask> pairs;
    std::vector<int> partners(cells_.size());
    for (const Value& text : list(texts)) {
      const Mask& pair = pairs.emplace_back(mask_of(text));
      require(pair.count() == 2 && within(pair, node.held.free), "a pair must be two free cells");
      for (std::size_t i = 0; i < cells_.size(); ++i) {
        require(!pair[i] || ++partners[i] <= game_.b, "a cell has more partners than Breaker has marks");
      }
    }
    for (const Mask& placement : node.live) {
      proof_.work(pairs.size());
      require(std::any_of(pairs.begin(), pairs.end(), [&](const Mask& pair) { return within(pair, placement); }),
              "a live placement holds no pair");
    }
  }

  void read_answers(Node& node, const Value& answers) const {
    const auto& [gained, free] = node.held;
    std::vector<const Permutation*> mirrors;
    for (const Permutation& symmetry : symmetries_) {
      if (permuted(symmetry, gained) == gained && permuted(symmetry, free) == free) mirrors.push_back(&symmetry);
    }
    for (const Value& answer : list(answers)) {
      proof_.poll();
      require(list(answer).size() == 3, "an answer is a move, a reply and a defence");
      const Mask move = mask_of(answer[0]), reply = mask_of(answer[1]);
      require(within(reply, free & ~move) && reply.count() <= node.breaker_marks, "Breaker's reply is illegal");
      require(covers(held_[integer(answer[2], 0, std::ssize(held_) - 1)], node.live, gained | move, reply),
              "an answer leads to a defence of some other position");
      node.answered.insert(move);
      for (const Permutation* mirror : mirrors) node.answered.insert(permuted(*mirror, move));
    }
  }

  /// A cell dominates another if it is in every live placement with it. Of two in the same ones, the lower does.
  void find_choices(Node& node) const {
    std::vector<Mask> together(cells_.size(), node.held.free);
    Mask in_play;
    for (const Mask& placement : node.live) {
      in_play |= placement & node.held.free;
      for (std::size_t i = 0; i < cells_.size(); ++i) {
        if (placement[i]) together[i] &= placement;
      }
    }
    for (std::size_t i = 0; i < cells_.size(); ++i) {
      if (!in_play[i]) continue;
      Mask betters;
      for (std::size_t j = 0; j < cells_.size(); ++j) betters[j] = together[i][j] && (j < i || !together[j][i]);
      node.choices.emplace_back(i, betters);
    }
  }

  /// Goes through the moves that extend `move` and hold whatever dominates their cells, the union of which is `needed`.
  void check_moves(const Node& node, std::size_t first, const Mask& move, int left, const Mask& needed = {}) const {
    if (needed.any() && (needed & ~move).count() > left) {
      proof_.rests_on(Lemma::domination);
      return;
    }
    if (left > 0) {
      proof_.poll();
      for (std::size_t i = first; i < node.choices.size(); ++i) {
        const auto& [cell, betters] = node.choices[i];
        check_moves(node, i + 1, Mask(move).set(cell), left - 1, needed | betters);
      }
    } else if (!node.answered.contains(move) && !potential_holds(node, move, 0)) {
      Points cells;
      for (std::size_t i = 0; i < cells_.size(); ++i) {
        if (move[i]) cells.push_back(cells_[i]);
      }
      throw Rejected(fmt::format("Maker's move \"{}\" has no answer", game_.grid.text(cells)));
    }
  }

  const Game& game_;
  ProofStream& proof_;
  Points cells_;  ///< The free cells of the placements that are live after the game's moves.
  std::vector<Mask> placements_;
  std::vector<Permutation> symmetries_;
  std::array<double, 65> weights_{};
  std::vector<Held> held_;
};

}  // namespace

void check_defences(const Game& game, Value first, ProofStream& proof) {
  require(game.board.has_value(), "a search of a finite board proves nothing for Breaker on the infinite one");
  DefenceCheck defences(game, proof);
  Value record = std::move(first);
  for (; field(record, "defence") != "start"; record = next_record(proof)) defences.add(record);
  defences.finish(record);
}

}  // namespace pencil::check::animals
