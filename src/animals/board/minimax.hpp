#pragma once

#include <deque>

#include "animals/board/layout.hpp"
#include "animals/board/tactics.hpp"
#include "animals/board/transposition_table.hpp"
#include "animals/placements.hpp"

namespace pencil::animals {

/// The exact search of a finite board. Its pruning rules are proved in docs/animal-proofs.md.
template <class Set>
class Minimax {
 public:
  /// A number of turns that is never counted down.
  static constexpr int no_limit = 255;

  struct Position {
    std::span<const BoardPlacement<Set>> placements;  ///< Those that Maker can still finish in time.
    Set gained;                                       ///< Her marks since the game's own moves.
    int ply = 0;
  };
  /// The cells of a position's placements, which alone decide its value.
  struct Key {
    Set gained, free;
    std::uint64_t hash() const { return free.hash(gained.hash(0)); }
    bool operator==(const Key&) const = default;
  };
  /// Maker wins by `move` whatever Breaker owns outside `zone`, its relevance zone.
  struct Win {
    Set move, zone;
  };

  Minimax(const Layout& layout, Bias bias, Meter& meter, std::size_t memory)
      : layout_(layout),
        bias_(bias),
        meter_(meter),
        techniques_(meter.techniques()),
        potential_(bias),
        table_(memory, meter) {}

  static int one_less(int turns) { return turns == no_limit ? turns : turns - 1; }

  static Key key_of(const Position& position) {
    Set cells;
    for (const BoardPlacement<Set>& placement : position.placements) cells |= placement.cells;
    return {cells & position.gained, cells - position.gained};
  }

  /// The position after Maker's `move` and Breaker's `reply`, when she has `turns` to come. It lasts until the next
  /// one is made from the same ply.
  Position after(const Position& position, const Set move, const Set reply, int turns) {
    if (std::ssize(plies_) == position.ply) plies_.emplace_back();
    std::vector<BoardPlacement<Set>>& placements = plies_[position.ply];
    lengthen(placements, position.placements.size(), meter_);
    assert(!move.meets(position.gained) && !reply.meets(position.gained | move));
    const bool hurried = turns != no_limit && techniques_.use(technique::slow_placements);
    const int most_missing = hurried ? turns * bias_.maker : limits::cells;
    // Each one is written, and kept by moving on: a branch here would go either way at random.
    BoardPlacement<Set>* out = placements.data();
    for (const BoardPlacement<Set>& placement : position.placements) {
      const int missing = placement.missing - (placement.cells & move).size();
      const int live = placement.cells.meets(reply) ? 0 : 1, in_time = missing <= most_missing ? 1 : 0;
      *out = {placement.cells, missing};
      out += live & in_time;
    }
    return {{placements.data(), out}, position.gained | move, position.ply + 1};
  }

  bool potential_holds(const Position& position, int maker_marks) const {
    double total = 0;
    for (const BoardPlacement<Set>& placement : position.placements) total += potential_.weight(placement.missing);
    return potential_.holds(total, maker_marks) && techniques_.use(technique::board_potential);
  }

  /// Whether Breaker is found to hold by pairs. They prove nothing if Maker has more than one mark in any turn.
  bool pairing_holds(const Position& position, const Key& key, int maker_marks,
                     std::vector<std::pair<int, int>>* pairs = nullptr) const {
    if (maker_marks > 1 || bias_.maker > 1 || !techniques_.on(technique::pairing)) return false;
    return find_pairing(position.placements, key.free, bias_.breaker, pairs) && techniques_.use(technique::pairing);
  }

  /// Whether Maker, who has `marks` left in this turn, wins within `turns`.
  bool maker_wins(const Position& position, int marks, int turns, Win& win) {
    meter_.tick(position.placements.size());
    for (const BoardPlacement<Set>& placement : position.placements) {
      if (placement.missing > marks) continue;
      win.move = win.zone = placement.cells - position.gained;
      return true;
    }
    if (turns == 1 || potential_holds(position, marks)) return false;
    const Key key = key_of(position);
    // The key does not say how many marks she has, so only whole turns are kept.
    const bool tabled = marks == bias_.maker && techniques_.on(technique::board_table);
    if (const Entry* known = tabled ? table_.find(key) : nullptr) {
      const bool wins = known->wins_within != 0 && known->wins_within <= turns;
      if (wins || known->fails_within >= turns) {
        techniques_.count(technique::board_table);
        win = known->win;
        return wins;
      }
    }
    const bool wins = !pairing_holds(position, key, marks) && any_move(position, key, marks, [&](const Set& move) {
      Set zone;
      if (breaker_holds(after(position, move, {}, one_less(turns)), bias_.breaker, one_less(turns), zone)) return false;
      win = {move, zone | move};
      return true;
    });
    if (!tabled) return wins;
    Entry& entry = table_[key];
    if (wins) {
      entry.win = win;
      entry.wins_within = turns;
    } else {
      entry.fails_within = turns;
    }
    assert(entry.wins_within == 0 || entry.fails_within < entry.wins_within);
    return wins;
  }

  /// Whether Breaker, with `marks` left, stops Maker's next `turns`. `outcome` is then his reply, which is empty if the
  /// potential suffices; otherwise it is the zone of her win.
  bool breaker_holds(const Position& position, int marks, int turns, Set& outcome) {
    meter_.tick(position.placements.size());
    outcome = {};
    if (marks == bias_.breaker && potential_holds(position, 0)) return true;
    if (std::ssize(zones_) <= position.ply) zones_.resize(position.ply + 1);
    std::vector<Set>& zones = zones_[position.ply];
    zones.clear();
    for (const BoardPlacement<Set>& placement : position.placements) {
      const bool threat = placement.missing <= bias_.maker;
      if (threat && techniques_.use(technique::forced_replies)) zones.push_back(placement.cells - position.gained);
    }
    const CellWeights<Set> weights = weigh(position, {});
    Lease lease(meter_);
    while (best_reply(position, zones, marks, weights, outcome)) {
      Win win;
      if (!maker_wins(after(position, {}, outcome, turns), bias_.maker, turns, win)) return true;
      assert(!win.zone.meets(outcome));
      lease.add(2 * sizeof(Set));
      zones.push_back(techniques_.use(technique::relevance_zones) ? win.zone : key_of(position).free - outcome);
    }
    if (techniques_.on(technique::needless_zones)) drop_needless(zones, marks, weights);
    outcome = {};
    for (const Set& zone : zones) outcome |= zone;
    return false;
  }

  /// Each free cell's share of the potential, once Breaker has marked `reply`.
  CellWeights<Set> weigh(const Position& position, const Set& reply) const {
    CellWeights<Set> weights{};
    if (!techniques_.use(technique::board_order)) return weights;
    for (const BoardPlacement<Set>& placement : position.placements) {
      if (placement.cells.meets(reply)) continue;
      const auto weight = static_cast<float>(potential_.weight(placement.missing));
      (placement.cells - position.gained).each([&](int cell) { weights[cell] += weight; });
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
          if (std::ranges::count(offered, image(*symmetry, move)) == 0) continue;
          techniques_.count(technique::board_symmetry);
          return false;
        }
        if (!symmetries.empty() && offered.size() < most_remembered) offered.push_back(move);
        return accept(move);
      }
      if (left > 1) meter_.charge(cells.size());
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
    std::uint8_t wins_within = 0, fails_within = 0;  ///< In turns, or 0 while it is not known.
  };
  struct Candidate {
    int cell;
    float weight;
    Set betters;  ///< The cells that dominate it.
  };

  /// Breaker cannot hit all the zones. This keeps only as many as that needs, since their union is the next zone up.
  void drop_needless(std::vector<Set>& zones, int marks, const CellWeights<Set>& weights) {
    for (std::size_t i = zones.size(); i-- > 0;) {
      std::swap(zones[i], zones.back());
      Set reply;
      if (i % 256 == 255) meter_.poll();
      if (hit_all<Set>({zones.data(), zones.size() - 1}, marks, weights, meter_, reply)) continue;
      zones.pop_back();
      techniques_.count(technique::needless_zones);
    }
  }

  /// The cells that can be part of a move, each after all that dominate it.
  std::vector<Candidate> candidates(const Position& position, const Set& free, int marks) const {
    const bool dominate = techniques_.on(technique::domination);
    std::array<Set, Set::capacity> always_with;  // The cells that lie in every placement with this one.
    free.each([&](int cell) { always_with[cell] = dominate ? free : Set::of(cell); });
    for (const BoardPlacement<Set>& placement : position.placements) {
      (placement.cells & free).each([&](int cell) { always_with[cell] &= placement.cells; });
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
    techniques_.count(technique::domination, free.size() - cells.size());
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
    if (position.ply > last_likely_ply || !techniques_.on(technique::board_symmetry)) return kept;
    for (const std::vector<int>& symmetry : layout_.symmetries) {
      if (image(symmetry, key.gained) == key.gained && image(symmetry, key.free) == key.free) kept.push_back(&symmetry);
    }
    return kept;
  }

  const Layout& layout_;
  Bias bias_;
  Meter& meter_;
  Techniques& techniques_;
  Potential potential_;
  TranspositionTable<Entry> table_;
  std::deque<std::vector<BoardPlacement<Set>>> plies_;
  std::deque<std::vector<Set>> zones_;
};

}  // namespace pencil::animals
