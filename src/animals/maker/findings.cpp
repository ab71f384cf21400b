#include "animals/maker/findings.hpp"

#include <utility>

namespace pencil::animals {

std::optional<Findings::Failure> Findings::find(const Key& key) {
  Shard& shard = shard_of(key);
  const std::lock_guard lock(shard.mutex);
  if (shard.slots.empty()) return {};
  const Failure& known = shard.slots[key.low & (shard.slots.size() - 1)];
  return known.key == key ? std::optional(known) : std::nullopt;
}

void Findings::note(const Failure& failure) {
  Shard& shard = shard_of(failure.key);
  const std::lock_guard lock(shard.mutex);
  constexpr std::size_t least_slots = 16;
  if (shard.slots.empty()) shard.slots.resize(least_slots);
  if (2 * shard.added > shard.slots.size() && 2 * shard.slots.size() <= most_slots_) {
    std::vector<Failure> larger(2 * shard.slots.size());
    for (const Failure& old : shard.slots) {
      if (old.key != Key{}) larger[old.key.low & (larger.size() - 1)] = old;
    }
    shard.slots.swap(larger);
  }
  Failure& slot = shard.slots[failure.key.low & (shard.slots.size() - 1)];
  shard.added += slot.key != failure.key ? 1 : 0;
  slot = failure;
}

int Findings::join() {
  boxes_.emplace_back();
  return static_cast<int>(boxes_.size()) - 1;
}

void Findings::post(int sender, const std::shared_ptr<const FoundCard>& card) {
  if (boxes_.size() == 1) return;
  const std::lock_guard lock(post_mutex_);
  for (int receiver = 0; receiver < std::ssize(boxes_); ++receiver) {
    if (receiver != sender) boxes_[receiver].push_back(card);
  }
  waiting_ += boxes_.size() - 1;
}

CardList Findings::collect(int receiver) {
  if (waiting_.load(std::memory_order_relaxed) == 0) return {};
  const std::lock_guard lock(post_mutex_);
  waiting_ -= boxes_[receiver].size();
  return std::exchange(boxes_[receiver], {});
}

}  // namespace pencil::animals
