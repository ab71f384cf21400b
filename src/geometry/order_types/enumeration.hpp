#pragma once

#include <cstddef>
#include <vector>

#include "geometry/order_types/abstract_type.hpp"
#include "support/budget.hpp"

namespace pencil::geometry {

/// Numbers of points inside the hull, from `least` to `most`.
struct InnerRange {
  int least = 0, most = 0;
  bool holds(int inner) const { return least <= inner && inner <= most; }
};

/// The limit on the points of an enumeration with up to so many inside.
int most_enumerated_points(int most_inner);
/// Throws InputError past that limit.
void require_enumerable(int points, InnerRange inner);

/// Every abstract order type of some size, mirror images counted once, in a fixed order with fewer inner points first.
/// It keeps only the types of one point fewer, and makes each of the others when it is asked for.
class Enumeration {
 public:
  /// Counts the types, of which there are none if the budget ends. Throws InputError past the limit on points.
  Enumeration(int points, InnerRange inner, Budget& budget, unsigned threads = 1);

  struct Place {
    int inner = 0;
    std::size_t index = 0;  ///< Among the types with so many inner points, from 0.
  };

  int points() const { return points_; }
  std::size_t size() const;
  Place place_of(std::size_t index) const;
  /// Threads may share it.
  AbstractType at(std::size_t index) const;

 private:
  AbstractType parent(std::size_t index) const;

  int points_;
  InnerRange inner_;
  std::size_t parents_ = 0;
  std::vector<bool> parents_turns_;
  /// For each number of inner points in the range: how many such children come before each parent's, and then all.
  std::vector<std::vector<std::uint32_t>> before_;
};

/// How many abstract types have so many points and inner points. It stops counting at `most`, or with the budget.
std::size_t count_types(int points, InnerRange inner, std::size_t most, Budget& budget);

}  // namespace pencil::geometry
