#pragma once

#include <tsl/robin_map.h>

#include <span>

#include "animals/maker/found_card.hpp"

namespace pencil::animals {

/// The cards that own the same cells, once each is laid in the shelf's frame. There may be thousands, so their zones
/// are kept transposed, and one AND tests a cell against 64 of them:
///
///     card          63 ... 2 1 0
///     present        1 ... 1 0 1      card 1 has been removed
///     row(cell)      0 ... 1 1 0      cards 1 and 2 need that cell free
class Shelf {
 public:
  using Word = std::uint64_t;
  struct Entry {
    Laid laid;
    int turns = 0, size = 0;
  };

  /// `open` is the card's zone in the shelf's frame, less what it owns. The card is passed over if another is no slower
  /// and needs no other cell, and it removes those that it so outdoes. Says whether it was kept.
  bool add(const Laid& laid, const std::vector<Code>& open);

  std::size_t words() const { return present_.size(); }
  const Word* present() const { return present_.data(); }
  /// Null if no card needs the cell.
  const Word* row(Code cell) const {
    const auto found = rows_.find(cell);
    return found == rows_.end() ? nullptr : &needs_[found->second * room_];
  }
  /// Takes out of `cards` those that need a cell for which `barred` is true.
  void drop_needing(std::vector<Word>& cards, const auto& barred) const {
    for (const auto& [cell, row] : rows_) {
      Word any = 0;
      for (std::size_t word = 0; word < words(); ++word) any |= cards[word] & needs_[row * room_ + word];
      if (any == 0 || !barred(cell)) continue;
      for (std::size_t word = 0; word < words(); ++word) cards[word] &= ~needs_[row * room_ + word];
    }
  }
  /// A card that has been removed has none.
  const std::vector<Entry>& entries() const { return entries_; }
  std::size_t bytes() const;

 private:
  std::size_t free_place();

  std::vector<Entry> entries_;
  std::vector<Word> present_, needs_;
  std::size_t room_ = 1;  ///< The words of a row.
  tsl::robin_map<Code, std::uint32_t, CodeHash> rows_;
};

}  // namespace pencil::animals
