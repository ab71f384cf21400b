#include "animals/maker/shelf.hpp"

#include <algorithm>
#include <bit>

namespace pencil::animals {

bool Shelf::add(const Laid& laid, const std::vector<Code>& open) {
  const int turns = laid.card->turns;
  std::vector<char> needed(rows_.size());
  for (const Code cell : open) {
    const std::size_t row = rows_.try_emplace(cell, rows_.size()).first->second;
    needed.resize(rows_.size());
    needed[row] = 1;
  }
  needs_.resize(rows_.size() * room_);
  // Early rows are of near cells, which most cards need.
  std::vector<std::size_t> needed_rows, other_rows;
  for (std::size_t row = 0; row < needed.size(); ++row) (needed[row] ? needed_rows : other_rows).push_back(row);
  std::ranges::reverse(needed_rows);
  // The cards of one word that need every cell that this one does, or else no other. Mostly a few rows leave none.
  const auto each_card = [&](std::size_t word, bool wider, const auto& visit) {
    Word rest = present_[word];
    const auto& rows = wider ? needed_rows : other_rows;
    for (auto row = rows.begin(); row != rows.end() && rest != 0; ++row) {
      rest &= wider ? needs_[*row * room_ + word] : ~needs_[*row * room_ + word];
    }
    for (; rest != 0; rest &= rest - 1) visit(entries_[64 * word + std::countr_zero(rest)], rest & -rest);
  };
  bool outdone = false;
  for (std::size_t word = 0; word < words() && !outdone; ++word) {
    each_card(word, false, [&](const Entry& entry, Word) { outdone = outdone || entry.turns <= turns; });
  }
  if (outdone) return false;
  for (std::size_t word = 0; word < words(); ++word) {
    each_card(word, true, [&](Entry& entry, Word bit) {
      if (entry.turns < turns) return;
      entry = {};
      present_[word] &= ~bit;
    });
  }
  const std::size_t place = free_place();
  const Word bit = Word{1} << place % 64;
  entries_[place] = {laid, turns, static_cast<int>(open.size())};
  present_[place / 64] |= bit;
  for (std::size_t row = 0; row < needed.size(); ++row) {
    Word& needs = needs_[row * room_ + place / 64];
    needs = needed[row] ? needs | bit : needs & ~bit;
  }
  return true;
}

std::size_t Shelf::free_place() {
  const auto spare = std::ranges::find_if(present_, [](Word word) { return ~word != 0; });
  const std::size_t word = spare - present_.begin();
  if (word == room_) {
    std::vector<Word> longer(2 * needs_.size());
    for (std::size_t row = 0; row < rows_.size(); ++row)
      std::copy_n(&needs_[row * room_], room_, &longer[2 * row * room_]);
    needs_.swap(longer);
    room_ *= 2;
  }
  if (word == words()) present_.push_back(0);
  const std::size_t place = 64 * word + std::countr_one(present_[word]);
  entries_.resize(std::max(entries_.size(), place + 1));
  return place;
}

std::size_t Shelf::bytes() const {
  constexpr std::size_t bucket = 24;
  return entries_.capacity() * sizeof(Entry) + needs_.capacity() * sizeof(Word) + rows_.bucket_count() * bucket;
}

}  // namespace pencil::animals
