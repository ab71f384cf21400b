#include "animals/maker/found_card.hpp"

#include <unordered_map>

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

std::vector<Card> plain_cards(const Coding& coding, const std::vector<const FoundCard*>& tops) {
  std::vector<Card> cards;
  std::unordered_map<const FoundCard*, int> numbers;
  const auto cells_of = [&](std::vector<Code> codes, const std::vector<Code>& more = {}) {
    codes.insert(codes.end(), more.begin(), more.end());
    std::ranges::sort(codes);
    Cells cells;
    cells.reserve(codes.size());
    for (const Code code : codes) cells.push_back(coding.cell(code));
    return cells;
  };
  const std::function<int(const FoundCard*)> number_of = [&](const FoundCard* found) {
    if (const auto known = numbers.find(found); known != numbers.end()) return known->second;
    Card card{cells_of(found->owned), cells_of(found->move), cells_of(found->open, found->owned), found->turns};
    for (const Laid& child : found->children) {
      card.children.push_back({number_of(child.card.get()), {child.symmetry, coding.cell(child.shift)}});
    }
    cards.push_back(std::move(card));
    return numbers[found] = static_cast<int>(cards.size()) - 1;
  };
  for (const FoundCard* top : tops) number_of(top);
  return cards;
}

Card moved(Lattice lattice, const Motion& motion, Card card) {
  for (Cells* cells : {&card.owned, &card.move, &card.zone}) *cells = as_set(apply(lattice, motion, *cells));
  for (PlacedCard& child : card.children) child.motion = compose(lattice, child.motion, motion);
  return card;
}

std::vector<std::shared_ptr<const FoundCard>> found_cards(const Coding& coding, const std::vector<Card>& cards,
                                                          CardPress& press) {
  std::vector<std::shared_ptr<const FoundCard>> all;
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
