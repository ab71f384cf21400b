#pragma once

#include <mutex>
#include <optional>

#include "animals/maker/found_card.hpp"

namespace pencil::animals {

/// What the threat searches of one game share, each on its own thread: positions that failed, and cards on their way
/// from one search's index to the others'.
class Findings {
 public:
  /// A position after one of Maker's marks, as the sums of 128 random bits for each mark.
  struct Key {
    std::uint64_t low = 0, high = 0;
    bool operator==(const Key&) const = default;
  };
  struct Failure {
    Key key;
    float effort = 0;
    std::uint8_t turns = 0;
    std::uint8_t beaten = 0;  ///< How many of Breaker's replies had fallen to a search.
    bool busy = false;        ///< Whether some thread is searching it again.
  };

  /// `memory` is for the failures.
  explicit Findings(std::size_t memory) : most_slots_(memory / shards / sizeof(Failure)) {}

  std::optional<Failure> find(const Key& key);
  void note(const Failure& failure);

  /// Gives a search its number. No other may be running.
  int join();
  /// To all searches but the sender.
  void post(int sender, const std::shared_ptr<const FoundCard>& card);
  CardList collect(int receiver);

  CardPress press;
  /// Set when a search has ended its attempt, so that the others give up theirs.
  std::atomic<bool> over = false;

 private:
  static constexpr std::size_t shards = 64;
  /// A part of the table that grows up to its memory, and in which a new entry replaces the one in its slot.
  struct alignas(64) Shard {
    std::mutex mutex;
    std::vector<Failure> slots;
    std::size_t added = 0;
  };

  Shard& shard_of(const Key& key) { return shards_[key.high % shards]; }

  std::size_t most_slots_;
  std::array<Shard, shards> shards_;
  std::mutex post_mutex_;
  std::vector<CardList> boxes_;
  std::atomic<std::size_t> waiting_ = 0;
};

}  // namespace pencil::animals
