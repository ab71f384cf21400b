#pragma once

#include <optional>
#include <string>
#include <vector>

#include "animals/lattice.hpp"
#include "draw/scene/scene.hpp"

namespace pencil::draw {

/// A window on a lattice, to draw on. The layers of cubes stand side by side.
class Sheet {
 public:
  /// `unit` is about the width of a cell.
  Sheet(animals::Lattice lattice, animals::Box window, double unit);

  Scene scene;

  const animals::Box& window() const { return window_; }
  Spot centre(animals::Cell cell) const;
  /// Of the largest circle in a cell.
  double radius() const;

  void cell(animals::Cell cell, std::optional<Colour> fill, std::optional<Pen> pen = {});
  /// Every cell of the window, faintly, and the numbers of the layers.
  void grid();
  /// Where the cells border on others.
  void outline(const animals::Cells& cells, Pen pen);
  /// x along the top and y down the left.
  void coordinates();
  /// Maker's is solid and Breaker's hollow.
  void mark(animals::Cell cell, animals::Side side, const std::string& text = "");
  void write(animals::Cell cell, const std::string& text, Colour colour);

 private:
  std::vector<Spot> corners(animals::Cell cell) const;

  animals::Lattice lattice_;
  animals::Box window_;
  double unit_;
};

}  // namespace pencil::draw
