#pragma once

#include <array>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "solitaire/search/faces.hpp"

namespace pencil::solitaire {

/// Every line and every empty triangle that can occur in some of the faces.
struct Candidates {
  struct Edge {
    Line line;
    bool drawn = false;
    /// Whether one of those faces lies to the left, and to the right, of the way from line.a to line.b.
    std::array<bool, 2> open{};
  };

  std::vector<Edge> edges;  ///< Sorted.
  /// Each side of a triangle as 2 × its edge, plus 1 if the triangle lies to its right.
  std::vector<std::array<int, 3>> triangles;
};

/// For the faces that `cells` make up. Nothing if there are more than `most` edges or triangles, or once it is `over`.
std::optional<Candidates> list_candidates(const Marking& marking, std::span<const int> cells, std::size_t most,
                                          const std::function<bool()>& over);

}  // namespace pencil::solitaire
