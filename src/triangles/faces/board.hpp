#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "triangles/faces/face.hpp"

namespace pencil::triangles {

/// Which parts of a face with holes get a canonical form. The defaults are the equalities that proof files use.
struct Forms {
  bool rings = true;          ///< Without this, none do.
  bool dotted_rings = false;  ///< Rings round one lone point.
  bool late = false;          ///< Among many inner points, only small ones.
  bool free_rings = true;     ///< Rings with at most one open side, whose worth a theorem may give without a form.
};

/// A position's unfinished faces, with the sheets that they and all their parts refer to.
template <class Mask>
struct Board {
  /// `mesh` is the position's triangulation. Every face must fit the mask.
  Board(const Position& position, const geometry::Triangulation& mesh, Forms forms, Allowance& allowance);

  Charge charge;  ///< For the position, the faces and one copy of them.
  std::vector<std::unique_ptr<Sheet<Mask>>> sheets;
  std::vector<Face<Mask>> faces;
};

/// Calls work(board) on the narrowest bitboards that hold every part of every face. Halt::depth if none do.
template <class Work>
void with_board(const Position& position, const geometry::Triangulation& mesh, Forms forms, Allowance& allowance,
                const Work& work) {
  int corners = 0;  // of the ring that a face becomes once its holes are joined to its outline
  for (RegionTracer faces(position.geometry(), mesh); faces.next();) corners = std::max(corners, faces.triangles() + 2);
  if (corners > most_corners<WideMask>) throw Halted{Halt::depth};
  if (corners > most_corners<NarrowMask>) {
    work(Board<WideMask>(position, mesh, forms, allowance));
  } else {
    work(Board<NarrowMask>(position, mesh, forms, allowance));
  }
}

}  // namespace pencil::triangles
