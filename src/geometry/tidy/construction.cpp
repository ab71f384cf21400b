#include "geometry/tidy/construction.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "pencil/error.hpp"
#include "support/text.hpp"

namespace pencil::geometry {
namespace {

/// The point (x / w, y / w), or a line. Neither needs a division.
using Homogeneous = std::array<Decimal, 3>;

Decimal scaled(std::int64_t whole, int exponent = 0) {
  return Decimal::parse(fmt::format("{}e{}", whole, exponent)).value();
}

/// The line through two points, or the point where two lines meet.
Homogeneous cross_product(const Homogeneous& a, const Homogeneous& b) {
  const auto minor = [&](int i, int j) { return a[i] * b[j] + -(a[j] * b[i]); };
  return {minor(1, 2), minor(2, 0), minor(0, 1)};
}

Decimal exact_area(const ExactPoints& points, int a, int b, int c) {
  const auto from_a = [&](int point, int axis) { return points[point][axis] + -points[a][axis]; };
  return from_a(b, 0) * from_a(c, 1) + -(from_a(b, 1) * from_a(c, 0));
}

/// The point that is this share of the way from a to b, rounded to so many decimals.
Homogeneous along(const Homogeneous& a, const Homogeneous& b, double share, int digits) {
  const Decimal t = scaled(std::llround(share * std::pow(10, digits)), -digits), rest = scaled(1) + -t;
  if (a[2] == b[2]) return {rest * a[0] + t * b[0], rest * a[1] + t * b[1], a[2]};
  return {rest * a[0] * b[2] + t * b[0] * a[2], rest * a[1] * b[2] + t * b[1] * a[2], a[2] * b[2]};
}

double share_along(const Places& places, Line line, int point) {
  const auto &a = places[line.a], &b = places[line.b], &p = places[point];
  const double dx = b[0] - a[0], dy = b[1] - a[1];
  return ((p[0] - a[0]) * dx + (p[1] - a[1]) * dy) / (dx * dx + dy * dy);
}

/// Scales all by the product of their denominators, less its power of ten.
std::optional<ExactPoints> without_fractions(const std::vector<Homogeneous>& points) {
  std::vector<std::string> denominators;
  for (const Homogeneous& point : points) {
    if (point[2].digits.empty()) return {};
    if (std::ranges::count(denominators, point[2].digits) == 0) denominators.push_back(point[2].digits);
  }
  const auto leading = [](const std::string& digits) { return 1 - static_cast<int>(digits.size()); };
  ExactPoints result;
  result.reserve(points.size());
  for (const auto& [x, y, w] : points) {
    Decimal factor{w.negative, "1", leading(w.digits) - w.exponent};
    for (const std::string& other : denominators) {
      if (other != w.digits) factor = factor * Decimal{false, other, leading(other)};
    }
    result.push_back({x * factor, y * factor});
  }
  return result;
}

}  // namespace

Construction::Construction(const ExactPoints& points, const OrderType& type, int most_lines) {
  // From the last step back: take away a point that is in the fewest rows of what is left.
  std::vector<std::vector<int>> rows = type.rows();
  const auto step_for = [&](int point) {
    Step step{point};
    for (std::vector<int> row : rows) {
      if (std::erase(row, point) > 0 && row.size() >= 2) step.lines.emplace_back(row.front(), row.back());
    }
    return step;
  };
  // Placing a point beyond the two that guide it would magnify their rounding.
  const auto cost = [&](int point) {
    const auto ends = [&](const std::vector<int>& row) {
      return row.size() > 2 && (row.front() == point || row.back() == point);
    };
    return std::pair(step_for(point).lines.size(), std::ranges::count_if(rows, ends));
  };
  std::vector<int> left(points.size());
  std::iota(left.begin(), left.end(), 0);
  while (!left.empty()) {
    Step step = step_for(std::ranges::min(left, {}, cost));
    if (step.lines.size() > most_lines) break;
    std::erase(left, step.point);
    for (std::vector<int>& row : rows) std::erase(row, step.point);
    steps_.push_back(std::move(step));
  }
  std::ranges::reverse(steps_);
  if (!left.empty()) tie_together(points, left);
}

void Construction::tie_together(const ExactPoints& points, const std::vector<int>& rigid) {
  // Each anchor in turn moves to where their triangle is largest, which keeps the weights small.
  Triangle anchors{rigid[0], rigid[1], rigid[1]};
  for (const int corner : {2, 0, 1}) {
    anchors[corner] = std::ranges::max(rigid, {}, [&](int point) {
      const Decimal area = exact_area(points, point, anchors[(corner + 1) % 3], anchors[(corner + 2) % 3]);
      return std::tuple(!area.digits.empty(), area.exponent + std::ssize(area.digits), area.digits);
    });
  }
  anchors_.assign(anchors.begin(), anchors.end());
  const auto [a, b, c] = anchors;
  const Decimal whole = exact_area(points, a, b, c);
  for (const int p : rigid) {
    if (p == a || p == b || p == c) continue;
    exact_weights_.push_back({exact_area(points, p, b, c), exact_area(points, a, p, c), exact_area(points, a, b, p)});
    Tie& tie = ties_.emplace_back(Tie{p, anchors});
    for (const int k : {0, 1, 2}) tie.weights[k] = to_double((exact_weights_.back()[k] / whole).text()).value_or(0);
  }
}

std::optional<ExactPoints> Construction::carry_out(const Places& places, int digits) const try {
  std::vector<Homogeneous> points(places.size());
  const auto place_freely = [&](int point) {
    const auto rounded = [&](int axis) { return scaled(std::llround(places[point][axis] * std::pow(10, digits))); };
    points[point] = {rounded(0), rounded(1), scaled(1)};
  };
  std::ranges::for_each(anchors_, place_freely);
  for (std::size_t index = 0; index < ties_.size(); ++index) {
    Homogeneous& sum = points[ties_[index].point];
    for (const int k : {0, 1, 2}) {
      for (const int axis : {0, 1, 2}) sum[axis] = sum[axis] + exact_weights_[index][k] * points[anchors_[k]][axis];
    }
  }
  const auto through = [&](Line line) { return cross_product(points[line.a], points[line.b]); };
  for (const auto& [point, lines] : steps_) {
    if (lines.empty()) {
      place_freely(point);
    } else if (lines.size() == 1) {
      points[point] = along(points[lines[0].a], points[lines[0].b], share_along(places, lines[0], point), digits);
    } else {
      points[point] = cross_product(through(lines[0]), through(lines[1]));
    }
  }
  return without_fractions(points);
} catch (const InputError&) {
  return {};  // too many digits
}

}  // namespace pencil::geometry
