#include "geometry/order_types/enumeration.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <functional>
#include <numeric>

#include "geometry/order_types/children.hpp"
#include "pencil/error.hpp"
#include "platform/machine.hpp"

namespace pencil::geometry {
namespace {

AbstractType two_points() { return AbstractType::parse(2, ""); }

/// Visits the descendants of this size, until `visit` returns false. None has fewer inner points than its parent.
bool for_each_descendant(const AbstractType& type, int points, int most_inner,
                         const std::function<bool(const AbstractType&)>& visit) {
  if (type.size() == points) return visit(type);
  return std::ranges::all_of(children_of(type, most_inner), [&](const Child& child) {
    return for_each_descendant(child.type(type), points, most_inner, visit);
  });
}

}  // namespace

int most_enumerated_points(int most_inner) {
  if (most_inner <= 1) return AbstractType::most_points;
  if (most_inner == 2) return 14;
  return most_inner == 3 ? 12 : 10;
}

void require_enumerable(int points, InnerRange inner) {
  if (points < 3) throw InputError(fmt::format("an order type has at least 3 points, not {}", points));
  if (points <= most_enumerated_points(inner.most)) return;
  throw InputError(
      fmt::format("all:{} is past the limit of {} points, which is {} with --inner up to 3, {} with "
                  "--inner up to 2, and {} with --inner up to 1",
                  points, most_enumerated_points(4), most_enumerated_points(3), most_enumerated_points(2),
                  most_enumerated_points(1)));
}

Enumeration::Enumeration(int points, InnerRange inner, Budget& budget, unsigned threads)
    : points_(points), inner_{inner.least, std::min(inner.most, points - 3)} {
  require_enumerable(points, inner);
  if (inner_.least > inner_.most) return;
  budget.set_stage(fmt::format("counting the order types of {} points", points));
  for_each_descendant(two_points(), points - 1, inner_.most, [&](const AbstractType& type) {
    type.for_each_triple([&](int a, int b, int c) {
      if (a > 0) parents_turns_.push_back(type.orientation(a, b, c) > 0);
    });
    ++parents_;
    return !budget.spend();
  });

  before_.assign(inner_.most - inner_.least + 1, std::vector<std::uint32_t>(parents_ + 1));
  std::atomic<std::size_t> next = 0;
  platform::run_on_threads(threads, [&](unsigned) {
    for (std::size_t index = next++; index < parents_ && !budget.spend(); index = next++) {
      for (const Child& child : children_of(parent(index), inner_.most)) {
        if (inner_.holds(child.inner)) ++before_[child.inner - inner_.least][index + 1];
      }
    }
  });
  if (budget.exhausted()) before_.clear();
  for (auto& counts : before_) std::partial_sum(counts.begin(), counts.end(), counts.begin());
}

AbstractType Enumeration::parent(std::size_t index) const {
  const int others = points_ - 2;
  std::size_t at = index * (others * (others - 1) * (others - 2) / 6);
  return {points_ - 1, [&](int, int, int) { return parents_turns_[at++]; }};
}

std::size_t Enumeration::size() const {
  std::size_t size = 0;
  for (const auto& counts : before_) size += counts.back();
  return size;
}

Enumeration::Place Enumeration::place_of(std::size_t index) const {
  int row = 0;
  for (; index >= before_.at(row).back(); ++row) index -= before_[row].back();
  return {inner_.least + row, index};
}

AbstractType Enumeration::at(std::size_t index) const {
  const Place place = place_of(index);
  const std::vector<std::uint32_t>& before = before_[place.inner - inner_.least];
  const std::size_t number = std::ranges::upper_bound(before, place.index) - before.begin() - 1;
  const AbstractType type = parent(number);
  std::vector<Child> children = children_of(type, place.inner);
  std::erase_if(children, [&](const Child& child) { return child.inner != place.inner; });
  return children[place.index - before[number]].type(type);
}

std::size_t count_types(int points, InnerRange inner, std::size_t most, Budget& budget) {
  std::size_t count = 0;
  for_each_descendant(two_points(), points - 1, inner.most, [&](const AbstractType& parent) {
    for (const Child& child : children_of(parent, inner.most)) count += inner.holds(child.inner) ? 1 : 0;
    return count < most && !budget.spend();
  });
  return std::min(count, most);
}

}  // namespace pencil::geometry
