#include "animals/breaker/load.hpp"

#include <cmath>
#include <limits>
#include <map>

#include "animals/shapes.hpp"

namespace pencil::animals {
namespace {

using Row = std::vector<double>;

/// The same for all congruent pairs.
Cells kind_of_pair(Lattice lattice, const Cell& one, const Cell& other) {
  if (!is_cubic(lattice)) return canonical(lattice, {one, other});
  std::array<int, Cell::axes> steps{};
  for (int axis = 0; axis < Cell::axes; ++axis) steps[axis] = std::abs(one[axis] - other[axis]);
  std::ranges::sort(steps, std::greater());
  Cell step;
  for (int axis = 0; axis < Cell::axes; ++axis) step[axis] = steps[axis];
  return {{}, step};
}

/// The cells with which any one cell makes such a pair.
double partners_of_kind(Lattice lattice, const Cells& pair) {
  const double ways = static_cast<double>(orientations(lattice, {pair}).size());
  return lattice == Lattice::triangle ? ways : 2 * ways;
}

/// The greatest sum of the variables, none negative, if each row's product with them is at most 1. The simplex method
/// keeps them feasible, and Bland's rule keeps it from cycling.
double greatest_sum(std::vector<Row> rows, std::size_t variables, Budget& budget) {
  constexpr double tiny = 1e-9;
  for (Row& row : rows) row.push_back(1);
  Row gains(variables, -1);
  gains.push_back(0);
  std::vector<std::size_t> names(variables + rows.size());  // of each column's variable, and then of each row's
  for (std::size_t i = 0; i < names.size(); ++i) names[i] = i;
  while (!budget.spend()) {
    std::optional<std::size_t> column, tightest;
    for (std::size_t j = 0; j < variables; ++j) {
      if (gains[j] < -tiny && (!column || names[j] < names[*column])) column = j;
    }
    if (!column) break;
    const auto room = [&](std::size_t i) { return std::pair(rows[i].back() / rows[i][*column], names[variables + i]); };
    for (std::size_t i = 0; i < rows.size(); ++i) {
      if (rows[i][*column] > tiny && (!tightest || room(i) < room(*tightest))) tightest = i;
    }
    if (!tightest) return std::numeric_limits<double>::infinity();
    Row& pivot = rows[*tightest];
    const double scale = std::exchange(pivot[*column], 1);
    for (double& entry : pivot) entry /= scale;
    const auto eliminate = [&](Row& row) {
      const double factor = std::exchange(row[*column], 0);
      for (std::size_t j = 0; j < row.size(); ++j) row[j] -= factor * pivot[j];
    };
    for (Row& row : rows) {
      if (&row != &pivot) eliminate(row);
    }
    eliminate(gains);
    std::swap(names[*column], names[variables + *tightest]);
  }
  return gains.back();
}

}  // namespace

double load_of(Lattice lattice, const std::vector<Animal>& team, Budget& budget) {
  // This is the dual program, which has a variable for each animal and a row for each kind of pair.
  std::map<Cells, Row> counts;
  for (std::size_t member = 0; member < team.size(); ++member) {
    for (const Cell& one : team[member]) {
      if (budget.spend()) return 0;
      for (const Cell& other : team[member]) {
        if (one < other) ++counts.try_emplace(kind_of_pair(lattice, one, other), team.size()).first->second[member];
      }
    }
  }
  std::vector<Row> rows;
  for (auto& [pair, row] : counts) {
    if (budget.spend()) return 0;
    const double partners = partners_of_kind(lattice, pair);
    for (double& count : row) count /= partners;
    rows.push_back(std::move(row));
  }
  return greatest_sum(std::move(rows), team.size(), budget);
}

}  // namespace pencil::animals
