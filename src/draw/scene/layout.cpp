#include "draw/scene/layout.hpp"

#include <algorithm>
#include <cmath>

namespace pencil::draw {
namespace {

constexpr double page_width = 540;

/// Fills the width of a page, or a square if there is much more, and leaves the last row as full as it can.
int columns_for(int count, Spot cell) {
  const double square = std::sqrt(count * cell.x * cell.y);
  const int most = std::max(1, static_cast<int>(std::max(page_width, 1.25 * square) / cell.x));
  const int rows = (count + most - 1) / most;
  return (count + rows - 1) / rows;
}

std::optional<Pen> scaled_pen(const std::optional<Pen>& pen, double factor) {
  if (!pen) return {};
  return Pen{pen->colour, pen->width * factor, pen->dash * factor, pen->gap * factor};
}

Path scaled_mark(Path path, double factor) {
  for (Spot& spot : path.spots) spot = spot * factor;
  path.pen = scaled_pen(path.pen, factor);
  return path;
}

Disc scaled_mark(const Disc& disc, double factor) {
  return {disc.centre * factor, disc.radius * factor, scaled_pen(disc.pen, factor), disc.fill};
}

Text scaled_mark(Text text, double factor) {
  text.at = text.at * factor;
  text.size *= factor;
  return text;
}

}  // namespace

Scene stacked(const std::vector<Scene>& parts, double gap) {
  Scene whole;
  double top = 0;
  for (const Scene& part : parts) {
    const Box& box = part.bounds();
    if (box.empty()) continue;
    whole.add(part, {-box.centre().x, top - box.top});
    top += box.height() + gap;
  }
  return whole;
}

Scene side_by_side(const std::vector<Scene>& parts, double gap) {
  Scene whole;
  double left = 0;
  for (const Scene& part : parts) {
    const Box& box = part.bounds();
    if (box.empty()) continue;
    whole.add(part, {left - box.left, -box.centre().y});
    left += box.width() + gap;
  }
  return whole;
}

Scene in_rows(const std::vector<Scene>& panels, int columns, double gap) {
  Scene whole;
  if (panels.empty()) return whole;
  const int count = static_cast<int>(panels.size());
  Spot cell{gap, gap};
  for (const Scene& panel : panels) {
    cell = {std::max(cell.x, panel.bounds().width() + gap), std::max(cell.y, panel.bounds().height() + gap)};
  }
  if (columns == 0) columns = columns_for(count, cell);
  double foot = 0;
  for (int first = 0; first < count; first += columns) {
    const int end = std::min(count, first + columns);
    double height = 0;
    for (int index = first; index < end; ++index) height = std::max(height, panels[index].bounds().height());
    foot += height + gap;
    for (int index = first; index < end; ++index) {
      const Box& box = panels[index].bounds();
      if (!box.empty()) whole.add(panels[index], {(index - first) * cell.x - box.centre().x, foot - box.bottom});
    }
  }
  return whole;
}

Scene flowed(const std::vector<Scene>& panels, double gap) {
  double area = 0;
  for (const Scene& panel : panels) area += (panel.bounds().width() + gap) * (panel.bounds().height() + gap);
  const double width = std::max(page_width, 1.1 * std::sqrt(area));
  std::vector<Scene> rows(1);
  for (const Scene& panel : panels) {
    const Box& box = panel.bounds();
    if (rows.back().bounds().width() + gap + box.width() > width) rows.emplace_back();
    const double left = rows.back().bounds().empty() ? 0 : rows.back().bounds().right + gap;
    rows.back().add(panel, {left - box.left, -box.bottom});
  }
  return stacked(rows, gap);
}

Scene scaled(const Scene& scene, double factor) {
  Scene result;
  result.title = scene.title;
  for (const Mark& mark : scene.marks())
    std::visit([&](const auto& each) { result.add(scaled_mark(each, factor)); }, mark);
  const Box& box = scene.bounds();
  if (!box.empty()) result.reserve({box.left * factor, box.top * factor, box.right * factor, box.bottom * factor});
  return result;
}

Scene caption(const std::string& text, double size, bool bold) {
  Scene scene;
  scene.add(Text{{}, text, size, palette::ink, Align::centre, bold});
  return scene;
}

Scene captioned(const Scene& picture, const std::vector<std::string>& lines, double size) {
  Scene words;
  for (std::size_t row = 0; row < lines.size(); ++row) {
    words.add(Text{{0, 1.3 * size * row}, lines[row], size, row == 0 ? palette::ink : palette::muted});
  }
  return stacked({picture, words}, 5);
}

Scene titled(std::string title, Scene scene) {
  scene.title = std::move(title);
  return scene;
}

Scene legend(const std::vector<LegendEntry>& entries, double gap) {
  constexpr double width = 20;
  std::vector<Scene> parts;
  for (const auto& [pen, fill, meaning] : entries) {
    Scene& part = parts.emplace_back();
    if (fill) part.rectangle({0, -4.5, width, 4.5}, fill);
    if (pen) part.line({1, 0}, {width - 1, 0}, *pen);
    part.add(Text{{width + 5, 0}, meaning, 9, palette::ink, Align::left});
  }
  return side_by_side(parts, gap);
}

}  // namespace pencil::draw
