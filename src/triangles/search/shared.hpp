#pragma once

#include <array>
#include <atomic>

#include "triangles/search/sum.hpp"
#include "triangles/search/table.hpp"
#include "triangles/search/techniques.hpp"

namespace pencil::triangles {

class OrderSampler;

/// What the threads of a search share.
struct Shared {
  Shared(std::size_t memory_bytes, std::size_t table_bytes, const Techniques& switches)
      : memory(memory_bytes), table(table_bytes, memory), techniques(switches.fresh()) {}

  Memory memory;
  TranspositionTable table;
  Techniques techniques;  ///< Only the calling thread counts here.
  std::uint64_t most_nodes = UINT64_MAX;
  OrderSampler* sampler = nullptr;

  // For the game at hand.
  Budget* budget = nullptr;
  Rules rules = Rules::standard;
  Key rules_key = 0;  ///< Keeps apart the entries of different rules.
  bool summarising = false;

  // For the question at hand.
  bool together = false;          ///< More than one thread is searching.
  std::atomic<bool> done{false};  ///< One of them has the answer.
  /// Positions that some thread is inside.
  alignas(64) std::array<std::atomic<std::uint32_t>, 4096> busy{};
};

/// ABDADA: marks a position as being searched for as long as it lives, so that other threads try its siblings first.
///
///     mark = | 28 bits of the key | 1 | switches 3 |        0 is no mark
class AbdadaMark {
 public:
  AbdadaMark(Shared& shared, const Sum& sum)
      : slot_(shared.together && sum.triangles() >= shared_triangles
                  ? &shared.busy[sum.faces_key() % shared.busy.size()]
                  : nullptr),
        mark_(static_cast<std::uint32_t>(sum.faces_key() >> 64) << 4 | 8 | sum.switches) {
    if (slot_ == nullptr) return;
    taken_ = slot_->load(std::memory_order_relaxed) == mark_;
    if (!taken_) slot_->store(mark_, std::memory_order_relaxed);
  }
  AbdadaMark(const AbdadaMark&) = delete;
  AbdadaMark& operator=(const AbdadaMark&) = delete;
  ~AbdadaMark() {
    if (slot_ != nullptr && !taken_) slot_->store(0, std::memory_order_relaxed);
  }
  /// Another thread was there first.
  bool taken() const { return taken_; }

 private:
  static constexpr int shared_triangles = 8;  // below this, threads do not bother to avoid each other

  std::atomic<std::uint32_t>* slot_;
  std::uint32_t mark_;
  bool taken_ = false;
};

}  // namespace pencil::triangles
