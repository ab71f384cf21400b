#include "geometry/order_types/realisation.hpp"

#include <algorithm>
#include <cmath>

#include "geometry/least_squares.hpp"
#include "geometry/order_types/rounding.hpp"
#include "support/random.hpp"

// The points are placed on a sphere, where a turn is the sign of a determinant. A type that is very thin in every
// plane has room there. Each determinant that falls short of an aim is a residual, Levenberg–Marquardt lowers the sum
// of their squares, and the aim falls until every turn is right.
namespace pencil::geometry {
namespace {

using Vector = std::array<double, 3>;

double dot(const Vector& a, const Vector& b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }

Vector cross(const Vector& a, const Vector& b) {
  return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}

Vector plus(const Vector& a, double times, const Vector& b) {
  return {a[0] + times * b[0], a[1] + times * b[1], a[2] + times * b[2]};
}

Vector unit(const Vector& a) { return plus({}, 1 / std::sqrt(dot(a, a)), a); }

/// A point of the sphere with the axes of its tangent plane.
struct Frame {
  Vector up, x, y;

  explicit Frame(const Vector& direction) : up(unit(direction)) {
    x = unit(cross(up, std::abs(up[0]) < 0.5 ? Vector{1, 0, 0} : Vector{0, 1, 0}));
    y = cross(up, x);
  }
};

/// Three points that are to turn anticlockwise.
struct WantedTurn {
  int a = 0, b = 0, c = 0;
  double weight = 1;
};

class Realiser {
 public:
  explicit Realiser(const AbstractType& type) : type_(type) {
    type.for_each_triple([&](int a, int b, int c) {
      turns_.push_back(type.orientation(a, b, c) > 0 ? WantedTurn{a, b, c} : WantedTurn{a, c, b});
    });
  }

  std::optional<GridPoints> attempt(int number) {
    constexpr double first_aim = 0.3, least_aim = 1e-6;
    Random random(number);
    const auto draw = [&] { return static_cast<double>(random.below(2001)) / 1000 - 1; };
    points_.clear();
    for (int point = 0; point < type_.size(); ++point) points_.emplace_back(Vector{draw(), draw(), 1});
    if (number > 0) {
      for (WantedTurn& turn : turns_) turn.weight = 1 + 0.7 * draw();
    }
    for (double aim = first_aim; aim > least_aim; aim /= 3) {
      approach(aim);
      const auto has_room = [&](const WantedTurn& turn) { return determinant(points_, turn) > aim / 4; };
      if (std::ranges::all_of(turns_, has_room)) return rounded_to_grid(type_, in_plane());
    }
    return {};
  }

 private:
  static double determinant(const std::vector<Frame>& points, const WantedTurn& turn) {
    return dot(points[turn.a].up, cross(points[turn.b].up, points[turn.c].up));
  }

  LeastSquares shortfall(const std::vector<Frame>& points, double aim) const {
    LeastSquares squares(points.size());
    for (const WantedTurn& turn : turns_) {
      const double excess = determinant(points, turn) - aim;
      if (excess >= 0) continue;
      const auto slope = [&](int point, int next, int last) {
        const Vector normal = cross(points[next].up, points[last].up);
        return Slope{point, turn.weight * dot(normal, points[point].x), turn.weight * dot(normal, points[point].y)};
      };
      const auto [a, b, c, weight] = turn;
      squares.add(weight * excess, {slope(a, b, c), slope(b, c, a), slope(c, a, b)});
    }
    return squares;
  }

  void approach(double aim) {
    constexpr int most_steps = 20;
    double damping = aim;
    LeastSquares here = shortfall(points_, aim);
    for (int steps = 0; steps < most_steps && here.sum() > aim * aim / 16; ++steps) {
      const auto step = here.step(damping);
      std::vector<Frame> next;
      next.reserve(points_.size());
      for (const Frame& point : points_) {
        const auto [x, y] = step[next.size()];
        next.emplace_back(plus(plus(point.up, x, point.x), y, point.y));
      }
      LeastSquares there = shortfall(next, aim);
      if (!(there.sum() < here.sum())) {
        damping *= 5;
        continue;
      }
      const bool settled = there.sum() > 0.95 * here.sum();
      here = std::move(there);
      points_ = std::move(next);
      damping /= 3;
      if (settled) return;
    }
  }

  /// Seen from the sphere's centre. Every point is on the inner side of each side of the hull, and so of their sum.
  Places in_plane() const {
    Vector middle{}, total{};
    for (const Frame& point : points_) total = plus(total, 1, point.up);
    for (int a = 0; a < type_.size(); ++a) {
      for (int b = 0; b < type_.size(); ++b) {
        if (a == b || type_.left(b, a) != 0) continue;
        const Vector inward = cross(points_[a].up, points_[b].up);
        middle = plus(middle, 1 / dot(inward, total), inward);
      }
    }
    const Frame plane(middle);
    Places places;
    for (const Frame& point : points_) {
      const double depth = dot(point.up, plane.up);
      places.push_back({dot(point.up, plane.x) / depth, dot(point.up, plane.y) / depth});
    }
    return places;
  }

  const AbstractType& type_;
  std::vector<WantedTurn> turns_;
  std::vector<Frame> points_;
};

}  // namespace

std::optional<Setup> realised(const AbstractType& type) {
  constexpr int most_attempts = 100;
  Realiser realiser(type);
  for (int attempt = 0; attempt < most_attempts; ++attempt) {
    const std::optional<GridPoints> points = realiser.attempt(attempt);
    if (!points) continue;
    Setup setup;
    for (const auto& [x, y] : *points) setup.points.emplace_back(x, y);
    return setup;
  }
  return {};
}

}  // namespace pencil::geometry
