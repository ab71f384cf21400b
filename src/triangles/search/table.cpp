#include "triangles/search/table.hpp"

#include <algorithm>
#include <bit>
#include <cassert>

namespace pencil::triangles {
namespace {

constexpr std::size_t bucket_bytes = 64, first_bytes = 1 << 18;

}  // namespace

TranspositionTable::TranspositionTable(std::size_t most_bytes, Memory& memory)
    : memory_(memory),
      mapping_(bucket_bytes, most_bytes),
      slots_(static_cast<Slot*>(mapping_.data())),
      buckets_(std::min(mapping_.size(), first_bytes) / bucket_bytes),
      most_buckets_(mapping_.size() / bucket_bytes),
      charge_(memory, buckets_ * bucket_bytes) {
  mapping_.claim(buckets_ * bucket_bytes);
}

bool TranspositionTable::store(Key key, Entry entry) {
  assert(-largest_value <= entry.low && entry.low <= entry.high && entry.high <= largest_value);
  Slot* const slots = bucket(key);
  Slot* victim = slots;
  unsigned least_work = 32;
  bool added = true;
  for (int i = 0; i < bucket_slots; ++i) {
    const std::uint64_t word = load(slots[i].word);
    const Entry old = unpack(word);
    if (matches(slots[i], word, key) && old.switches == entry.switches && old.trial == entry.trial) {
      entry = {std::max(old.low, entry.low), std::min(old.high, entry.high), old.switches,
               std::max(old.work, entry.work), old.trial};
      victim = slots + i;
      added = false;
      break;
    }
    if (old.work < least_work) {
      least_work = old.work;
      victim = slots + i;
    }
  }
  const std::uint64_t word =
      static_cast<std::uint64_t>(key) << 32 | static_cast<std::uint64_t>(entry.low + largest_value + 1) << 21 |
      (entry.high + largest_value + 1) << 10 | entry.trial << 8 | entry.switches << 5 | std::clamp(entry.work, 1U, 31U);
  std::atomic_ref(victim->word).store(word, std::memory_order_relaxed);
  std::atomic_ref(victim->check).store(high_bits(key) ^ word, std::memory_order_relaxed);
  return added;
}

bool TranspositionTable::note_added(std::size_t slots) {
  added_.fetch_add(slots, std::memory_order_relaxed);
  return crowded();
}

bool TranspositionTable::crowded() const {
  return buckets_ < most_buckets_ && 2 * added_.load(std::memory_order_relaxed) > bucket_slots * buckets_;
}

void TranspositionTable::grow(Budget& budget) {
  // A search can do with a smaller table, but not without its other memory. So that may still double.
  const std::size_t others = memory_.used() - charge_.bytes(), room = memory_.room();
  const std::size_t most_bytes = std::min(mapping_.size(), charge_.bytes() + room - std::min(room, others));
  most_buckets_ = std::bit_floor(most_bytes) / bucket_bytes;
  while (crowded() && !budget.exhausted()) double_size(budget);
}

void TranspositionTable::double_size(Budget& budget) {
  constexpr std::size_t slots_between_checks = 1 << 20;
  charge_.set(2 * buckets_ * bucket_bytes);
  mapping_.claim(2 * buckets_ * bucket_bytes);
  Slot* const upper = slots_ + bucket_slots * buckets_;
  for (std::size_t index = 0; index < bucket_slots * buckets_; ++index) {
    // Gigabytes take seconds. An entry that is left in the wrong half is only lost.
    if (index % slots_between_checks == 0 && budget.spend()) break;
    Slot& slot = slots_[index];
    if (((slot.check ^ slot.word) & buckets_) == 0) continue;
    upper[index] = slot;
    slot = {};
  }
  buckets_ *= 2;
}

}  // namespace pencil::triangles
