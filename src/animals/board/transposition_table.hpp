#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "animals/meter.hpp"

namespace pencil::animals {

/// A transposition table that grows up to its memory, and in which a new entry replaces the one in its slot.
/// An Entry has a `key` with hash() and ==, and the default key stands for no position.
template <class Entry>
class TranspositionTable {
 public:
  using Key = decltype(Entry::key);

  TranspositionTable(std::size_t memory, Meter& meter) : meter_(meter), most_(memory / sizeof(Entry)), slots_(256) {}

  const Entry* find(const Key& key) const {
    const Entry& entry = slots_[key.hash() & (slots_.size() - 1)];
    return entry.key == key ? &entry : nullptr;
  }

  /// The key's entry, which is blank if it is new. Throws Stopped.
  Entry& operator[](const Key& key) {
    // While it grows, the old slots and four times as many new ones are there together.
    if (2 * added_ > slots_.size() && 5 * slots_.size() <= most_) grow();
    Entry& entry = slots_[key.hash() & (slots_.size() - 1)];
    if (entry.key != key) {
      entry = Entry{key};
      ++added_;
    }
    return entry;
  }

 private:
  /// Gigabytes take seconds, so the clock is read on the way.
  void grow() {
    constexpr std::size_t portion = 1 << 18;
    const std::size_t size = 4 * slots_.size();
    std::vector<Entry> larger;
    larger.reserve(size);
    while (larger.size() < size) {
      meter_.poll();
      larger.resize(std::min(size, larger.size() + portion));
    }
    for (std::size_t i = 0; i < slots_.size(); ++i) {
      if (i % portion == 0) meter_.poll();
      if (slots_[i].key != Key{}) larger[slots_[i].key.hash() & (size - 1)] = slots_[i];
    }
    slots_.swap(larger);
  }

  Meter& meter_;
  std::size_t most_, added_ = 0;
  std::vector<Entry> slots_;
};

}  // namespace pencil::animals
