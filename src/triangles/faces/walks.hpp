#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "triangles/faces/face.hpp"
#include "triangles/faces/ring.hpp"

/// Faces with holes. They keep their geometry, and are equal only to the same face on the same points.
namespace pencil::walks {

/// The walks of a face while it is being made.
template <class Mask>
class Draft {
 public:
  using Corner = WalkCorner<Mask>;

  explicit Draft(const Sheet<Mask>& sheet) : sheet_(sheet) {}

  bool empty() const { return size_ == 0; }
  bool holed() const { return corners_[size_ - 1].first > 0; }
  void clear() { size_ = start_ = 0; }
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
    for (int at = start_; at < size_; ++at) corners_[at].first = start_, corners_[at].last = size_ - 1;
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
    const Mask left = sheet_.pair(a, b).left, right = sheet_.pair(b, a).left;
    for (int at = 0; at < size_; ++at) {
      const int point = corners_[at].point;
      const bool on_left = has(left, point);
      const int near = on_left ? a : b, far = on_left ? b : a;
      corners_[at].sees &= ~((on_left ? right : left) & sheet_.pair(point, near).left & sheet_.pair(far, point).left);
    }
  }

  /// Whether the only walk so far goes round a face rather than a hole: then it has no corner that opens to the left.
  bool is_outer() const {
    int leftmost = corners_[0].point;
    for (int at = 0; at < size_; ++at) leftmost = std::min<int>(leftmost, corners_[at].point);
    for (int at = 0; at < size_; ++at) {
      if (corners_[at].point != leftmost) continue;
      if (!has(sheet_.pair(leftmost, corners_[next(at)].point).left, corners_[previous(at)].point)) return false;
    }
    return true;
  }

  /// The points inside the only walk so far: those above an odd number of its sides.
  Mask enclosed() const {
    Mask inside = 0;
    for (int at = 0; at < size_; ++at) inside ^= sheet_.pair(corners_[at].point, corners_[next(at)].point).above;
    return inside;
  }

  Profile profile() const {
    if (empty()) return {};
    if (holed()) return holed_profile();
    if (size_ == 3) return ring::triangle_profile(corners_[0].open + corners_[1].open + corners_[2].open);
    ring::Rows<Mask> rows;
    rows.size = size_;
    as_ring([&](int place, const RingCorner<Mask>& corner) { rows.set(place, corner.ahead, corner.behind); });
    return ring::profile_of(rows);
  }

  void copy_to(Face<Mask>& face) const {
    face.sheet = &sheet_;
    face.walks.assign(corners_.begin(), corners_.begin() + (holed() ? size_ : 0));
    face.ring.resize(holed() ? 0 : size_);
    if (!holed()) as_ring([&](int place, const RingCorner<Mask>& corner) { face.ring[place] = corner; });
  }

 private:
  int next(int at) const { return at == corners_[at].last ? corners_[at].first : at + 1; }
  int previous(int at) const { return at == corners_[at].first ? corners_[at].last : at - 1; }

  Profile holed_profile() const {
    Profile profile;
    int sides = 0;
    for (int at = 0; at < size_; ++at) {
      const Corner &corner = corners_[at], &following = corners_[next(at)];
      const Key side = sheet_.pair(corner.point, following.point).side;
      profile.key += corner.open ? side << 64 | side >> 64 : side;
      profile.open_sides += corner.open;
      profile.holes += at == corner.last;
      profile.chords += count_bits(corner.sees);
      sides += corner.first != corner.last;
      const int third = corners_[next(next(at))].point;
      profile.ears +=
          !corner.open && !following.open && has(corner.sees & sheet_.pair(corner.point, following.point).left, third);
    }
    profile.key = scramble(profile.key);
    profile.holes -= 1;
    profile.chords /= 2;
    profile.triangles = sides + 2 * profile.holes - 2;
    profile.lines = sides + 3 * profile.holes - 3 + profile.open_sides;
    return profile;
  }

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
        const Mask joined = Mask(has(corners_[at].sees, corners_[other].point));
        const Mask near = joined << (at - other), far = joined << (size - at + other);
        ahead[other] |= near, behind[other] |= far;
        ahead[at] |= far, behind[at] |= near;
      }
      for (Mask seen = corners_[at].sees; seen;) seen_from[take_lowest(seen)] |= bit<Mask>(at);
    }
    for (int at = 0; at < size; ++at) put(at, {ahead[at], behind[at], corners_[at].point});
  }

  const Sheet<Mask>& sheet_;
  int size_ = 0, start_ = 0;
  std::array<Corner, most_corners<Mask>> corners_;
};

/// The one or two faces that a line leaves.
template <class Mask>
struct Cut {
  explicit Cut(const Face<Mask>& face)
      : source(face.walks), parts{Draft<Mask>(*face.sheet), Draft<Mask>(*face.sheet)} {}

  /// An open side runs from `from` to the next corner; a chord has `from` < `to`.
  void draw(int from, int to) {
    parts[0].clear(), parts[1].clear();
    if (!has(source[from].sees, source[to].point)) return close_side(from);
    source[from].first == source[to].first ? split(from, to) : join(from, to);
    for (Draft<Mask>& part : parts) part.block(source[from].point, source[to].point);
  }

  const std::vector<WalkCorner<Mask>>& source;
  std::array<Draft<Mask>, 2> parts;

 private:
  int length(int at) const { return source[at].last - source[at].first + 1; }

  void copy_walk(int first, Draft<Mask>& part) {
    part.add_run(source, first, length(first));
    part.end_walk();
  }

  void close_side(int from) {
    parts[0].add_joined_run(source, from == source[from].last ? 0 : from + 1, length(0));
    parts[0].end_walk();
    for (int first = length(0); first < source.size(); first += length(first)) copy_walk(first, parts[0]);
  }

  /// Two walks become one, which meets each end twice, or a lone point once.
  void join(int from, int to) {
    Draft<Mask>& part = parts[0];
    for (int first = 0, place = 0; first < source.size(); first += length(first)) {
      if (first == source[from].first) {
        const int one = length(from) + (length(from) > 1), other = length(to) + (length(to) > 1);
        part.add_joined_run(source, from, one);
        part.add_joined_run(source, to, other);
        part.end_walk();
        for (const int end : {0, one - 1, one, one + other - 1}) part.narrow(place + end);
      } else if (first != source[to].first) {
        copy_walk(first, part);
        place += length(first);
      }
    }
  }

  void add_loop(Draft<Mask>& part, int place, int from, int count) {
    part.add_joined_run(source, from, count);
    part.end_walk();
    part.narrow(place), part.narrow(place + count - 1);
  }

  /// One walk becomes two. The first part is enclosed by one of them; the other replaces the old walk.
  void split(int from, int to) {
    int inner = to - from + 1, outer = length(from) + 2 - inner;
    add_loop(parts[0], 0, from, inner);
    if (source[from].first > 0 && !parts[0].is_outer()) {
      std::swap(from, to), std::swap(inner, outer);
      parts[0].clear();
      add_loop(parts[0], 0, from, inner);
    }
    const Mask enclosed = parts[0].enclosed();
    for (int first = 0, place = 0; first < source.size(); first += length(first)) {
      if (first == source[from].first) {
        add_loop(parts[1], place, to, outer);
      } else if (first > 0 && has(enclosed, source[first].point)) {
        copy_walk(first, parts[0]);
      } else {
        copy_walk(first, parts[1]);
        place += length(first);
      }
    }
  }
};

template <class Mask>
void outcomes_from(const Face<Mask>& face, std::int16_t from, std::vector<Outcome>& out) {
  const auto& corners = face.walks;
  Cut<Mask> cut(face);
  const auto add = [&](std::int16_t to) {
    cut.draw(from, to);
    out.push_back({{cut.parts[0].profile(), cut.parts[1].profile()}, from, to});
  };
  if (corners[from].open) add(from == corners[from].last ? 0 : from + 1);
  for (int to = from + 1; to < corners.size(); ++to) {
    if (has(corners[from].sees, corners[to].point) && has(corners[to].sees, corners[from].point)) add(to);
  }
}

}  // namespace pencil::walks
