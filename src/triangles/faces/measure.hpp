#pragma once

#include <array>
#include <utility>

#include "triangles/faces/convex_ring.hpp"
#include "triangles/faces/walks.hpp"

/// Counts what a line leaves in the parts of a face, without building them. A loop is a chord within one piece.
namespace pencil::triangles {

namespace walks {

/// The corners that go to the first part. The line's own ends may be among them or not.
template <class Mask>
Mask first_part(const Face<Mask>& face, const Outcome& outcome) {
  if (outcome.parts[1].triangles == 0) return ~Mask(0);
  const auto& corners = face.walks;
  const auto run = [](int start, int end) { return bits_below<Mask>(end) & ~bits_below<Mask>(start); };
  const auto walk = [&](int at) { return run(corners[at].first, corners[at].last + 1); };
  Mask part = run(outcome.from, outcome.to);
  if (!goes_round_a_face(face, outcome.from, outcome.to)) part ^= walk(outcome.from);
  if (const Mask enclosed = enclosed_by(face, outcome.from, outcome.to)) {
    for (int first = corners[0].last + 1; first < corners.size(); first = corners[first].last + 1) {
      if (has(enclosed, corners[first].point)) part |= walk(first);
    }
  }
  return part;
}

/// A line spoils the ears whose tips it ends at, and may make one with each side that it meets.
template <class Mask>
void count_ears(const Face<Mask>& face, const Mask& first, Outcome& outcome) {
  const auto& corners = face.walks;
  const int from = outcome.from, to = outcome.to;
  const Mask kept = face.ear_tips & ~(bit<Mask>(from) | bit<Mask>(to));
  std::array<int, 2> ears{count_bits(kept & first), count_bits(kept & ~first)};
  for (const auto& [end, other] : {std::pair(from, to), std::pair(to, from)}) {
    const int back = previous(corners, end), onward = next(corners, end), tip = corners[end].point;
    ears[!has(first, back)] += !corners[back].open && is_ear(face, corners[back], tip, corners[other].point);
    ears[!has(first, onward)] += !corners[end].open && is_ear(face, corners[other], tip, corners[onward].point);
  }
  for (const int index : {0, 1}) {
    if (outcome.parts[index].placed) outcome.parts[index].ears = ears[index];
  }
}

/// Returns the loops of the larger part. Both counts can be a little high where an end of the line has other corners.
template <class Mask>
int count_chords(const Face<Mask>& face, const Mask& first, Outcome& outcome) {
  const auto& corners = face.walks;
  const Sheet<Mask>& sheet = *face.sheet;
  const int from = outcome.from, to = outcome.to, a = corners[from].point, b = corners[to].point;
  const auto crossing = sheet.crossing(a, b);
  const Mask ends = bit<Mask>(a) | bit<Mask>(b), merged = face.pieces[from] | face.pieces[to];
  const int index = outcome.larger_part();
  // The chords from the line's own ends are counted twice from their other ends.
  Mask part = (index == 0 ? first : ~first) & bits_below<Mask>(corners.size()) & ~(bit<Mask>(from) | bit<Mask>(to));
  int chord_ends = 0, loop_ends = 0;
  while (part) {
    const int at = take_lowest(part), point = corners[at].point;
    const Mask sees = corners[at].sees & ~crossing.from(point);
    const Mask loops = sees & (face.pieces[at] | (has(merged, point) ? merged : Mask(0)));
    chord_ends += count_bits(sees) + count_bits(sees & ends);
    loop_ends += count_bits(loops) + count_bits(loops & ends);
  }
  Profile &larger = outcome.parts[index], &smaller = outcome.parts[1 - index];
  if (larger.placed) larger.chords = chord_ends / 2;
  if (smaller.placed) smaller.chords = smaller.lines * smaller.lines / 3;  // as is usual
  return loop_ends / 2;
}

}  // namespace walks

namespace ring {

/// Of the larger part.
template <class Mask>
int count_loops(const Face<Mask>& face, const Outcome& outcome) {
  const int index = outcome.larger_part(), size = face.corners();
  const Profile& part = outcome.parts[index];
  if (part.open_sides < 2) return part.chords;
  const int start = index == 0 ? outcome.from : outcome.to, count = part.triangles + 2;
  const Mask kept = turned(bits_below<Mask>(count), size, size - start);
  const Mask merged = face.pieces[outcome.from] | face.pieces[outcome.to];
  int loop_ends = 0;
  for (int step = 0, at = start; step < count; ++step, at = face.next(at)) {
    const Mask sees = turned(face.ring[at].ahead & bits_below<Mask>(size - 1) & ~Mask(3), size, size - at);
    loop_ends += count_bits(sees & kept & (has(merged, at) ? merged : face.pieces[at]));
  }
  return loop_ends / 2 - (count < size);
}

}  // namespace ring
}  // namespace pencil::triangles
