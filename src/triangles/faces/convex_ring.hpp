#pragma once

#include <algorithm>
#include <array>
#include <type_traits>
#include <vector>

#include "triangles/faces/face.hpp"

/// Rings whose corners all see each other. Such a ring is known by its open sides alone: one bit a side,
/// `forward` in the order of the ring and `backward` in the opposite one.
///
///     c0 --- c1 ... c2 --- c3 --- c4 ... c0        bit       4 3 2 1 0
///        --- drawn     ... open                    forward   1 0 0 1 0
///                                                  backward  0 1 0 0 1
namespace pencil::triangles::ring {

/// Nearly every other line cuts off a triangle, which needs no search for its key.
inline Profile triangle_profile(int open_sides) {
  constexpr std::array<Key, 4> keys{scramble(10), scramble(11), scramble(12), scramble(13)};
  const auto open = static_cast<std::int16_t>(open_sides);
  return {.key = keys[open], .lines = open, .triangles = 1, .open_sides = open};
}

template <class Mask>
Mask turned(const Mask& sides, int size, int first) {
  return (sides >> first | sides << (size - first)) & bits_below<Mask>(size);
}

/// The greatest reading that starts with a run of open sides.
template <class Mask>
Mask greatest_turn(const Mask& sides, int size) {
  Mask starts = sides & ~turned(sides, size, size - 1);
  if (!starts) return sides;  // all are open, or none
  Mask greatest = 0;
  while (starts) greatest = std::max(greatest, turned(sides, size, take_lowest(starts)));
  return greatest;
}

inline Key hash_sides(NarrowMask sides, int size) { return scramble(make_key(size, sides)); }

inline Key hash_sides(DoubleMask sides, int size) {
  return scramble(hash_sides(NarrowMask(sides), size) + (sides >> 64));
}

inline Key hash_sides(const WideMask& sides, int size) {
  Key key = size;
  for (int word = 0; 64 * word < size; ++word) key = scramble(key + sides.words[word]);
  return key;
}

template <class Mask>
Profile convex_profile(const Mask& forward, const Mask& backward, int size) {
  if constexpr (std::is_same_v<Mask, WideMask>) {  // one ring must not get two keys
    const auto low = [](const WideMask& sides) { return make_key(sides.words[1], sides.words[0]); };
    if (size <= most_corners<DoubleMask>) return convex_profile<DoubleMask>(low(forward), low(backward), size);
  }
  const int open_sides = count_bits(forward);
  if (size == 3) return triangle_profile(open_sides);
  Profile profile{hash_sides(std::max(greatest_turn(forward, size), greatest_turn(backward, size)), size)};
  profile.lines = size - 3 + open_sides;
  profile.triangles = size - 2;
  profile.open_sides = open_sides;
  profile.ears = size - count_bits(forward | turned(forward, size, 1));
  profile.chords = size * (size - 3) / 2;
  return profile;
}

inline bool is_convex(int size, int chords) { return 2 * chords == size * (size - 3); }

template <class Mask, class Corner, class Ends>
void convex_outcomes_from(const std::vector<Corner>& ring, std::int16_t from, const Ends& ends, Scratch<Outcome>& out) {
  const int size = static_cast<int>(ring.size());
  if constexpr (std::is_same_v<Mask, WideMask>) {
    if (size <= most_corners<DoubleMask>) return convex_outcomes_from<DoubleMask>(ring, from, ends, out);
  }
  Mask forward = 0, backward = 0;
  for (int step = 0; step < size; ++step) {
    if (!has(ring[(from + step) % size].ahead, 0)) continue;
    forward |= bit<Mask>(step);
    backward |= bit<Mask>(size - 1 - step);
  }
  if (const std::int16_t to = (from + 1) % size; has(ring[from].ahead, 0) && has(ends, to)) {
    out.add() = {{convex_profile(forward ^ Mask(1), backward ^ bit<Mask>(size - 1), size)}, from, to};
  }
  for (int step = 2; step < size - std::max<int>(from, 1); ++step) {
    if (!has(ends, from + step)) continue;
    const int rest = size - step;
    out.add() = {{convex_profile(forward & bits_below<Mask>(step), backward >> rest, step + 1),
                  convex_profile(forward >> step, backward & bits_below<Mask>(rest), rest + 1)},
                 from,
                 static_cast<std::int16_t>(from + step)};
  }
}

}  // namespace pencil::triangles::ring
