#include "check/animals/periods.hpp"

namespace pencil::check::animals {

Periods::Periods(const Grid& grid, const Value& text, bool optional) : periods_(grid.read_sequence(text)) {
  constexpr std::int64_t most_cells = 1 << 16;
  if (periods_.empty() && optional) return;
  require(periods_.size() == grid.dimensions(), "the proof needs a period for each dimension");
  std::int64_t cells = 1;
  for (std::size_t axis = 0; axis < periods_.size(); ++axis) {
    const Point& period = periods_[axis];
    box_[axis] = period[axis];
    cells *= period[axis];
    require(period[axis] >= 1 && cells <= most_cells, "the periods' box is empty, or past the limit of 65536 cells");
    for (std::size_t other = 0; other < period.size(); ++other) {
      const std::int64_t bound = other < axis ? box_[other] : 1;
      require(other == axis || (period[other] >= 0 && period[other] < bound), "the periods are not in normal form");
    }
    require(grid.allows_shift(period), "a period is no translation of the lattice");
  }
}

Point Periods::reduced(Point point) const {
  // Each step can multiply the lower coordinates by a period's, which no 32 bits would hold.
  std::array<std::int64_t, 8> wide{};
  std::copy(point.begin(), point.end(), wide.begin());
  for (std::size_t axis = periods_.size(); axis-- > 0;) {
    const std::int64_t times = floor_divide(wide[axis], periods_[axis][axis]);
    for (std::size_t i = 0; i <= axis; ++i) wide[i] -= times * periods_[axis][i];
  }
  std::copy(wide.begin(), wide.end(), point.begin());
  return point;
}

}  // namespace pencil::check::animals
