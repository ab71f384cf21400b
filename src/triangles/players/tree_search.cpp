#include "triangles/players/tree_search.hpp"

#include <algorithm>
#include <cmath>

#include "triangles/players/policies.hpp"

namespace pencil {
namespace {

/// UCT with progressive widening: a node's moves are tried in order of what they take and offer,
/// and it gains one only as its visits grow, since most of a board's lines are plain gifts.
class TreeSearch {
 public:
  TreeSearch(const Playout::Start& start, std::uint64_t seed)
      : root_(start), game_(start), policies_(seed), random_(seed + 1), nodes_(1) {}

  void restrict_to(const std::vector<int>& moves) { expand(0, moves); }
  bool full() const { return nodes_.size() > most_nodes; }

  /// False if the budget ended first.
  bool run_once(Budget& budget, bool slow_moves) {
    game_ = root_;
    path_.assign(1, 0);
    while (!game_.finished() && (path_.size() == 1 || nodes_[path_.back()].visits >= visits_to_expand)) {
      if (nodes_[path_.back()].children == 0) {
        if (full()) break;
        expand(path_.back(), game_.legal());
      }
      path_.push_back(select(nodes_[path_.back()]));
      game_.play(nodes_[path_.back()].move);
    }
    while (!game_.finished()) {
      if (slow_moves && budget.spend()) return false;
      game_.play(policies_.careful(game_));
    }
    // Mostly the win, but a wider margin always counts for something.
    const float reward = std::tanh(0.35F * game_.margin());
    for (const int index : path_) {
      ++nodes_[index].visits;
      nodes_[index].total += nodes_[index].by_first ? reward : -reward;
    }
    return true;
  }

  int most_visited() {
    const Node& root = nodes_.front();
    if (root.children == 0) return policies_.careful(root_);
    const auto first = nodes_.begin() + root.first_child;
    return std::max_element(first, first + root.children,
                            [](const Node& a, const Node& b) { return a.visits < b.visits; })
        ->move;
  }

 private:
  struct Node {
    int move = -1, first_child = 0, children = 0, visits = 0;
    float total = 0, promise = 0;
    bool by_first = false;
  };

  static constexpr std::size_t most_nodes = 1 << 21;
  static constexpr int visits_to_expand = 4;

  void expand(int parent, std::span<const int> moves) {
    const int first = static_cast<int>(nodes_.size());
    const bool by_first = game_.to_move() == Player::first;
    for (const int move : moves) {
      const float noise = static_cast<float>(random_.below(1000)) / 2000;
      const float promise = 3.0F * game_.gain(move) - game_.offer(move) + noise;
      nodes_.push_back({.move = move, .promise = promise, .by_first = by_first});
    }
    std::sort(nodes_.begin() + first, nodes_.end(), [](const Node& a, const Node& b) { return a.promise > b.promise; });
    nodes_[parent].first_child = first;
    nodes_[parent].children = static_cast<int>(moves.size());
  }

  int select(const Node& parent) const {
    constexpr float exploration = 0.6F;
    const float visits = parent.visits + 1.0F, spread = exploration * std::sqrt(std::log(visits));
    const int width = std::min(parent.children, 1 + static_cast<int>(0.7F * std::sqrt(visits)));
    int choice = parent.first_child;
    float best = -2;
    for (int index = parent.first_child; index < parent.first_child + width; ++index) {
      const Node& child = nodes_[index];
      if (child.visits == 0) return index;
      const float hope = child.total / child.visits + spread / std::sqrt(static_cast<float>(child.visits));
      if (hope <= best) continue;
      best = hope;
      choice = index;
    }
    return choice;
  }

  const Playout root_;
  Playout game_;
  Policies policies_;
  Random random_;
  std::vector<Node> nodes_;
  std::vector<int> path_;
};

}  // namespace

Line search_tree(const Playout::Start& start, const std::vector<Line>& candidates, std::uint64_t seed, Budget& budget,
                 std::uint64_t most_playouts) {
  TreeSearch search(start, seed);
  std::vector<int> moves;
  moves.reserve(candidates.size());
  for (const Line line : candidates) moves.push_back(start.index_of(line));
  if (!moves.empty()) search.restrict_to(moves);
  for (std::uint64_t done = 0; done < most_playouts && !budget.spend(1); ++done) {
    if (!search.run_once(budget, !start.tabled())) break;
  }
  return start.lines()[search.most_visited()];
}

}  // namespace pencil
