#pragma once

#include <algorithm>
#include <bit>

#include "animals/maker/field.hpp"

namespace pencil::animals {

/// A bit for each spot. The spots near the marks have low numbers, so it is short.
class SpotSet {
 public:
  SpotSet() = default;
  /// With room for so many spots.
  explicit SpotSet(std::size_t spots) : words_(spots / 64 + 1) {}

  bool holds(Spot spot) const { return (word(spot / 64) >> spot % 64 & 1) != 0; }
  std::size_t bytes() const { return words_.capacity() * sizeof(std::uint64_t); }

  void add(Spot spot) {
    if (spot / 64 >= std::ssize(words_)) words_.resize(spot / 64 + 1);
    words_[spot / 64] |= std::uint64_t{1} << spot % 64;
  }
  void remove(Spot spot) {
    if (holds(spot)) words_[spot / 64] ^= std::uint64_t{1} << spot % 64;
  }
  void add(const SpotSet& other) {
    words_.resize(std::max(words_.size(), other.words_.size()));
    for (std::size_t i = 0; i < other.words_.size(); ++i) words_[i] |= other.words_[i];
  }
  void remove(const SpotSet& other) {
    for (std::size_t i = 0; i < std::min(words_.size(), other.words_.size()); ++i) words_[i] &= ~other.words_[i];
  }
  /// Keeps those that `other` has too, and says whether any are left.
  bool narrow(const SpotSet& other) {
    words_.resize(std::min(words_.size(), other.words_.size()));
    for (std::size_t i = 0; i < words_.size(); ++i) words_[i] &= other.words_[i];
    while (!words_.empty() && words_.back() == 0) words_.pop_back();
    return !words_.empty();
  }

  /// In ascending order.
  void each(const auto& visit) const {
    for (std::size_t i = 0; i < words_.size(); ++i) {
      for (std::uint64_t rest = words_[i]; rest != 0; rest &= rest - 1) {
        visit(static_cast<Spot>(64 * i) + std::countr_zero(rest));
      }
    }
  }

 private:
  std::uint64_t word(std::size_t index) const { return index < words_.size() ? words_[index] : 0; }

  std::vector<std::uint64_t> words_;
};

}  // namespace pencil::animals
