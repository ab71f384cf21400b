#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "triangles/faces/key.hpp"

/// What a line does to a face, and what is needed to list that quickly.
namespace pencil::triangles {

/// What the search needs to know of a face without building it.
struct Profile {
  Key key = 0;
  std::int16_t lines = 0, triangles = 0;  ///< Left in it. A face without lines is a completed triangle, or nothing.
  std::int16_t holes = 0, open_sides = 0;
  std::int16_t ears = 0;  ///< Chords that would cut off a triangle and score it.
  bool placed = false;    ///< Kept as walks on its points, not as a ring.
  std::uint8_t dots = 0;  ///< Holes that are lone points. None are counted on a sheet with three points in a row.
  std::int32_t chords = 0;
};

/// A line between two corners of a face, and the faces that it leaves.
struct Outcome {
  std::array<Profile, 2> parts;  ///< The second is empty unless the line splits the face.
  std::int16_t from = 0, to = 0;

  int gain() const {
    return (parts[0].lines == 0 ? parts[0].triangles : 0) + (parts[1].lines == 0 ? parts[1].triangles : 0);
  }
  int larger_part() const { return parts[1].lines > parts[0].lines ? 1 : 0; }
};

/// A list that is refilled at every position. A vector would clear each element before it is written.
template <class Element>
class Scratch {
 public:
  /// It holds whatever was there before.
  Element& add() {
    if (size_ == room_) grow();
    return elements_[size_++];
  }
  void clear() { size_ = 0; }
  int size() const { return size_; }
  std::size_t bytes() const { return room_ * sizeof(Element); }
  Element& operator[](int index) { return elements_[index]; }
  std::span<Element> all() { return {elements_.data(), elements_.data() + size_}; }

 private:
  void grow() {
    elements_.resize(2 * room_ + 16);
    room_ = static_cast<int>(elements_.size());
  }

  std::vector<Element> elements_;
  int size_ = 0, room_ = 0;
};

/// Remembers canonical forms by the sides that had them, since the same part is cut from many faces.
class FormMemo {
 public:
  struct Counts {
    std::uint64_t rings = 0, dotted_rings = 0;
  };

  explicit FormMemo(std::size_t bytes) : entries_(std::bit_floor(std::max<std::size_t>(bytes / sizeof(Entry), 1))) {}

  template <class Compute>
  const Profile& profile(Key sides, const Compute& compute) {
    Entry& entry = entries_[sides & (entries_.size() - 1)];
    if (entry.sides != sides) {
      entry = {sides, compute()};
      computed_.rings += entry.profile.holes == 0;
      computed_.dotted_rings += entry.profile.holes == 1;
    }
    return entry.profile;
  }

  /// The forms computed since the last call.
  Counts take_counts() { return std::exchange(computed_, {}); }

 private:
  struct Entry {
    Key sides = 0;
    Profile profile;
  };
  std::vector<Entry> entries_;
  Counts computed_;
};

}  // namespace pencil::triangles
