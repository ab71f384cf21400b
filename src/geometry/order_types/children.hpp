#pragma once

#include <vector>

#include "geometry/order_types/abstract_type.hpp"

namespace pencil::geometry {

/// A type in its canonical numbering, by way of its parent: the type that is left without point 0.
struct Child {
  int inner = 0;  ///< Points inside the hull.
  /// The parent's numbers of the points from 1 on.
  std::array<std::uint8_t, AbstractType::most_points> fan{};
  bool mirrored = false;

  AbstractType type(const AbstractType& parent) const;
};

/// Each type with this parent and at most so many inner points, once, in a fixed order. Mirror images count as one.
std::vector<Child> children_of(const AbstractType& parent, int most_inner);

}  // namespace pencil::geometry
