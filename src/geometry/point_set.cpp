#include "geometry/point_set.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <numeric>

#include "pencil/error.hpp"

namespace pencil::geometry {
namespace {

constexpr int small_digits = 18;  // differences then fit 64 bits

std::int64_t small_integer(const Decimal& value, int exponent) {
  std::int64_t number = 0;
  for (const char digit : value.digits) number = 10 * number + (digit - '0');
  for (int place = exponent; place < value.exponent && number != 0; ++place) number *= 10;
  return value.negative ? -number : number;
}

Natural measured_from(const Natural& origin, bool negative, Natural size) {
  if (!negative) return size += origin;
  Natural rest;
  rest.set_distance(origin, size);
  return rest;
}

}  // namespace

PointSet::PointSet(const std::vector<std::array<Decimal, 2>>& points) : order_(points.size()), rank_(points.size()) {
  int lowest = INT_MAX, highest = INT_MIN;
  for (const auto& point : points) {
    for (const Decimal& value : point) {
      if (value.digits.empty()) continue;
      lowest = std::min(lowest, value.exponent);
      highest = std::max(highest, value.exponent + static_cast<int>(value.digits.size()));
    }
  }
  if (lowest == INT_MAX) lowest = highest = 0;
  exponent_ = lowest;
  origin_ = Natural::from_digits("1", highest - lowest);
  if (highest - lowest <= small_digits) {
    small_.reserve(points.size());
    for (const auto& [x, y] : points) small_.push_back({small_integer(x, lowest), small_integer(y, lowest)});
  } else {
    const auto large = [&](const Decimal& value) {
      const int zeros = value.digits.empty() ? 0 : value.exponent - lowest;
      return measured_from(origin_, value.negative, Natural::from_digits(value.digits, zeros));
    };
    large_.reserve(points.size());
    for (const auto& [x, y] : points) large_.push_back({large(x), large(y)});
  }

  std::iota(order_.begin(), order_.end(), 0);
  std::ranges::stable_sort(order_, [&](int a, int b) { return before(a, b); });
  for (int place = 0; place < size(); ++place) rank_[order_[place]] = place;
}

PointSet::PointSet(const AbstractType& type) : abstract_(std::make_shared<AbstractType>(type)), order_(type.size()) {
  std::iota(order_.begin(), order_.end(), 0);
  rank_ = order_;
}

std::optional<Line> PointSet::repeat() const {
  const auto found = std::ranges::adjacent_find(order_, [&](int a, int b) { return !before(a, b); });
  return found == order_.end() ? std::nullopt : std::optional(Line(found[0], found[1]));
}

int PointSet::large_orientation(int a, int b, int c) const {
  if (a == b || b == c || a == c) return 0;
  thread_local std::array<Natural, 6> scratch;  // reused, so that nothing is allocated
  auto& [qx, qy, rx, ry, left, right] = scratch;
  const auto &p = large_[a], &q = large_[b], &r = large_[c];
  const int left_sign = qx.set_distance(q[0], p[0]) * ry.set_distance(r[1], p[1]);
  const int right_sign = qy.set_distance(q[1], p[1]) * rx.set_distance(r[0], p[0]);
  if (left_sign != right_sign) return left_sign > right_sign ? 1 : -1;
  left.set_product(qx, ry);
  right.set_product(qy, rx);
  return left_sign * ((left > right) - (left < right));
}

Natural PointSet::coordinate(int point, int axis) const {
  if (!large_.empty()) return large_[point][axis];
  return origin_.limbs()[0] + small_[point][axis];
}

std::vector<std::array<double, 2>> PointSet::unit_coordinates() const {
  if (size() == 0) return {};
  std::array<Natural, 2> least;
  Natural extent = 1, offset;
  for (const int axis : {0, 1}) {
    Natural most = least[axis] = coordinate(0, axis);
    for (int point = 1; point < size(); ++point) {
      const Natural value = coordinate(point, axis);
      if (value < least[axis]) least[axis] = value;
      if (value > most) most = value;
    }
    offset.set_distance(most, least[axis]);
    extent = std::max(extent, offset);
  }
  std::vector<std::array<double, 2>> result(size());
  for (int point = 0; point < size(); ++point) {
    for (const int axis : {0, 1}) {
      offset.set_distance(coordinate(point, axis), least[axis]);
      result[point][axis] = static_cast<double>(ratio(offset, extent));
    }
  }
  return result;
}

Point PointSet::centre() const {
  if (size() == 0) throw InputError("there are no points to take the centre of");
  const auto mean = [&](int axis) {
    Natural sum, digits;
    for (int point = 0; point < size(); ++point) sum += coordinate(point, axis);
    const bool negative = digits.set_distance(sum, origin_ * size()) < 0;
    digits *= 1'000'000;
    digits.divide(size());
    return fmt::format("{}{}e{}", negative ? "-" : "", digits.text(), exponent_ - 6);
  };
  return {mean(0), mean(1)};
}

std::size_t PointSet::bytes() const {
  const std::size_t large = sizeof(Natural) + origin_.limbs().size_bytes() + 24;
  return size() * (2 * sizeof(int) + 2 * (large_.empty() ? sizeof(std::int64_t) : large));
}

}  // namespace pencil::geometry
