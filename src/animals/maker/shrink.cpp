#include "animals/maker/shrink.hpp"

#include <numeric>
#include <set>
#include <unordered_map>

#include "animals/maker/threats.hpp"

namespace pencil::animals {
namespace {

/// One pass. A card can go if each of its parents has other children to be had within its own zone, so that nothing
/// changes for the cards above.
class Shrinker {
 public:
  /// `opening` is what is left of the turn at the last card. With `room`, that card's zone may grow.
  Shrinker(const Game& bare, Bias opening, bool room, CardPress& press, const Context& context)
      : bare_(bare),
        opening_(opening),
        room_(room),
        press_(press),
        meter_(context),
        field_(bare, {}, meter_),
        index_(field_, meter_) {}

  /// Each card comes after its children.
  CardList run(const CardList& cards) {
    cards_ = cards;
    Lease lease(meter_, 2 * press_.bytes());
    for (int number = 0; number <= root(); ++number) numbers_[cards_[number].get()] = number;
    for (int number = 0; number < root(); ++number) {
      const std::size_t before = index_.bytes();
      if (!cards_[number]->owned.empty()) index_.add(cards_[number]);
      lease.add(index_.bytes() - std::min(before, index_.bytes()));
      meter_.charge(1000);
    }
    parents_.resize(cards_.size());
    children_.resize(cards_.size());
    spares_.resize(cards_.size());
    for (int number = 0; number <= root(); ++number) set_children(number, cards_[number]->children);
    std::vector<int> order(root());
    std::iota(order.begin(), order.end(), 0);
    // A slow card takes others with it, and one with few parents is the likeliest to go.
    std::ranges::stable_sort(order, {},
                             [&](int number) { return std::pair(-cards_[number]->turns, parents_[number].size()); });
    for (const int number : order) try_to_drop(number, lease);
    return rebuilt();
  }

 private:
  struct Spare {
    Laid laid;
    int number;
    std::vector<Spot> zone;
  };

  int root() const { return static_cast<int>(cards_.size()) - 1; }
  int number_of(const Laid& laid) const { return numbers_.at(laid.card.get()); }
  bool is_used(int number) const { return number == root() || !parents_[number].empty(); }
  int replies(int number) const { return number == root() ? opening_.breaker : bare_.bias.breaker; }
  int own_turns(int number) const { return number == root() && opening_.maker == 0 ? 0 : 1; }

  void set_children(int parent, std::vector<Laid> children) {
    for (const Laid& child : children) parents_[number_of(child)].insert(parent);
    const std::vector<Laid> old = std::exchange(children_[parent], std::move(children));
    for (const Laid& child : old) {
      const int number = number_of(child);
      const auto same = [&](const Laid& other) { return other.card == child.card; };
      if (std::ranges::any_of(children_[parent], same) || parents_[number].erase(parent) == 0) continue;
      if (!is_used(number)) set_children(number, {});
    }
  }

  /// Puts the card's marks on the field, and gives those of its move.
  std::vector<Spot> set_up(const FoundCard& card) {
    meter_.tick(field_.placements_through_cell() * card.owned.size());
    field_.restart();
    for (const auto* codes : {&card.owned, &card.move}) {
      for (const Code code : *codes) field_.mark(Side::maker, field_.spot(code));
    }
    return {field_.marks(Side::maker).begin() + std::ssize(card.owned), field_.marks(Side::maker).end()};
  }

  /// The quicker cards that fit in this one's zone, smallest first. Its marks are on the field.
  const std::vector<Spare>& spares_for(int parent, Lease& lease) {
    if (spares_[parent]) return *spares_[parent];
    const FoundCard& card = *cards_[parent];
    std::vector<Code> zone = card.open;
    zone.insert(zone.end(), card.owned.begin(), card.owned.end());
    std::ranges::sort(zone);
    if (room_ && parent == root()) zone.clear();
    std::vector<Spare>& spares = spares_[parent].emplace();
    CardIndex::Matches matches;
    index_.match(field_.marks(Side::maker), {}, matches);
    for (Laid& laid : index_.all_within(matches, zone, card.turns - own_turns(parent))) {
      Spare& spare = spares.emplace_back(Spare{laid, number_of(laid)});
      const Coding::Turn& turn = index_.turn(laid.symmetry);
      for (const Code code : laid.card->open)
        spare.zone.push_back(field_.spot(turn(field_.coding(), code) + laid.shift));
      lease.add(2 * sizeof(Spare) + spare.zone.capacity() * sizeof(Spot));
    }
    std::ranges::stable_sort(spares, {}, [](const Spare& spare) { return spare.zone.size(); });
    return spares;
  }

  /// Children for `parent` among the cards in use, other than `dropped`.
  std::optional<std::vector<Laid>> children_without(int parent, int dropped, Lease& lease) {
    set_up(*cards_[parent]);
    const std::vector<Spare>& spares = spares_for(parent, lease);
    Threats threats(field_, index_, {}, meter_);
    for (const Laid& child : children_[parent]) {
      if (number_of(child) != dropped) threats.add(child);
    }
    for (std::vector<Spot> reply; threats.find_hitting_set(replies(parent), reply);) {
      const auto serves = [&](const Spare& spare) {
        return spare.number != dropped && is_used(spare.number) &&
               std::ranges::find_first_of(spare.zone, reply) == spare.zone.end();
      };
      meter_.charge(spares.size());
      const auto found = std::ranges::find_if(spares, serves);
      if (found == spares.end()) return {};
      threats.add(found->laid);
    }
    return threats.combine({}, replies(parent)).children;
  }

  void try_to_drop(int number, Lease& lease) {
    std::vector<std::pair<int, std::vector<Laid>>> changes;
    for (const int parent : parents_[number]) {
      auto children = children_without(parent, number, lease);
      if (!children) return;
      changes.emplace_back(parent, std::move(*children));
    }
    // No card may fall out of use between two changes, since a later one may name it.
    constexpr int holder = -1;
    std::vector<int> held;
    for (const auto& [parent, children] : changes) {
      for (const Laid& child : children) held.push_back(number_of(child));
    }
    for (const int child : held) parents_[child].insert(holder);
    for (auto& [parent, children] : changes) {
      if (is_used(parent)) set_children(parent, std::move(children));
    }
    for (const int child : held) {
      if (parents_[child].erase(holder) > 0 && !is_used(child)) set_children(child, {});
    }
  }

  /// The cards in use, each with just the zone and the marks that its children now need.
  CardList rebuilt() {
    CardList tight(cards_.size());
    const std::function<void(int)> rebuild = [&](int number) {
      if (tight[number]) return;
      tight[number] = cards_[number];
      if (children_[number].empty()) return;
      for (const Laid& child : children_[number]) rebuild(number_of(child));
      const std::vector<Spot> move = set_up(*cards_[number]);
      Threats threats(field_, index_, {}, meter_);
      for (const Laid& child : children_[number]) threats.add({tight[number_of(child)], child.symmetry, child.shift});
      FoundCard card = threats.combine(move, replies(number));
      if (move.empty()) card.turns += own_turns(number);
      tight[number] = press_.print(std::move(card));
    };
    rebuild(root());
    return with_descendants({tight.back()});
  }

  const Game& bare_;
  Bias opening_;
  bool room_;
  CardPress& press_;
  Meter meter_;
  Field field_;
  CardIndex index_;
  CardList cards_;
  std::unordered_map<const FoundCard*, int> numbers_;
  std::vector<std::vector<Laid>> children_;
  std::vector<std::set<int>> parents_;
  std::vector<std::optional<std::vector<Spare>>> spares_;
};

}  // namespace

std::vector<Card> shrunk(const Game& game, const State& state, std::vector<Card> cards, const Context& context) {
  if (cards.size() <= 2 || !context.techniques.on(technique::shrinking)) return cards;
  const Game bare{game.animals, game.lattice, game.bias};
  const Cell home = shift_home(game.lattice, cards.back().zone);
  cards.back() = moved(game.lattice, {0, home}, std::move(cards.back()));
  const Coding coding(game.lattice);
  CardPress press;
  CardList found = found_cards(coding, cards, press);
  // Running out of memory here is no reason to end the search.
  Budget budget(context.budget.remainder());
  const Context own{budget, context.techniques, context.memory};
  try {
    // Passes go on while they drop a twentieth of the cards. There are none if the cards lie too far apart.
    for (std::size_t before = 2 * found.size(); found.back() && 20 * found.size() < 19 * before;) {
      before = found.size();
      found = Shrinker(bare, marks_to_come(game, state), !game.board && game.moves.empty(), press, own).run(found);
      context.techniques.count(technique::shrinking, before - found.size());
    }
  } catch (const Stopped&) {
    assert(budget.exhausted());
  }
  if (found.back()) cards = plain_cards(coding, found);
  cards.back() = moved(game.lattice, {0, -1 * home}, std::move(cards.back()));
  return cards;
}

}  // namespace pencil::animals
