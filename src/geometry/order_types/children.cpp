#include "geometry/order_types/children.hpp"

#include <algorithm>
#include <bit>

// The method and its proof are in docs/order-types.md.
namespace pencil::geometry {
namespace {

using Points = AbstractType::Points;
using Fan = decltype(Child::fan);

/// Finds each order in which a new corner of the hull could see the parent's points.
class Extender {
 public:
  Extender(const AbstractType& parent, int most_inner) : parent_(parent), old_(parent.size()), most_inner_(most_inner) {
    for (int a = 0; a < old_; ++a) {
      for (int b = 0; b < old_; ++b) {
        old_on_left_[a][b] = static_cast<std::uint8_t>(std::popcount(parent.left(a, b)));
        if (a != b && old_on_left_[a][b] == 0) old_corners_ |= Points{1} << a;
      }
    }
  }

  std::vector<Child> run() {
    extend(0, (Points{1} << old_) - 1, 0, 0);
    std::ranges::stable_sort(found_, {}, &Found::word);
    const auto repeats = std::ranges::unique(found_, {}, &Found::word);
    found_.erase(repeats.begin(), repeats.end());
    std::vector<Child> children;
    children.reserve(found_.size());
    for (const Found& one : found_) children.push_back(one.child);
    return children;
  }

 private:
  /// The other points by their angle round a corner: anticlockwise, or clockwise in the mirror image.
  struct Numbering {
    Fan fan{};
    bool mirrored = false;
  };
  struct Found {
    std::vector<std::uint8_t> word;
    Child child;
  };

  /// `hull` has a bit for each place of the fan whose point is on the hull so far, and `corners` for each whose point
  /// is on the parent's.
  void extend(int placed, Points rest, Points hull, Points corners) {
    if (rest == 0) return keep_if_canonical(hull);
    if ((rest & old_corners_) == 0) return;  // a fan begins and ends with a corner
    for (Points untried = placed == 0 ? rest & old_corners_ : rest; untried != 0; untried &= untried - 1) {
      const int point = std::countr_zero(untried);
      const Points later = rest & ~(Points{1} << point);
      const Points next_hull = hull_before(point, hull) | Points{1} << placed;
      const int hidden = std::popcount(corners & ~next_hull);
      if (old_ - std::popcount(old_corners_) + hidden > most_inner_ || !may_come_next(placed, point, later)) continue;
      fan_[placed] = static_cast<std::uint8_t>(point);
      place_[point] = static_cast<std::uint8_t>(placed);
      extend(placed + 1, later, next_hull, corners | (old_corners_ >> point & 1) << placed);
    }
  }

  /// For any a, b, c, d in the order of a fan, the turns of abc, abd, acd, bcd change sign at most once.
  bool may_come_next(int placed, int c, Points later) const {
    for (int j = placed - 1; j > 0; --j) {
      for (int i = j - 1; i >= 0; --i) {
        const int a = fan_[i], b = fan_[j];
        const Points flip = parent_.orientation(a, b, c) > 0 ? 0 : ~Points{0};
        const Points abd = parent_.left(a, b) ^ flip, acd = parent_.left(a, c) ^ flip, bcd = parent_.left(b, c) ^ flip;
        if (((acd & ~abd) | (bcd & ~acd)) & later) return false;
      }
    }
    return true;
  }

  /// A step of Graham's scan.
  Points hull_before(int point, Points hull) const {
    while (std::popcount(hull) >= 2) {
      const Points shorter = hull ^ std::bit_floor(hull);
      if (parent_.orientation(fan_[std::bit_width(shorter) - 1], fan_[std::bit_width(hull) - 1], point) > 0) break;
      hull = shorter;
    }
    return hull;
  }

  /// How many of the child's points are to the left of the way from a to b. The new point has the number old_.
  int on_left(int a, int b) const {
    if (a == old_) return old_ - 1 - place_[b];
    if (b == old_) return place_[a];
    return old_on_left_[a][b] + (place_[a] < place_[b] ? 1 : 0);
  }

  int letter(const Numbering& numbering, int i, int j) const {
    const int a = numbering.fan[i], b = numbering.fan[j];
    return numbering.mirrored ? on_left(b, a) : on_left(a, b);
  }

  bool has_less_word(const Numbering& one, const Numbering& other) const {
    for (int i = 0; i < old_; ++i) {
      for (int j = i + 1; j < old_; ++j) {
        if (const int excess = letter(one, i, j) - letter(other, i, j); excess != 0) return excess < 0;
      }
    }
    return false;
  }

  std::array<Numbering, 2> numberings_from(int corner) const {
    std::array<Numbering, 2> both{{{.mirrored = false}, {.mirrored = true}}};
    for (int point = 0; point <= old_; ++point) {
      if (point == corner) continue;
      const int later = on_left(corner, point);
      both[0].fan[old_ - 1 - later] = both[1].fan[later] = static_cast<std::uint8_t>(point);
    }
    return both;
  }

  void keep_if_canonical(Points hull) {
    const auto [plain, mirrored] = numberings_from(old_);
    const Numbering& own = has_less_word(mirrored, plain) ? mirrored : plain;
    for (Points corners = hull; corners != 0; corners &= corners - 1) {
      for (const Numbering& other : numberings_from(fan_[std::countr_zero(corners)])) {
        if (has_less_word(other, own)) return;
      }
    }
    Found found{.child = {old_ - std::popcount(hull), own.fan, own.mirrored}};
    found.word.reserve(old_ * (old_ - 1) / 2);
    for (int i = 0; i < old_; ++i) {
      for (int j = i + 1; j < old_; ++j) found.word.push_back(static_cast<std::uint8_t>(letter(own, i, j)));
    }
    found_.push_back(std::move(found));
  }

  const AbstractType& parent_;
  int old_, most_inner_;
  Points old_corners_ = 0;
  std::array<std::array<std::uint8_t, AbstractType::most_points>, AbstractType::most_points> old_on_left_{};
  Fan fan_{}, place_{};
  std::vector<Found> found_;
};

}  // namespace

AbstractType Child::type(const AbstractType& parent) const {
  return {parent.size() + 1, [&](int a, int b, int c) {
            return (parent.orientation(fan[a - 1], fan[b - 1], fan[c - 1]) > 0) != mirrored;
          }};
}

std::vector<Child> children_of(const AbstractType& parent, int most_inner) {
  return Extender(parent, most_inner).run();
}

}  // namespace pencil::geometry
