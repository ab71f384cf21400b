#include <algorithm>

#include "check/animals/game.hpp"

namespace pencil::check::animals {
namespace {

struct Card {
  Points owned, zone;
  int turns = 0;
};

/// Cells of a card's zone by their places in it, ascending. The children of one card can have millions in all.
using Places = std::vector<std::uint32_t>;

/// Whether some `marks` cells meet every one of the zones.
bool can_hit_all(const std::vector<const Places*>& zones, int marks, ProofStream& proof) {
  if (zones.empty()) return true;
  const auto smaller = [](const Places* a, const Places* b) { return a->size() < b->size(); };
  for (const std::uint32_t cell : **std::min_element(zones.begin(), zones.end(), smaller)) {
    const auto missed = [&](const Places* zone) { return !std::binary_search(zone->begin(), zone->end(), cell); };
    if (marks == 1) {
      if (std::none_of(zones.begin(), zones.end(), missed)) return true;
      continue;
    }
    proof.poll();
    std::vector<const Places*> rest;
    std::copy_if(zones.begin(), zones.end(), std::back_inserter(rest), missed);
    if (can_hit_all(rest, marks - 1, proof)) return true;
  }
  return false;
}

class CardCheck {
 public:
  CardCheck(const Game& game, ProofStream& proof) : game_(game), proof_(proof) {}

  /// Maker has `maker_marks` for the card's move, and then Breaker `breaker_marks`.
  Card read(const Value& record, int maker_marks, int breaker_marks) const {
    allow_keys(record, {"card", "owned", "move", "zone", "children"});
    Card card{game_.grid.read_set(field(record, "owned")), game_.grid.read_set(field(record, "zone"))};
    const Points move = game_.grid.read_set(field(record, "move")), held = united(card.owned, move);
    require(move.size() <= maker_marks, "the card's move has more cells than Maker has marks");
    require(includes(card.zone, held), "the card's zone leaves out one of its own cells");
    if (list(field(record, "children")).empty()) {
      require(!held.empty() && game_.shapes.contains(game_.grid.at_home(held)),
              "the card has no children, but does not complete an animal");
      card.turns = move.empty() ? 0 : 1;
      return card;
    }
    std::vector<Places> open_zones;
    std::size_t open_cells = 0;
    for (const Value& reference : record["children"]) {
      const Card child = placed(reference);
      require(includes(held, child.owned), "a child needs a cell that Maker does not own");
      Places& open = open_zones.emplace_back();
      for (const Point& cell : child.zone) {
        const auto place = std::lower_bound(card.zone.begin(), card.zone.end(), cell);
        require(place != card.zone.end() && *place == cell, "the card's zone is too small for one of its children");
        if (!has(held, cell)) open.push_back(static_cast<std::uint32_t>(place - card.zone.begin()));
      }
      open.shrink_to_fit();
      open_cells += open.size();
      require(open_cells <= most_open_cells, "the card's children are past the limit of 2^26 cells");
      card.turns = std::max(card.turns, child.turns + (maker_marks > 0 ? 1 : 0));
    }
    std::vector<const Places*> zones(open_zones.size());
    std::transform(open_zones.begin(), open_zones.end(), zones.begin(), [](const Places& zone) { return &zone; });
    require(!can_hit_all(zones, breaker_marks, proof_), "Breaker has a reply that spoils every child of the card");
    return card;
  }

  void add(const Value& record) {
    require(field(record, "card") == cards_.size(), "the cards must be numbered in order from 0");
    cards_.push_back(read(record, game_.a, game_.b));
    require(cards_.back().turns < most_turns, "the card takes too many turns");
  }

 private:
  static constexpr std::size_t most_open_cells = 1 << 26;
  static constexpr int most_turns = 1'000'000;

  Card placed(const Value& reference) const {
    proof_.poll();
    require(list(reference).size() == 3, "a child is a card, a symmetry and a shift");
    const Card& card = cards_[integer(reference[0], 0, std::ssize(cards_) - 1)];
    const int symmetry = integer(reference[1], 0, game_.grid.symmetries() - 1);
    const Point shift = game_.grid.read_point(reference[2]);
    require(game_.grid.allows_shift(shift), "a child's shift is no translation of the lattice");
    return {game_.grid.moved(card.owned, symmetry, shift), game_.grid.moved(card.zone, symmetry, shift), card.turns};
  }

  const Game& game_;
  ProofStream& proof_;
  std::vector<Card> cards_;
};

}  // namespace

int check_cards(const Game& game, Value first, ProofStream& proof) {
  CardCheck cards(game, proof);
  Value record = std::move(first);
  for (; field(record, "card") != "start"; record = next_record(proof)) cards.add(record);
  const Card start = cards.read(record, game.maker_marks, game.breaker_marks);
  require(includes(game.maker, start.owned), "the start card needs a cell that Maker does not own");
  require(game.is_open(start.zone), "the start card's zone leaves the board, or holds a mark of Breaker's");
  return start.turns;
}

}  // namespace pencil::check::animals
