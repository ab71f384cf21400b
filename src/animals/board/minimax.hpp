#pragma once

#include <deque>

#include "animals/board/layout.hpp"
#include "animals/board/tactics.hpp"
#include "animals/potential.hpp"
#include "animals/table.hpp"

namespace pencil::animals {

/// The exact search of a finite board. Its pruning rules are proved in docs/animal-proofs.md.
template <class Set>
class Minimax {
 public:
  /// A number of turns that is never counted down.
  static constexpr int no_limit = 255;

  struct Position {
    std::span<const Edge<Set>> edges;  ///< Those that Maker can still finish in time.
    Set gained;                        ///< Her marks since the game's own moves.
    int ply = 0;
  };
  /// The cells of a position's edges, which alone decide its value.
  struct Key {
    Set gained, free;
    std::uint64_t hash() const { return free.hash(gained.hash(0)); }
    bool operator==(const Key&) const = default;
  };
  /// Maker wins by `move` whatever Breaker owns outside `zone`.
  struct Win {
    Set move, zone;
  };

  Minimax(const Layout& layout, Bias bias, Meter& meter, std::size_t memory)
      : layout_(layout), bias_(bias), meter_(meter), potential_(bias), table_(memory) {}

  static int one_less(int turns) { return turns == no_limit ? turns : turns - 1; }

  static Key key_of(const Position& position) {
    Set cells;
    for (const Edge<Set>& edge : position.edges) cells |= edge.cells;
    return {cells & position.gained, cells - position.gained};
  }

  /// The position after Maker's `move` and Breaker's `reply`, when she has `turns` to come. It lasts until the next
  /// one is made from the same ply.
  Position after(const Position& position, const Set& move, const Set& reply, int turns) {
    if (std::ssize(plies_) == position.ply) plies_.emplace_back();
    std::vector<Edge<Set>>& edges = plies_[position.ply];
    if (edges.size() < position.edges.size()) edges.resize(position.edges.size());
    std::size_t count = 0;
    for (Edge<Set> edge : position.edges) {
      if (edge.cells.meets(move)) edge.missing -= (edge.cells & move).size();
      edges[count] = edge;
      count += !edge.cells.meets(reply) && edge.missing <= turns * bias_.maker ? 1 : 0;
    }
    return {{edges.data(), count}, position.gained | move, position.ply + 1};
  }

  bool potential_holds(const Position& position, int maker_marks) const {
    double total = 0;
    for (const Edge<Set>& edge : position.edges) total += potential_.weight(edge.missing);
    return potential_.holds(total, maker_marks);
  }

  /// Whether Maker, who has `marks` left in this turn, wins within `turns`.
  bool maker_wins(const Position& position, int marks, int turns, Win& win) {
    meter_.tick(position.edges.size());
    for (const Edge<Set>& edge : position.edges) {
      if (edge.missing > marks) continue;
      win.move = win.zone = edge.cells - position.gained;
      return true;
    }
    if (turns == 1 || potential_holds(position, marks)) return false;
    const Key key = key_of(position);
    const bool usual_turn = marks == bias_.maker;
    if (const Entry* known = usual_turn ? table_.find(key) : nullptr) {
      win = known->win;
      if (known->wins_within != 0 && known->wins_within <= turns) return true;
      if (known->fails_within >= turns) return false;
    }
    const bool paired = marks == 1 && usual_turn && find_pairing(position.edges, key.free, bias_.breaker);
    const bool wins = !paired && any_move(position, key, marks, [&](const Set& move) {
      Set zone;
      if (breaker_holds(after(position, move, {}, one_less(turns)), bias_.breaker, one_less(turns), zone)) return false;
      win = {move, zone | move};
      return true;
    });
    if (!usual_turn) return wins;
    Entry& entry = table_[key];
    if (wins) entry.win = win;
    (wins ? entry.wins_within : entry.fails_within) = turns;
    return wins;
  }

  /// Whether Breaker, with `marks` left, stops Maker's next `turns`. `outcome` is then his reply, which is empty if the
  /// potential suffices; otherwise it is the zone of her win.
  bool breaker_holds(const Position& position, int marks, int turns, Set& outcome) {
    meter_.tick(position.edges.size());
    outcome = {};
    if (marks == bias_.breaker && potential_holds(position, 0)) return true;
    if (std::ssize(zones_) <= position.ply) zones_.resize(position.ply + 1);
    std::vector<Set>& zones = zones_[position.ply];
    zones.clear();
    for (const Edge<Set>& edge : position.edges) {
      if (edge.missing <= bias_.maker) zones.push_back(edge.cells - position.gained);
    }
    const CellWeights<Set> weights = weigh(position, {});
    for (Win win; best_reply(position, zones, marks, weights, outcome); zones.push_back(win.zone)) {
      if (!maker_wins(after(position, {}, outcome, turns), bias_.maker, turns, win)) return true;
    }
    for (std::size_t i = zones.size(); i-- > 0;) {
      std::swap(zones[i], zones.back());
      Set reply;
      if (!hit_all<Set>({zones.data(), zones.size() - 1}, marks, weights, meter_, reply)) zones.pop_back();
    }
    for (const Set& zone : zones) outcome |= zone;
    return false;
  }

  /// Each free cell's share of the potential, once Breaker has marked `reply`.
  CellWeights<Set> weigh(const Position& position, const Set& reply) const {
    CellWeights<Set> weights{};
    for (const Edge<Set>& edge : position.edges) {
      if (edge.cells.meets(reply)) continue;
      const auto weight = static_cast<float>(potential_.weight(edge.missing));
      (edge.cells - position.gained).each([&](int cell) { weights[cell] += weight; });
    }
    return weights;
  }

  /// Finds a reply that hits every zone, and spends its other marks on the heaviest cells.
  bool best_reply(const Position& position, const std::vector<Set>& zones, int marks, const CellWeights<Set>& weights,
                  Set& reply) {
    reply = {};
    if (!hit_all<Set>(zones, marks, weights, meter_, reply)) return false;
    for (int spare = marks - reply.size(); spare > 0; --spare) {
      const Set free = key_of(position).free - reply;
      if (!free.empty()) reply |= Set::of(heaviest(free, reply.empty() ? weights : weigh(position, reply)));
    }
    return true;
  }

  /// Offers Maker's moves, heaviest first, until `accept` takes one. Left out are those with a cell but not one that
  /// dominates it, and the mirror images of moves already offered.
  template <class Accept>
  bool any_move(const Position& position, const Key& key, int marks, const Accept& accept) {
    const std::vector<Candidate> cells = candidates(position, key.free, marks);
    const std::vector<const std::vector<int>*> symmetries = symmetries_of(position, key);
    std::vector<Set> offered;
    const auto extend = [&](const auto& self, std::size_t first, const Set& move, int left) -> bool {
      if (left == 0) {
        for (const std::vector<int>* symmetry : symmetries) {
          if (std::ranges::count(offered, image(*symmetry, move)) > 0) return false;
        }
        if (!symmetries.empty() && offered.size() < most_remembered) offered.push_back(move);
        return accept(move);
      }
      for (std::size_t i = first; i + left <= cells.size(); ++i) {
        if (cells[i].betters.within(move) && self(self, i + 1, move | Set::of(cells[i].cell), left - 1)) return true;
      }
      return false;
    };
    return extend(extend, 0, {}, marks);
  }

 private:
  static constexpr std::size_t most_remembered = 4096;

  struct Entry {
    Key key;
    Win win;
    std::uint8_t wins_within = 0, fails_within = 0;
  };
  struct Candidate {
    int cell;
    float weight;
    Set betters;  ///< The cells that dominate it.
  };

  /// The cells that can be part of a move, each after all that dominate it.
  std::vector<Candidate> candidates(const Position& position, const Set& free, int marks) const {
    std::array<Set, Set::capacity> always_with;
    free.each([&](int cell) { always_with[cell] = free; });
    for (const Edge<Set>& edge : position.edges) {
      (edge.cells & free).each([&](int cell) { always_with[cell] &= edge.cells; });
    }
    const CellWeights<Set> weights = weigh(position, {});
    std::vector<Candidate> cells;
    cells.reserve(free.size());
    free.each([&](int cell) {
      Set betters;
      always_with[cell].each([&](int other) {
        if (other < cell || !always_with[other].holds(cell)) betters |= Set::of(other);
      });
      if (betters.empty() || betters.size() < marks) cells.push_back({cell, weights[cell], betters});
    });
    // Rounding can tie a cell's weight with that of one that dominates it, which then has fewer betters.
    std::sort(cells.begin(), cells.end(), [](const Candidate& a, const Candidate& b) {
      return a.weight != b.weight ? a.weight > b.weight : a.betters.size() < b.betters.size();
    });
    return cells;
  }

  static Set image(const std::vector<int>& symmetry, const Set& cells) {
    Set images;
    cells.each([&](int cell) { images |= Set::of(symmetry[cell]); });
    return images;
  }

  std::vector<const std::vector<int>*> symmetries_of(const Position& position, const Key& key) const {
    constexpr int last_likely_ply = 6;
    std::vector<const std::vector<int>*> kept;
    if (position.ply > last_likely_ply) return kept;
    for (const std::vector<int>& symmetry : layout_.symmetries) {
      if (image(symmetry, key.gained) == key.gained && image(symmetry, key.free) == key.free) kept.push_back(&symmetry);
    }
    return kept;
  }

  const Layout& layout_;
  Bias bias_;
  Meter& meter_;
  Potential potential_;
  Table<Entry> table_;
  std::deque<std::vector<Edge<Set>>> plies_;
  std::deque<std::vector<Set>> zones_;
};

}  // namespace pencil::animals
