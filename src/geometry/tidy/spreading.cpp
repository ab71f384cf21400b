#include "geometry/tidy/spreading.hpp"

#include <algorithm>
#include <cmath>

#include "geometry/least_squares.hpp"

// Each length that falls short of an aim is a residual, and Levenberg–Marquardt lowers the sum of their squares.
// The aim rises for as long as that succeeds.
namespace pencil::geometry {
namespace {

Places moved_by(Places places, const Places& step) {
  for (std::size_t point = 0; point < places.size(); ++point) {
    for (const int axis : {0, 1}) places[point][axis] += step[point][axis];
  }
  return places;
}

/// How far places fall short of an aim.
class Shortfall {
 public:
  Shortfall(const OrderType& type, const std::vector<Tie>& ties, const Places& places, Legibility aim)
      : places_(places), apart_(distances(places)), squares_(places.size()) {
    for (const Triangle& triangle : type.triangles()) {
      const auto [a, b, c] = triangle;
      const double base = std::max({apart(a, b), apart(b, c), apart(c, a)});
      if (twice_area(places, triangle) >= aim.clearance * base) continue;
      const Triangle turned = base == apart(a, b)   ? triangle
                              : base == apart(b, c) ? Triangle{b, c, a}
                                                    : Triangle{c, a, b};
      add_height(turned, aim.clearance, 1);
    }
    // A miss of either length by the same share counts alike, but spacing must keep the strength to open a cluster.
    const double weight = std::max(aim.clearance / aim.spacing, 0.03);
    for (int a = 0; a < type.size(); ++a) {
      add_overhang(a, weight);
      for (int b = 0; b < a; ++b) add_spacing(a, b, aim.spacing, weight);
    }
    for (const std::vector<int>& row : type.rows()) {
      for (std::size_t at = 1; at + 1 < row.size(); ++at) add_height({row.front(), row.back(), row[at]}, 0, firmly);
    }
    for (const Tie& tie : ties) add_tie(tie);
  }

  const LeastSquares& squares() const { return squares_; }

 private:
  static constexpr double firmly = 10;

  double apart(int a, int b) const { return apart_[a * places_.size() + b]; }

  /// Of the third corner, to the left of the way from the first to the second.
  void add_height(const Triangle& corners, double aim, double weight) {
    const auto [a, b, c] = corners;
    const double base = apart(a, b);
    if (base == 0) return;
    const double dx = (places_[b][0] - places_[a][0]) / base, dy = (places_[b][1] - places_[a][1]) / base;
    const double foot = ((places_[c][0] - places_[a][0]) * dx + (places_[c][1] - places_[a][1]) * dy) / base;
    const double x = -dy * weight, y = dx * weight;
    squares_.add(weight * (twice_area(places_, corners) / base - aim),
                 {{a, (foot - 1) * x, (foot - 1) * y}, {b, -foot * x, -foot * y}, {c, x, y}});
  }

  void add_spacing(int a, int b, double aim, double weight) {
    const double length = apart(a, b);
    if (length >= aim || length == 0) return;
    const double x = weight * (places_[a][0] - places_[b][0]) / length;
    const double y = weight * (places_[a][1] - places_[b][1]) / length;
    squares_.add(weight * (length - aim), {{a, x, y}, {b, -x, -y}});
  }

  /// Past the unit square.
  void add_overhang(int point, double weight) {
    const auto [x, y] = places_[point];
    if (x < 0 || x > 1) squares_.add(weight * (x - std::clamp(x, 0.0, 1.0)), {{point, weight, 0}});
    if (y < 0 || y > 1) squares_.add(weight * (y - std::clamp(y, 0.0, 1.0)), {{point, 0, weight}});
  }

  void add_tie(const Tie& tie) {
    for (const int axis : {0, 1}) {
      const auto slope = [&](int point, double by) {
        return Slope{point, firmly * by * (1 - axis), firmly * by * axis};
      };
      const auto pull = [&](int k) { return slope(tie.anchors[k], tie.weights[k]); };
      double miss = -places_[tie.point][axis];
      for (const int k : {0, 1, 2}) miss += tie.weights[k] * places_[tie.anchors[k]][axis];
      squares_.add(firmly * miss, {slope(tie.point, -1), pull(0), pull(1), pull(2)});
    }
  }

  const Places& places_;
  std::vector<double> apart_;
  LeastSquares squares_;
};

class Spreader {
 public:
  Spreader(const OrderType& type, const std::vector<Tie>& ties, Budget& budget)
      : type_(type), ties_(ties), budget_(budget) {
    // A step takes time in n³. This much work takes a second or two.
    const double points = type.size();
    steps_left_ = static_cast<int>(std::min(3000.0, 5e8 / (points * points * points)));
  }

  bool tired() { return steps_left_ <= 0 || budget_.spend(); }

  /// Moves the places toward the aim, until they nearly meet it or stop coming closer.
  void approach(Places& places, Legibility aim) {
    constexpr int most_steps = 100;
    constexpr double least_damping = 1e-12, slight_damping = 1e-4, most_damping = 1e4;
    const double near_enough = 1e-3 * aim.clearance * aim.clearance;
    LeastSquares here = Shortfall(type_, ties_, places, aim).squares();
    damping_ = std::min(damping_, 1.0);
    for (int step = 0; step < most_steps && here.sum() > near_enough && damping_ < most_damping && !tired(); ++step) {
      --steps_left_;
      Places next = moved_by(places, here.step(damping_));
      const Shortfall there(type_, ties_, next, aim);
      if (!(there.squares().sum() < here.sum())) {
        damping_ *= 5;
        continue;
      }
      const bool settled = there.squares().sum() > 0.999 * here.sum() && damping_ < slight_damping;
      here = there.squares();
      places = std::move(next);
      damping_ = std::max(damping_ / 3, least_damping);
      if (settled) return;
    }
  }

 private:
  const OrderType& type_;
  const std::vector<Tie>& ties_;
  Budget& budget_;
  int steps_left_ = 0;
  double damping_ = 1e-2;
};

}  // namespace

std::optional<Places> spread(const OrderType& type, const std::vector<Tie>& ties, Places start, Legibility floor,
                             Budget& budget) {
  constexpr double least_grade = 1e-7, good_grade = 1.2, to_spare = 1.15, fastest_rise = 4, slowest_rise = 1.05;
  const Legibility standard = Legibility::standard(type.size());
  Spreader spreader(type, ties, budget);
  Places places = std::move(start);
  std::optional<Places> best;
  double reached = std::max(type.legibility(places).grade(standard), least_grade), best_grade = 0;
  for (double rise = fastest_rise; rise > slowest_rise && best_grade < good_grade && !spreader.tired();) {
    const double grade = std::min(rise * reached, to_spare * good_grade);
    spreader.approach(places, {std::max(standard.spacing * std::sqrt(grade), to_spare * floor.spacing),
                               std::max(standard.clearance * grade, to_spare * floor.clearance)});
    const Legibility found = type.legibility(places);
    const double found_grade = found.grade(standard);
    if (found_grade > best_grade && found.spacing >= floor.spacing && found.clearance >= floor.clearance) {
      best = fitted(places);
      best_grade = found_grade;
    }
    rise = found_grade > reached * std::pow(rise, 0.25) ? std::min(fastest_rise, std::pow(rise, 1.2)) : std::sqrt(rise);
    reached = std::max(reached, found_grade);
  }
  return best;
}

}  // namespace pencil::geometry
