#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "triangles/faces/convex_ring.hpp"

/// Faces without holes. Two chords cross exactly when their corners alternate round the ring, so a ring's
/// game depends only on which corners see each other and which sides are open.
namespace pencil::triangles::ring {

/// A ring's rows, read anticlockwise and clockwise. Each list is there twice, so that a reading can start anywhere:
///
///     ahead   0 1 2 3 0 1 2 3        behind   3 2 1 0 3 2 1 0
///                 ^-----^ from corner 2
template <class Mask>
struct Rows {
  int size = 0;
  std::array<Mask, 2 * most_corners<Mask>> ahead, behind;

  void set(int corner, Mask forward, Mask backward) {
    ahead[corner] = ahead[corner + size] = forward;
    behind[size - 1 - corner] = behind[2 * size - 1 - corner] = backward;
  }
};

constexpr auto row_factors = [] {
  Random random(1);
  std::array<Key, 64> factors{};
  for (Key& factor : factors) {
    const std::uint64_t high = random.next();
    factor = make_key(high, random.next());
  }
  return factors;
}();

inline Key hash_rows(const NarrowMask* rows, int size) {
  Key sum = 0;
  for (int i = 0; i < size; ++i) sum += row_factors[i] * rows[i];
  return scramble(sum);
}

inline Key hash_rows(const WideMask* rows, int size) {
  Key key = size;
  for (int i = 0; i < size; ++i) {
    for (int word = 0; 64 * word < size; ++word) key = scramble(key + rows[i].words[word]);
  }
  return key;
}

/// The key of the greatest reading of the rows, over every first corner and both directions.
template <class Mask>
Key general_key(const Rows<Mask>& rows, Mask greatest) {
  std::array<const Mask*, 2 * most_corners<Mask> + 1> starts;
  int count = 0;
  for (int corner = 0; corner < rows.size; ++corner) {
    starts[count] = &rows.ahead[corner];
    count += rows.ahead[corner] == greatest;
    starts[count] = &rows.behind[corner];
    count += rows.behind[corner] == greatest;
  }
  const Mask* best = starts[0];
  for (int i = 1; i < count; ++i) {
    if (std::lexicographical_compare(best + 1, best + rows.size, starts[i] + 1, starts[i] + rows.size))
      best = starts[i];
  }
  return hash_rows(best, rows.size);
}

template <class Mask>
Profile profile_of(const Rows<Mask>& rows) {
  const int size = rows.size;
  Mask greatest = 0, forward = 0, backward = 0;
  Mask skips = 0;  // the corners that see their next but one
  int bits = 0;
  for (int corner = 0; corner < size; ++corner) {
    const Mask ahead = rows.ahead[corner], behind = rows.behind[corner];
    greatest = std::max({greatest, ahead, behind});
    forward = forward << 1 | (ahead & Mask(1));
    backward = backward << 1 | (behind & Mask(1));
    skips = skips << 1 | (ahead >> 2 & Mask(1));
    bits += count_bits(ahead);
  }
  const int open_sides = count_bits(forward), chords = (bits - open_sides) / 2 - size;
  if (is_convex(size, chords)) return convex_profile(forward, backward, size);
  Profile profile{general_key(rows, greatest)};
  profile.lines = size - 3 + open_sides;
  profile.triangles = size - 2;
  profile.open_sides = open_sides;
  profile.ears = count_bits(skips & ~(forward | forward << 1 | forward >> (size - 1)));
  profile.chords = chords;
  return profile;
}

/// Calls put(place, corner) for the ring that a chord cuts off: `size` corners from `first` on.
template <class Mask, class Put>
void cut(const std::vector<RingCorner<Mask>>& ring, int first, int size, const Put& put) {
  const int whole = static_cast<int>(ring.size());
  // A corner keeps its view of the `near` corners before the chord and, at the top of its row, of those after it.
  //
  //     | after the chord | cut away | near |   becomes   | after the chord | near |
  const auto shorten = [&](Mask row, int near) {
    return (row & bits_below<Mask>(near)) | (row >> (whole - size + near) << near);
  };
  for (int place = 0, index = first; place < size; ++place, index = index + 1 == whole ? 0 : index + 1) {
    RingCorner<Mask> corner{shorten(ring[index].ahead, size - place), shorten(ring[index].behind, place + 1),
                            ring[index].point};
    corner.behind &= ~Mask(place == 0);
    corner.ahead &= ~Mask(place == size - 1);
    put(place, corner);
  }
}

/// Calls put(place, corner) for each corner of a part. Part 0 lies left of the line from `to` to `from`, unless the
/// line is a side, which runs from `from` to the next corner.
template <class Mask, class Put>
void part(const std::vector<RingCorner<Mask>>& ring, int from, int to, int index, int size, const Put& put) {
  if (size < ring.size()) return cut(ring, index == 0 ? from : to, size, put);
  for (int place = 0; place < size; ++place) {
    put(place, {ring[place].ahead & ~Mask(place == from), ring[place].behind & ~Mask(place == to), ring[place].point});
  }
}

/// The least turn that maps the ring to itself.
template <class Mask>
int period(const std::vector<RingCorner<Mask>>& ring) {
  const auto same = [](const RingCorner<Mask>& a, const RingCorner<Mask>& b) { return a.ahead == b.ahead; };
  const int size = static_cast<int>(ring.size());
  for (int turn = 1; 2 * turn <= size; ++turn) {
    if (std::equal(ring.begin() + turn, ring.end(), ring.begin(), same) && size % turn == 0) return turn;
  }
  return size;
}

template <class Mask>
void outcomes_from(const std::vector<RingCorner<Mask>>& ring, std::int16_t from, const Mask& ends,
                   Scratch<Outcome>& out) {
  const int size = static_cast<int>(ring.size());
  Rows<Mask> rows;
  const auto profile = [&](int to, int index, int corners) {
    if (corners == 3 && size > 3) {
      const int first = index == 0 ? from : to;
      return triangle_profile(has(ring[first].ahead, 0) + has(ring[first + 1 == size ? 0 : first + 1].ahead, 0));
    }
    rows.size = corners;
    part(ring, from, to, index, corners,
         [&](int place, const RingCorner<Mask>& corner) { rows.set(place, corner.ahead, corner.behind); });
    return profile_of(rows);
  };
  if (const std::int16_t to = from + 1 == size ? 0 : from + 1; has(ring[from].ahead, 0) && has(ends, to)) {
    out.add() = {{profile(to, 0, size)}, from, to};
  }
  for (Mask steps = ring[from].ahead & ends >> from & bits_below<Mask>(size - std::max<int>(from, 1)) & ~Mask(3);
       steps;) {
    const int step = take_lowest(steps);
    const std::int16_t to = from + step;
    out.add() = {{profile(to, 0, step + 1), profile(to, 1, size - step + 1)}, from, to};
  }
}

}  // namespace pencil::triangles::ring
