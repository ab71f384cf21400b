#pragma once

#include <optional>
#include <vector>

#include "triangles/theorems/drawing.hpp"

/// The moves of the strategies in docs/pieces.md.
namespace pencil::triangles {

/// Under the standard rules, a scoring line that keeps the mover's end of the bound by pieces, if there is one.
std::optional<Line> safe_scoring_line(const Drawing& drawing, Allowance& allowance);

/// A line that joins two pieces, or nothing if there is none; with `enclosed`, only in an enclosed region.
std::optional<Line> joining_line(const Drawing& drawing, bool enclosed, Allowance& allowance);

/// Plays out the free regions by cutting ears off their triangulation, in constant time a line. Every line scores.
class Ears {
 public:
  explicit Ears(const geometry::Triangulation& mesh);

  bool odd_boxes() const { return boxes_.size() % 2 == 1; }
  /// Draws a line, which finishes a box if their number is odd. Nothing if no line is left that will do.
  std::optional<Line> cut(bool may_make_box);

 private:
  /// A region's lines, with the next to draw at the back.
  struct Strip {
    std::vector<Line> lines;
    bool enclosed = true;
  };

  void add_region(const geometry::Triangulation& mesh, int root, std::vector<bool>& reached);
  void file(Strip strip);

  std::vector<Strip> boxes_, pentagons_, others_;
};

}  // namespace pencil::triangles
