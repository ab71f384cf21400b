#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace pencil::inline support {

/// A pruning rule or ordering heuristic: one row of a search's table of them. No value depends on it.
struct Technique {
  int id;  ///< From that search's own enum, below Techniques::most.
  std::string_view name;
  std::string_view counted;  ///< What its counter counts, such as "cutoffs".
};

/// A switch and a counter for each technique of one search. All are on at first. Each thread needs its own.
class Techniques {
 public:
  static constexpr int most = 64;

  void switch_off(int id) { off_ |= std::uint64_t{1} << id; }
  bool on(int id) const { return (off_ >> id & 1) == 0; }
  void count(int id, std::uint64_t times = 1) { counts_[id] += times; }
  /// For where a technique applies: whether it is on, and if so it is counted.
  bool use(int id) {
    if (on(id)) count(id);
    return on(id);
  }
  std::uint64_t uses(int id) const { return counts_[id]; }

  /// The same switches with no counts yet, for a thread or a part of the search.
  Techniques fresh() const {
    Techniques copy;
    copy.off_ = off_;
    return copy;
  }
  void add_counts(const Techniques& other) {
    for (int id = 0; id < most; ++id) counts_[id] += other.counts_[id];
  }

 private:
  std::uint64_t off_ = 0;
  std::array<std::uint64_t, most> counts_{};
};

}  // namespace pencil::inline support
