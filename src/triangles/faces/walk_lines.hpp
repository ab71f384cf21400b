#pragma once

#include <utility>
#include <vector>

#include "triangles/faces/cut.hpp"

/// The outcomes of a placed face's lines. They come from its running totals, without building the parts.
namespace pencil::triangles::walks {

template <class Mask>
class Lines {
 public:
  Lines(const Face<Mask>& face, FormMemo& memo, Scratch<Outcome>& out)
      : face_(face), corners_(face.walks), memo_(memo), out_(out) {}

  void list_from(int from, const Mask& places) {
    const WalkCorner<Mask>& corner = corners_[from];
    if (corner.open && has(places, corners_[next(corners_, from)].point)) close_side(from, next(corners_, from));
    const Mask sees = corner.sees & places;
    if (!sees) return;
    Mask ends = 0;  // bit i: a chord joins this corner to the one i + 1 later
    for (int to = static_cast<int>(corners_.size()) - 1; to > from; --to) {
      ends = ends << 1 | Mask(has(sees, corners_[to].point) & has(corners_[to].sees, corner.point));
    }
    while (ends) {
      const int to = from + 1 + take_lowest(ends);
      if (to <= corner.last) {
        split(from, to);
      } else {
        join(from, to);
      }
    }
  }

 private:
  Key side(int from, int to) const { return face_.sheet->pair(corners_[from].point, corners_[to].point).side; }
  bool lone(int at) const { return corners_[at].first == corners_[at].last; }

  Extent whole() const {
    const Profile& profile = face_.profile;
    return {face_.before.back().key, profile.triangles + 2 - 2 * profile.holes, profile.holes, profile.open_sides,
            face_.dots};
  }

  /// The sides that start at the corners from `from` up to `to`.
  Extent run(int from, int to) const {
    const Tally<Mask>&start = face_.before[from], &end = face_.before[to];
    return {end.key - start.key, to - from, 0, end.open_sides - start.open_sides};
  }

  Outcome& add(int from, int to) {
    Outcome& outcome = out_.add();
    outcome.parts[1] = {};
    outcome.from = from;
    outcome.to = to;
    return outcome;
  }

  void name(Outcome& outcome, int index, const Extent& part) {
    const Sheet<Mask>& sheet = *face_.sheet;
    const bool dotted = part.holes == 1 && part.dots == 1 && sheet.dotted_forms;
    const bool ring = part.holes == 0 && (part.open_sides > 1 || sheet.free_forms);
    if (part.sides == 3 && part.holes == 0) {
      outcome.parts[index] = ring::triangle_profile(part.open_sides);
    } else if (!(ring || dotted) || part.lines() > sheet.form_lines) {
      part.describe(outcome.parts[index], sheet.has_row);
    } else {
      outcome.parts[index] = memo_.profile(part.key, [&] {
        const Cut cut(face_, outcome.from, outcome.to, index);
        if (!dotted) return cut.part.ring_profile();
        Profile profile;
        part.describe(profile, sheet.has_row);
        profile.key = cut.part.dotted_key();
        return profile;
      });
    }
  }

  void close_side(int from, int to) {
    Extent part = whole();
    part.key += side(from, to) - opened(side(from, to));
    part.open_sides -= 1;
    name(add(from, to), 0, part);
  }

  void join(int from, int to) {
    Extent part = whole();
    part.key += side(from, to) + side(to, from) - (lone(from) ? side(from, from) : 0) - (lone(to) ? side(to, to) : 0);
    part.sides += 2;
    part.holes -= 1;
    part.dots -= lone(from) + lone(to);
    name(add(from, to), 0, part);
  }

  void split(int from, int to) {
    Extent inner = run(from, to), outer = whole();
    Key chord = side(to, from), back = side(from, to);
    if (!goes_round_a_face(face_, from, to)) {  // then the rest of this hole's walk does
      const Extent walk = run(corners_[from].first, corners_[from].last + 1);
      inner = {walk.key - inner.key, walk.sides - inner.sides};
      std::swap(chord, back);
    }
    if (const Mask enclosed = enclosed_by(face_, from, to)) {
      for (int first = corners_[0].last + 1; first < corners_.size(); first = corners_[first].last + 1) {
        if (!has(enclosed, corners_[first].point)) continue;
        const Extent hole = run(first, corners_[first].last + 1);
        inner.key += hole.key;
        inner.sides += lone(first) ? 0 : hole.sides;
        inner.holes += 1;
        inner.dots += lone(first);
      }
    }
    outer = {outer.key - inner.key + back, outer.sides - inner.sides + 1, outer.holes - inner.holes,
             outer.open_sides - inner.open_sides, outer.dots - inner.dots};
    inner.key += chord;
    inner.sides += 1;
    Outcome& outcome = add(from, to);
    name(outcome, 0, inner);
    name(outcome, 1, outer);
  }

  const Face<Mask>& face_;
  const std::vector<WalkCorner<Mask>>& corners_;
  FormMemo& memo_;
  Scratch<Outcome>& out_;
};

}  // namespace pencil::triangles::walks
