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
  std::vector<Word> wider = present_, narrower = present_;
  for (std::size_t row = 0; row < needed.size(); ++row) {
    const Word* needs = &needs_[row * room_];
    for (std::size_t word = 0; needed[row] && word < words(); ++word) wider[word] &= needs[word];
    for (std::size_t word = 0; !needed[row] && word < words(); ++word) narrower[word] &= ~needs[word];
  }
  for (std::size_t word = 0; word < words(); ++word) {
    for (Word rest = narrower[word]; rest != 0; rest &= rest - 1) {
      if (entries_[64 * word + std::countr_zero(rest)].turns <= turns) return false;
    }
  }
  for (std::size_t word = 0; word < words(); ++word) {
    for (Word rest = wider[word]; rest != 0; rest &= rest - 1) {
      Entry& entry = entries_[64 * word + std::countr_zero(rest)];
      if (entry.turns < turns) continue;
      entry = {};
      present_[word] &= ~(rest & -rest);
    }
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
