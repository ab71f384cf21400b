#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>

#include "platform/mapped_memory.hpp"
#include "triangles/faces/key.hpp"

namespace pencil::triangles {

/// The transposition table, shared by all threads without locks. It starts small and doubles in place.
///
///     check = high 64 bits of the key ^ word
///     word  = | 32 more bits of the key | low 11 | high 11 | trial 2 | switches 3 | work 5 |
///
/// If two threads write a slot at once, its halves no longer agree, and it matches no key.
class TranspositionTable {
 public:
  static constexpr int largest_value = 1023;

  struct Entry {
    int low, high;
    unsigned switches = 0;
    unsigned work = 0;  ///< The logarithm of what it cost, up to 31. Cheap entries are replaced first.
    unsigned trial =
        0;  ///< Unless this is 0, the entry proves nothing: that trial of the winner search got no further.
  };

  TranspositionTable(std::size_t most_bytes, Memory& memory);

  /// Inlined by force: g++ takes a function that only prefetches for one that does nothing, and drops its calls.
  [[gnu::always_inline]] void prefetch(Key key) const { __builtin_prefetch(bucket(key)); }

  /// Calls take(entry) for each entry of the key: one at most for each set of switches and each trial.
  template <class Take>
  void visit(Key key, const Take& take) const {
    Slot* const slots = bucket(key);
    for (int i = 0; i < bucket_slots; ++i) {
      if (const std::uint64_t word = load(slots[i].word); matches(slots[i], word, key)) take(unpack(word));
    }
  }

  /// True if that took a slot which the entry did not have. The bounds must lie within ±largest_value.
  bool store(Key key, Entry entry);

  /// Counts slots taken. True if the table should now grow.
  bool note_added(std::size_t slots);
  /// Doubles while it is crowded and memory allows. No other thread may use the table meanwhile.
  void grow(Budget& budget);

 private:
  static constexpr int bucket_slots = 4;  // one cache line

  struct Slot {
    std::uint64_t check, word;
  };

  static std::uint64_t load(std::uint64_t& half) { return std::atomic_ref(half).load(std::memory_order_relaxed); }
  static std::uint64_t high_bits(Key key) { return static_cast<std::uint64_t>(key >> 64); }
  static bool matches(Slot& slot, std::uint64_t word, Key key) {
    return (load(slot.check) ^ word) == high_bits(key) && word >> 32 == static_cast<std::uint32_t>(key) && word != 0;
  }
  static Entry unpack(std::uint64_t word) {
    return {static_cast<int>(word >> 21 & 0x7FF) - largest_value - 1,
            static_cast<int>(word >> 10 & 0x7FF) - largest_value - 1, static_cast<unsigned>(word >> 5 & 7),
            static_cast<unsigned>(word & 31), static_cast<unsigned>(word >> 8 & 3)};
  }
  Slot* bucket(Key key) const { return slots_ + bucket_slots * (high_bits(key) & (buckets_ - 1)); }

  bool crowded() const;
  void double_size(Budget& budget);

  Memory& memory_;
  platform::MappedMemory mapping_;
  Slot* slots_;
  std::size_t buckets_, most_buckets_;
  Charge charge_;
  alignas(64) std::atomic<std::size_t> added_{0};
};

}  // namespace pencil::triangles
