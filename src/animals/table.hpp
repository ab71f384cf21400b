#pragma once

#include <cstddef>
#include <vector>

namespace pencil::animals {

/// A transposition table that grows up to its memory, and in which a new entry replaces the one in its slot.
/// An Entry has a `key` with hash() and ==, and the default key stands for no position.
template <class Entry>
class Table {
 public:
  using Key = decltype(Entry::key);

  explicit Table(std::size_t memory) : most_(memory / sizeof(Entry)), slots_(256) {}

  const Entry* find(const Key& key) const {
    const Entry& entry = slots_[key.hash() & (slots_.size() - 1)];
    return entry.key == key ? &entry : nullptr;
  }

  /// The key's entry, which is blank if it is new.
  Entry& operator[](const Key& key) {
    if (2 * added_ > slots_.size() && 5 * slots_.size() <= most_) grow();
    Entry& entry = slots_[key.hash() & (slots_.size() - 1)];
    if (entry.key != key) {
      entry = Entry{key};
      ++added_;
    }
    return entry;
  }

 private:
  void grow() {
    std::vector<Entry> larger(4 * slots_.size());
    for (const Entry& entry : slots_) {
      if (entry.key != Key{}) larger[entry.key.hash() & (larger.size() - 1)] = entry;
    }
    slots_.swap(larger);
  }

  std::size_t most_, added_ = 0;
  std::vector<Entry> slots_;
};

}  // namespace pencil::animals
