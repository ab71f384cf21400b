#pragma once

#include "draw/scene/palette.hpp"

namespace pencil::draw {

/// A bar of a chart, in the colours of the player who wins with this margin.
inline void add_margin_bar(Scene& scene, const Box& box, int margin) {
  const Colour edge = margin > 0 ? palette::first : margin < 0 ? palette::second : palette::muted;
  const Colour fill = margin > 0 ? palette::first_tint : margin < 0 ? palette::second_tint : palette::wash;
  scene.rectangle(box, fill, Pen{edge, 0.8});
}

}  // namespace pencil::draw
