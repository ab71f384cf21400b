#pragma once

#include "draw/scene/scene.hpp"

namespace pencil::draw {

/// The parts one below another, centred.
Scene stacked(const std::vector<Scene>& parts, double gap = 8);
/// The parts from left to right, centred on one level.
Scene side_by_side(const std::vector<Scene>& parts, double gap = 12);
/// The panels in rows of equal cells, each at the foot of its cell so that captions line up.
/// With 0 columns, as many as suit a page.
Scene in_rows(const std::vector<Scene>& panels, int columns = 0, double gap = 14);
/// For panels of very different widths: as many to a row as fit a page, centred, and level at the foot.
Scene flowed(const std::vector<Scene>& panels, double gap = 18);

/// Larger or smaller by this factor, lines and letters too.
Scene scaled(const Scene& scene, double factor);

Scene caption(const std::string& text, double size = 9, bool bold = false);
/// A picture above its lines of text, of which the first is the darkest.
Scene captioned(const Scene& picture, const std::vector<std::string>& lines, double size = 9);

Scene titled(std::string title, Scene scene);

/// A line over a tint, either of which may be missing, and what they mean.
struct LegendEntry {
  std::optional<Pen> pen;
  std::optional<Colour> fill;
  std::string meaning;
};
Scene legend(const std::vector<LegendEntry>& entries, double gap = 12);

}  // namespace pencil::draw
