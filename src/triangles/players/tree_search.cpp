#include "triangles/players/tree_search.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <utility>

#include "triangles/players/policies.hpp"

namespace pencil::triangles {
namespace {

/// UCT with progressive widening and bias: a node's moves are tried in order of the exchange that each begins,
/// and it gains one only as its visits grow, since most of a board's lines are plain gifts.
class TreeSearch {
 public:
  TreeSearch(const Playout::Start& start, std::uint64_t seed, Allowance& allowance)
      : root_(start, allowance),
        game_(root_),
        slow_(!start.tabled()),
        most_nodes_(std::min<std::size_t>(1 << 20, allowance.memory().room() / 2 / sizeof(Node))),
        policies_(seed),
        random_(seed + 1),
        nodes_(1) {
    nodes_.reserve(most_nodes_ + 2 * most_children);  // so that they are never copied
    add_children(0);
  }

  void run(std::uint64_t playouts) {
    order_children(0);
    for (std::uint64_t done = 0; done < playouts; ++done) {
      root_.allowance().check(1);
      run_once();
    }
  }

  /// The most promising, among those visited most.
  int choice() const {
    const Node& root = nodes_.front();
    const auto standing = [](const Node& node) { return std::pair(node.visits, node.promise); };
    return std::ranges::max(std::span(nodes_).subspan(root.first_child, root.children), {}, standing).move;
  }

 private:
  struct Node {
    int move = -1, first_child = 0, children = 0, visits = 0;
    float total = 0, promise = 0;
    bool by_first = false;
  };

  static constexpr std::size_t most_children = 5000;  ///< Beyond these, only moves that score are looked at.
  static constexpr int visits_to_expand = 8;

  void run_once() {
    game_ = root_;
    path_.assign(1, 0);
    while (!game_.finished() && (path_.size() == 1 || nodes_[path_.back()].visits >= visits_to_expand)) {
      if (nodes_[path_.back()].children == 0) {
        if (nodes_.size() > most_nodes_) break;
        add_children(path_.back());
        order_children(path_.back());
      }
      path_.push_back(select(nodes_[path_.back()]));
      game_.play(nodes_[path_.back()].move);
    }
    while (!game_.connected()) game_.play(slow_ ? policies_.careful(game_) : policies_.sharp(game_));
    // Mostly the win, but a wider margin always counts for something.
    const float reward = std::tanh(0.35F * game_.final_margin());
    for (const int index : path_) {
      ++nodes_[index].visits;
      nodes_[index].total += nodes_[index].by_first ? reward : -reward;
    }
  }

  bool nothing_scores() const {
    return std::ranges::none_of(game_.legal(), [&](int move) { return game_.gain(move) > 0; });
  }

  float glance_at(int move, bool quiet) const { return 2 * game_.gain(move) - game_.offer(move) - (quiet ? 0 : 1); }

  /// Each with the promise of a glance. The noise breaks ties.
  void add_children(int parent) {
    const int first = static_cast<int>(nodes_.size());
    const bool quiet = nothing_scores();
    for (const int move : game_.legal()) {
      if (nodes_.size() - first >= most_children && game_.gain(move) == 0) continue;
      const float noise = static_cast<float>(random_.below(1000)) / 10'000;
      nodes_.push_back(
          {.move = move, .promise = glance_at(move, quiet) + noise, .by_first = game_.to_move() == Player::first});
    }
    nodes_[parent].first_child = first;
    nodes_[parent].children = static_cast<int>(nodes_.size()) - first;
  }

  /// Replaces each glance by the exchange that the move begins, which takes far longer.
  void order_children(int parent) {
    const std::span<Node> children = std::span(nodes_).subspan(nodes_[parent].first_child, nodes_[parent].children);
    const bool quiet = nothing_scores();
    for (Node& child : children) {
      if (quiet && game_.offer(child.move) == 0) continue;
      child.promise += policies_.exchange(game_, child.move) - glance_at(child.move, quiet);
    }
    std::ranges::sort(children, std::greater(), &Node::promise);
  }

  int select(const Node& parent) const {
    constexpr float exploration = 0.5F, bias = 0.7F, widening = 1.2F;
    const float visits = parent.visits + 1.0F, spread = exploration * std::sqrt(std::log(visits));
    const int width = std::min(parent.children, 1 + static_cast<int>(widening * std::sqrt(visits)));
    int choice = parent.first_child;
    float best = -std::numeric_limits<float>::infinity();
    for (int index = parent.first_child; index < parent.first_child + width; ++index) {
      const Node& child = nodes_[index];
      if (child.visits == 0) return index;
      const float hope =
          child.total / child.visits + (spread + bias * child.promise) / std::sqrt(static_cast<float>(child.visits));
      if (hope <= best) continue;
      best = hope;
      choice = index;
    }
    return choice;
  }

  const Playout root_;
  Playout game_;
  bool slow_;  ///< Whether a single move takes too long for playouts to try sacrifices.
  std::size_t most_nodes_;
  Policies policies_;
  Random random_;
  std::vector<Node> nodes_;
  std::vector<int> path_;
};

}  // namespace

Line search_tree(const Playout::Start& start, std::uint64_t seed, Allowance& allowance, std::uint64_t most_playouts) {
  TreeSearch search(start, seed, allowance);
  halt_of([&] { search.run(most_playouts); });
  return start.lines()[search.choice()];
}

}  // namespace pencil::triangles
