#include "geometry/tidy/tidy.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "geometry/tidy/spreading.hpp"
#include "pencil/error.hpp"

namespace pencil::geometry {
namespace {

/// Keeps the most legible of the sets that it is offered, if they pass the exact check.
class Tidier {
 public:
  Tidier(const PointSet& points, const Control& control)
      : points_(points), type_(points), standard_(Legibility::standard(points.size())), budget_(control) {
    result_.before = result_.after = type_.legibility(points.unit_coordinates());
    result_.before.clearance = result_.after.clearance = std::max(result_.before.clearance, 0.0);
    floor_ = {std::min(result_.before.spacing, standard_.spacing), result_.before.clearance};
  }

  Tidied run(const ExactPoints& exact) {
    if (!legible() && type_.triangles().empty()) space_evenly();
    for (const int most_lines : {1, 2}) {
      if (legible() || type_.triangles().empty()) break;
      const Construction construction(exact, type_, most_lines);
      if (const auto places = spread(type_, construction.ties(), start(), floor_, budget_))
        round(construction, *places);
      if (construction.ties().empty()) break;
    }
    result_.halt = budget_.halt();
    return result_;
  }

 private:
  bool legible() const { return result_.after.grade(standard_) >= 1; }

  /// For points that are all in one row.
  void space_evenly() {
    ExactPoints row(points_.size());
    for (int point = 0; point < points_.size(); ++point) {
      row[point][0] = Decimal::parse(std::to_string(points_.rank(point))).value();
    }
    offer(row);
  }

  /// Points that rounding has made one are parted again, in their order from left to right.
  Places start() const {
    constexpr double hair = 1e-12;
    Places places = points_.unit_coordinates();
    for (int point = 0; point < points_.size(); ++point) places[point][0] += hair * points_.rank(point);
    return places;
  }

  /// To the fewest digits that lose little.
  void round(const Construction& construction, const Places& places) {
    constexpr int fewest_digits = 2, most_digits = 12;
    const double enough = std::min(1.0, 0.9 * type_.legibility(places).grade(standard_));
    for (int digits = fewest_digits; digits <= most_digits && result_.after.grade(standard_) < enough; ++digits) {
      if (const auto exact = construction.carry_out(places, digits)) offer(*exact);
    }
  }

  void offer(const ExactPoints& exact) {
    constexpr double worth_moving = 1.1;
    const PointSet moved(exact);
    if (moved.repeat() || OrderType(moved) != type_) return;
    const Legibility found = type_.legibility(moved.unit_coordinates());
    const double grade = found.grade(standard_);
    if (found.spacing < floor_.spacing || found.clearance < floor_.clearance) return;
    if (grade <= result_.after.grade(standard_) || grade < worth_moving * result_.before.grade(standard_)) return;
    result_.after = found;
    result_.points.clear();
    for (const auto& [x, y] : exact) result_.points.emplace_back(x.text(), y.text());
  }

  const PointSet& points_;
  OrderType type_;
  Legibility standard_, floor_;
  Budget budget_;
  Tidied result_;
};

}  // namespace

Tidied tidy(const std::vector<Point>& written, const PointSet& points, const Control& control) {
  if (points.size() > Tidied::most_points) {
    throw InputError(
        fmt::format("--tidy takes up to the limit of {} points, not {}", Tidied::most_points, points.size()));
  }
  ExactPoints exact;
  exact.reserve(written.size());
  for (const Point& point : written)
    exact.push_back({Decimal::parse(point.x).value(), Decimal::parse(point.y).value()});
  return Tidier(points, control).run(exact);
}

}  // namespace pencil::geometry
