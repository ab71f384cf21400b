#pragma once

#include "check/animals/grid.hpp"

namespace pencil::check::animals {

/// The translations that repeat a paving or a priority strategy.
class Periods {
 public:
  /// With `optional` there may be none.
  Periods(const Grid& grid, const Value& text, bool optional);

  bool empty() const { return periods_.empty(); }
  /// The size of the box at the origin that holds one point of each class.
  const Point& box() const { return box_; }
  /// The point of its class in that box.
  Point reduced(Point point) const;

 private:
  Points periods_;
  Point box_{1, 1, 1};
};

}  // namespace pencil::check::animals
