#pragma once

#include <algorithm>
#include <array>

#include "triangles/faces/face.hpp"
#include "triangles/search/sum.hpp"

namespace pencil::triangles {

/// Plays out the ears of one face that is not free, on masks of points. It builds no face and needs no table.
/// Cutting ears leaves such a face in one part, and never makes a box.
template <class Mask>
class EarPlay {
 public:
  struct Harvest {
    int triangles = 0;
    bool chain = false;  ///< One of them became an ear only when another was taken.
  };

  /// False if it cannot play in this face.
  bool load(const Face<Mask>& face) {
    if (face.sheet->apexes.empty() || is_free(face.profile)) return false;
    sheet_ = face.sheet;
    points_ = 0;
    ears_.size = 0;
    std::fill_n(ends_.begin(), sheet_->points.size(), Ends());
    for (int corner = 0; corner < face.corners(); ++corner) {
      const int point = face.sheet_point(corner), next = face.sheet_point(face.next(corner));
      set_bit(points_, point);
      ends_[point].legal |= face.points_seen(corner);
      set_bit(face.open(corner) ? ends_[point].legal : ends_[point].drawn, next, next != point);
      set_bit(face.open(corner) ? ends_[next].legal : ends_[next].drawn, point, next != point);
      if (has(face.ear_tips, corner)) ears_.add({face.sheet_point(face.previous(corner)), next, point});
    }
    return ears_.complete();
  }

  /// Whether L has a short way to leave N with nothing to score: "Forced joins" in docs/pieces.md.
  /// The sum gives the switches, the pass and the player to move.
  bool forces_join(const Sum& sum) {
    if (sum.pass && (sum.switches & s0) != 0) return false;  // N would take S₀ for nothing
    const Tempo tempo{(sum.switches & s2) != 0, (sum.switches & s1) != 0, sum.one_blank()};
    steps_left_ = most_lines;
    return forced(ears_, tempo, sum.last);
  }

  /// What the player to move takes by cutting any ear for as long as there is one: "Control" in docs/move-again.md.
  Harvest harvest() {
    Harvest harvest;
    Ears ears = ears_;
    while (ears.size > 0 && ears.complete() && played_ < most_lines) {
      const Ear ear = ears.list[ears.size - 1];
      harvest.chain |= harvest.triangles > 0 && ear.fresh;
      ++harvest.triangles;
      ears = draw(ear.p, ear.q, ears);
    }
    while (played_ > 0) take_back();
    return harvest;
  }

 private:
  static constexpr int most_ears = 6, most_lines = 16;

  struct Ends {
    Mask drawn = 0, legal = 0;  ///< The other ends of a point's lines. `legal` is as loaded.
  };
  struct Ear {
    int p, q, tip;
    bool fresh = false;  ///< The last line made it.
  };
  struct Ears {
    std::array<Ear, most_ears> list;
    int size = 0;  ///< It goes on counting when the list is full.

    bool complete() const { return size <= most_ears; }
    void add(Ear ear) {
      if (size++ < most_ears) list[size - 1] = ear;
    }
  };
  struct Played {
    int a, b;
    typename Sheet<Mask>::Crossing crossing;
  };
  /// The moves outside the face.
  struct Tempo {
    bool box, single, blank;  ///< S₂, S₁, and either S₀ or the pass.
  };

  Mask legal_from(int point) const {
    Mask ends = ends_[point].legal & ~ends_[point].drawn;
    for (int line = 0; line < played_; ++line) ends &= ~lines_[line].crossing.from(point);
    return ends;
  }

  void flip(int a, int b) {
    ends_[a].drawn ^= bit<Mask>(b);
    ends_[b].drawn ^= bit<Mask>(a);
  }

  /// Returns the ears that are left, then those that the line makes.
  Ears draw(int a, int b, const Ears& before) {
    const auto crossing = sheet_->crossing(a, b);
    const Mask line = bit<Mask>(a) | bit<Mask>(b);
    Ears ears;
    for (int index = 0; index < before.size; ++index) {
      const Ear& ear = before.list[index];
      ears.list[ears.size] = {ear.p, ear.q, ear.tip};
      ears.size += ((bit<Mask>(ear.p) | bit<Mask>(ear.q)) != line) & !has(crossing.from(ear.p), ear.q);
    }
    for (const auto& [tip, end] : {std::pair(a, b), std::pair(b, a)}) {
      Mask others = sheet_->apexes_of(a, b) & ends_[tip].drawn & legal_from(end);
      while (others) ears.add({take_lowest(others), end, tip, true});
    }
    flip(a, b);
    lines_[played_++] = {a, b, crossing};
    return ears;
  }

  void take_back() {
    --played_;
    flip(lines_[played_].a, lines_[played_].b);
  }

  bool forced_after(int a, int b, const Ears& before, Tempo tempo, bool last) {
    if (steps_left_-- <= 0) return false;
    const Ears ears = draw(a, b, before);
    const bool result = ears.complete() && forced(ears, tempo, last);
    take_back();
    return result;
  }

  /// `last` says that L is to move. She needs one way, and N must have none.
  bool forced(const Ears& ears, Tempo tempo, bool last) {
    if (tempo.box) return forced(ears, {false, tempo.single, tempo.blank}, !last);
    if (last && !tempo.single && ((tempo.blank && ears.size == 0) || has_quiet_line(ears))) return true;
    if (tempo.single && forced(ears, {false, false, tempo.blank}, !last) == last) return last;
    for (int index = 0; index < ears.size; ++index) {
      if (forced_after(ears.list[index].p, ears.list[index].q, ears, tempo, !last) == last) return last;
    }
    return !last || (tempo.blank && forced(ears, {false, tempo.single, false}, false));
  }

  /// One that crosses every ear and makes none.
  bool has_quiet_line(const Ears& ears) const {
    for (Mask starts = ears.size == 0 ? points_ : bit<Mask>(ears.list[0].tip); starts;) {
      const int a = take_lowest(starts);
      const Mask from_a = legal_from(a);
      Mask ends = ears.size == 0 ? from_a & starts : from_a;
      for (int index = 0; index < ears.size; ++index) {
        ends &= sheet_->crossing(ears.list[index].p, ears.list[index].q).from(a);
      }
      while (ends) {
        const int b = take_lowest(ends);
        const Mask two_sides = (ends_[b].drawn & from_a) | (ends_[a].drawn & legal_from(b));
        if (!(two_sides & sheet_->apexes_of(a, b))) return true;
      }
    }
    return false;
  }

  const Sheet<Mask>* sheet_ = nullptr;
  Mask points_ = 0;
  std::array<Ends, most_corners<Mask>> ends_;
  Ears ears_;
  std::array<Played, most_lines> lines_;
  int played_ = 0, steps_left_ = 0;
};

}  // namespace pencil::triangles
