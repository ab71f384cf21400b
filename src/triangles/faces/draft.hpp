#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <vector>

#include "triangles/faces/ring.hpp"
#include "triangles/faces/survey.hpp"

namespace pencil::triangles::walks {

/// The walks of a face while it is being made.
template <class Mask>
class Draft {
 public:
  using Corner = WalkCorner<Mask>;

  explicit Draft(const Sheet<Mask>& sheet) : sheet_(sheet) {}

  int size() const { return size_; }
  void add(const Corner& corner) { corners_[size_++] = corner; }

  /// Adds `count` corners of one of the source's walks, from `at` on.
  void add_run(const std::vector<Corner>& source, int at, int count) {
    const int first = source[at].first, last = source[at].last;
    int size = size_;
    for (; count > 0; --count, at = at == last ? first : at + 1) corners_[size++] = source[at];
    size_ = size;
  }

  /// The same, for a run that is entered and left by the new line.
  void add_joined_run(const std::vector<Corner>& source, int at, int count) {
    add_run(source, at, count);
    corners_[size_ - 1].open = false;
  }

  void end_walk() {
    for (int at = start_; at < size_; ++at) {
      corners_[at].first = start_;
      corners_[at].last = size_ - 1;
    }
    assert(size_ <= most_corners<Mask>);
    start_ = size_;
  }

  /// Keeps of a corner's view what lies between its two sides.
  void narrow(int at) {
    const int point = corners_[at].point, to = corners_[next(at)].point, from = corners_[previous(at)].point;
    corners_[at].sees &= ~(bit<Mask>(from) | bit<Mask>(to));
    if (from == to) return;
    const Mask &onward = sheet_.pair(point, to).left, &inward = sheet_.pair(from, point).left;
    corners_[at].sees &= has(onward, from) ? onward & inward : onward | inward;
  }

  /// Drops the chords that cross the line between two points.
  void block(int a, int b) {
    if (size_ <= 3) return;
    const auto crossing = sheet_.crossing(a, b);
    for (int at = 0; at < size_; ++at) corners_[at].sees &= ~crossing.from(corners_[at].point);
  }

  Profile profile() const {
    Extent extent{.holes = -1};
    for (int at = 0; at < size_; ++at) {
      const Corner& corner = corners_[at];
      const Key side = sheet_.pair(corner.point, corners_[next(at)].point).side;
      extent.key += corner.open ? opened(side) : side;
      extent.sides += corner.first != corner.last;
      extent.holes += at == corner.last;
      extent.open_sides += corner.open;
      extent.dots += corner.first == corner.last;
    }
    if (extent.holes == 0) return ring_profile();
    Profile profile;
    extent.describe(profile, sheet_.has_row);
    return profile;
  }

  Profile ring_profile() const {
    if (size_ == 3) return ring::triangle_profile(corners_[0].open + corners_[1].open + corners_[2].open);
    ring::Rows<Mask> rows;
    rows.size = size_;
    as_ring([&](int place, const RingCorner<Mask>& corner) { rows.set(place, corner.ahead, corner.behind); });
    return ring::profile_of(rows);
  }

  /// The canonical key of a ring round one lone point, the dot. A chord is only in the rows of the run of corners
  /// that it cuts off from the dot.
  ///
  ///     bit               k−1 … 2                          1                   0
  ///     ahead  | a chord cuts off so many sides ahead | it sees the dot | the next side is open |
  Key dotted_key() const {
    const int size = size_ - 1, dot = corners_[size].point;
    std::array<Mask, most_corners<Mask>> ahead, behind;
    std::array<bool, most_corners<Mask> + 1> under;  // an odd number of the sides so far pass below the dot
    under[0] = false;
    for (int at = 0; at < size; ++at) {
      const Corner& corner = corners_[at];
      const Mask spoke = Mask(has(corner.sees, dot)) << 1;
      ahead[at] = spoke | Mask(corner.open);
      behind[at] = spoke | Mask(corners_[previous(at)].open);
      under[at + 1] = under[at] != has(sheet_.pair(corner.point, corners_[next(at)].point).above, dot);
      for (int other = 0; other < at; ++other) {
        const int point = corners_[other].point;
        const bool joined = has(corner.sees, point) & has(corners_[other].sees, corner.point);
        const bool round_dot = under[at] ^ under[other] ^ has(sheet_.pair(corner.point, point).above, dot);
        const int onward = at - other, back = size - onward;  // the steps from `other` to `at`, either way round
        set_bit(ahead[other], onward, joined & !round_dot);
        set_bit(behind[at], onward, joined & !round_dot);
        set_bit(ahead[at], back, joined & round_dot);
        set_bit(behind[other], back, joined & round_dot);
      }
    }
    ring::Rows<Mask> rows;
    rows.size = size;
    Mask greatest = 0;
    for (int at = 0; at < size; ++at) {
      rows.set(at, ahead[at], behind[at]);
      greatest = std::max({greatest, ahead[at], behind[at]});
    }
    return scramble(ring::general_key(rows, greatest) + size);
  }

  void copy_to(Face<Mask>& face) const {
    face.sheet = &sheet_;
    if (face.profile.placed) {
      face.walks.assign(corners_.begin(), corners_.begin() + size_);
    } else {
      face.ring.resize(size_);
      as_ring([&](int place, const RingCorner<Mask>& corner) { face.ring[place] = corner; });
    }
    survey(face);
  }

 private:
  int next(int at) const { return walks::next(corners_, at); }
  int previous(int at) const { return walks::previous(corners_, at); }

  /// A point may have several corners; a chord joins the two that see each other's points.
  template <class Put>
  void as_ring(const Put& put) const {
    std::array<Mask, most_corners<Mask>> seen_from, ahead, behind;
    const int size = size_;
    for (int at = 0; at < size; ++at) seen_from[corners_[at].point] = 0;
    for (int at = 0; at < size; ++at) {
      ahead[at] = Mask(2) | bit<Mask>(size - 1) | Mask(corners_[at].open);
      behind[at] = Mask(2) | bit<Mask>(size - 1) | Mask(corners_[previous(at)].open);
      const int point = corners_[at].point;
      for (Mask earlier = seen_from[point]; earlier;) {
        const int other = take_lowest(earlier);
        const bool joined = has(corners_[at].sees, corners_[other].point);
        const int onward = at - other, back = size - onward;  // the steps from `other` to `at`, either way round
        set_bit(ahead[other], onward, joined);
        set_bit(behind[at], onward, joined);
        set_bit(ahead[at], back, joined);
        set_bit(behind[other], back, joined);
      }
      for (Mask seen = corners_[at].sees; seen;) set_bit(seen_from[take_lowest(seen)], at);
    }
    for (int at = 0; at < size; ++at) put(at, {ahead[at], behind[at], corners_[at].point});
  }

  const Sheet<Mask>& sheet_;
  int size_ = 0, start_ = 0;
  std::array<Corner, most_corners<Mask>> corners_;
};

}  // namespace pencil::triangles::walks
