#pragma once

#include "animals/lattice.hpp"
#include "draw/scene/layout.hpp"

namespace pencil::draw {

using animals::Cell, animals::Cells, animals::Game, animals::Lattice, animals::Side, animals::Verdict;

/// A window on a lattice, to draw on. The layers of cubes stand side by side, and past three dimensions in rows.
class Sheet {
 public:
  /// `unit` is about the width of a cell.
  Sheet(Lattice lattice, animals::Box window, double unit) : Sheet(lattice, window, unit, window.layers()) {}
  /// With a margin. Past three dimensions it has only the layers of these cells. Throws InputError if it is too large.
  static Sheet around(Lattice lattice, const Cells& cells, double unit, int margin = 0);

  Scene scene;

  const animals::Box& window() const { return window_; }
  Cells cells() const;
  bool shows(const Cell& cell) const;
  Spot centre(Cell cell) const;
  /// Of the largest circle in a cell.
  double radius() const;

  void cell(Cell cell, std::optional<Colour> fill, std::optional<Pen> pen = {});
  /// Every cell of the window, faintly, and the numbers of the layers.
  void grid();
  /// Where the cells border on others.
  void outline(const Cells& cells, Pen pen);
  /// x along the top and y down the left.
  void coordinates();
  /// Maker's is solid and Breaker's hollow.
  void mark(Cell cell, Side side, const std::string& text = "");
  /// Straight between neighbours; else bowed, so as not to run over the cells between.
  void join(const animals::Pair& pair, Pen pen);
  void write(Cell cell, const std::string& text, Colour colour);

 private:
  Sheet(Lattice lattice, animals::Box window, double unit, Cells layers)
      : lattice_(lattice), window_(window), unit_(unit), layers_(std::move(layers)) {}

  std::vector<Spot> corners(Cell cell) const;

  Lattice lattice_;
  animals::Box window_;
  double unit_;
  Cells layers_;  ///< Ascending.
};

}  // namespace pencil::draw
