#pragma once

#include <atomic>
#include <memory>

#include "animals/maker/code.hpp"

namespace pencil::animals {

struct FoundCard;
using CardList = std::vector<std::shared_ptr<const FoundCard>>;

/// A card, turned by a symmetry and then shifted.
struct Laid {
  std::shared_ptr<const FoundCard> card;
  int symmetry = 0;
  Code shift = 0;
};

/// A Card as the threat search holds it. It lasts while an index, a parent or a search has a use for it.
struct FoundCard {
  std::vector<Code> owned, move;
  std::vector<Code> open;  ///< Its zone, less what it owns.
  int turns = 0;
  std::vector<Laid> children;
};

/// Keeps count of the memory of the cards that it makes, and must outlive them. Threads may share it.
class CardPress {
 public:
  std::shared_ptr<const FoundCard> print(FoundCard card);
  std::size_t bytes() const { return bytes_; }

 private:
  std::atomic<std::size_t> bytes_ = 0;
};

/// These cards and all that they rest on, each after its children.
CardList with_descendants(const CardList& tops);
/// Each must come after its children.
std::vector<Card> plain_cards(const Coding& coding, const CardList& cards);
/// The card where this motion puts it. Its children stay the same cards.
Card moved(Lattice lattice, const Motion& motion, Card card);
/// The reverse of plain_cards(). A card that does not fit in the coding's window, or rests on one, comes out null.
CardList found_cards(const Coding& coding, const std::vector<Card>& cards, CardPress& press);

}  // namespace pencil::animals
