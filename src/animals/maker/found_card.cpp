#include "animals/maker/found_card.hpp"

#include <unordered_map>
#include <unordered_set>

#include "animals/shapes.hpp"

namespace pencil::animals {

std::shared_ptr<const FoundCard> CardPress::print(FoundCard card) {
  constexpr std::size_t overhead = 128;  // of six allocations
  const std::size_t codes = card.owned.capacity() + card.move.capacity() + card.open.capacity();
  const std::size_t bytes = sizeof card + overhead + codes * sizeof(Code) + card.children.capacity() * sizeof(Laid);
  bytes_ += bytes;
  return {new FoundCard(std::move(card)), [this, bytes](const FoundCard* done) {
            bytes_ -= bytes;
            delete done;
          }};
}

CardList with_descendants(const CardList& tops) {
  CardList all;
  std::unordered_set<const FoundCard*> seen;
  const std::function<void(const std::shared_ptr<const FoundCard>&)> visit = [&](const auto& card) {
    if (!seen.insert(card.get()).second) return;
    for (const Laid& child : card->children) visit(child.card);
    all.push_back(card);
  };
  for (const auto& top : tops) visit(top);
  return all;
}

std::vector<Card> plain_cards(const Coding& coding, const CardList& cards) {
  const auto cells_of = [&](std::vector<Code> codes, const std::vector<Code>& more = {}) {
    codes.insert(codes.end(), more.begin(), more.end());
    std::ranges::sort(codes);
    Cells cells(codes.size());
    std::ranges::transform(codes, cells.begin(), [&](Code code) { return coding.cell(code); });
    return cells;
  };
  std::vector<Card> plain;
  plain.reserve(cards.size());
  std::unordered_map<const FoundCard*, int> numbers;
  for (const auto& found : cards) {
    Card card{cells_of(found->owned), cells_of(found->move), cells_of(found->open, found->owned), found->turns};
    for (const Laid& child : found->children) {
      card.children.push_back({numbers.at(child.card.get()), {child.symmetry, coding.cell(child.shift)}});
    }
    numbers[found.get()] = static_cast<int>(plain.size());
    plain.push_back(std::move(card));
  }
  return plain;
}

Card moved(Lattice lattice, const Motion& motion, Card card) {
  for (Cells* cells : {&card.owned, &card.move, &card.zone}) *cells = as_set(apply(lattice, motion, *cells));
  for (PlacedCard& child : card.children) child.motion = compose(lattice, child.motion, motion);
  return card;
}

CardList found_cards(const Coding& coding, const std::vector<Card>& cards, CardPress& press) {
  CardList all;
  const auto fits = [window = coding.window()](const Cell& cell) { return window.holds(cell); };
  for (const Card& card : cards) {
    const auto is_found = [&](const PlacedCard& child) { return all[child.card] && fits(child.motion.shift); };
    if (!std::ranges::all_of(card.zone, fits) || !std::ranges::all_of(card.children, is_found)) {
      all.emplace_back();
      continue;
    }
    FoundCard found{.turns = card.turns};
    for (const Cell& cell : card.zone)
      (set_holds(card.owned, cell) ? found.owned : found.open).push_back(coding.code(cell));
    for (const Cell& cell : card.move) found.move.push_back(coding.code(cell));
    for (const auto& [child, motion] : card.children) {
      found.children.push_back({all[child], motion.symmetry, coding.code(motion.shift)});
    }
    all.push_back(press.print(std::move(found)));
  }
  return all;
}

}  // namespace pencil::animals
