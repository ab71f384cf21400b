#include <fmt/format.h>

#include "draw/playback/playback.hpp"
#include "draw/scene/render.hpp"
#include "support/text.hpp"

namespace pencil::draw {
namespace {

constexpr std::string_view playback_head = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<style>
* { box-sizing: border-box; }
body { display: flex; flex-direction: column; gap: 8px; height: 100vh; max-width: 720px; margin: 0 auto; padding: 8px;
  background: #fff; color: #1a1a1a; font: 15px/1.35 system-ui, sans-serif; text-align: center; }
[hidden] { display: none !important; }
figure { flex: 1; min-height: 0; max-height: 640px; margin: 0; }
svg { width: 100%; height: 100%; }
p { min-height: 2.7em; margin: 0; overflow-wrap: anywhere; }
nav { display: flex; align-items: center; justify-content: center; gap: 8px; }
button { min-height: 40px; padding: 0 14px; font: inherit; }
input { flex: 1; min-width: 0; max-width: 320px; }
.point { fill: transparent; cursor: pointer; }
.point.chosen, .point:hover { fill: #6b3fd455; }
#tried { stroke: #c1121f; stroke-width: 2; pointer-events: none; }
#tried.right { stroke: #007a4d; }
</style>
)";

constexpr std::string_view playback_controls = R"(<p id="words" role="status"></p>
<nav id="steps"><button id="back">Back</button><input type="range" min="0" value="0" aria-label="Move"
autocomplete="off"><button id="next">Next</button></nav>
<script>
const $ = (selector) => document.querySelector(selector);
const frames = [...document.querySelectorAll("figure")];
const slider = $("input");
slider.max = frames.length - 1;
$("#steps").hidden = frames.length === 1;
function show(step) {
  slider.value = step;
  frames.forEach((frame, index) => (frame.hidden = index !== slider.valueAsNumber));
  $("#words").textContent = frames[slider.value].querySelector("title").textContent;
}
const move = (by) => show(slider.valueAsNumber + by);
slider.oninput = () => move(0);
$("#back").onclick = () => move(-1);
$("#next").onclick = () => move(1);
onkeydown = ({ key, target }) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (by && target !== slider && !$("#steps").hidden) move(by);
};
show(0);
</script>
)";

constexpr std::string_view playback_puzzle = R"(<nav><button id="reveal">Show the answer</button></nav>
<script>
$("#steps").hidden = true;
$("#reveal").onclick = () => {
  $("#reveal").parentNode.remove();
  $("#steps").hidden = false;
  $("#next").focus();
  show(1);
};
function choose(point) {
  const from = $(".chosen");
  (from ?? point).classList.toggle("chosen");
  $("#tried").setAttribute("d", "");
  if (!from || from === point) return show(0);
  const ends = [from, point];
  const reply = $(`[data-line="${ends.map((end) => end.dataset.point).sort((a, b) => a - b)}"]`);
  $("#words").textContent = reply?.textContent ?? "That line is drawn already, or would cross a line or a point.";
  $("#tried").setAttribute("class", reply?.className ?? "");
  $("#tried").setAttribute("d", "M" + ends.flatMap((end) => [end.cx.baseVal.value, end.cy.baseVal.value]));
}
for (const point of document.querySelectorAll(".point")) {
  point.onclick = () => choose(point);
  point.onkeydown = ({ key }) => void ((key === "Enter" || key === " ") && choose(point));
}
</script>
)";

/// As large as they can be without overlapping, within reason.
std::string point_buttons(const std::vector<Text>& points) {
  std::string svg = "<path id=\"tried\"/>\n";
  for (const Text& point : points) {
    double radius = 14;
    for (const Text& other : points) {
      if (&other != &point) radius = std::min(radius, length(other.at - point.at) / 2);
    }
    svg += fmt::format(R"(<circle class="point" data-point="{}" cx="{}" cy="{}" r="{}" tabindex="0" role="button">)"
                       "<title>{}</title></circle>\n",
                       &point - points.data(), short_number(point.at.x), short_number(point.at.y), short_number(radius),
                       markup_text(printable(point.text)));
  }
  return svg;
}

}  // namespace

std::string to_html(const Playback& playback) {
  std::string html = fmt::format("{}<title>{}</title>\n", playback_head, markup_text(printable(playback.title)));
  for (const Frame& frame : playback.frames) {
    const bool first = &frame == playback.frames.data();
    Scene picture = frame.picture;
    picture.title = frame.caption;
    std::string svg = to_svg(picture);
    if (first && !playback.points.empty()) {
      svg.insert(svg.rfind("</svg>"), point_buttons(playback.points));
      constexpr std::string_view image = R"(role="img")";  // which would hide its buttons from screen readers
      svg.replace(svg.find(image), image.size(), R"(role="group")");
    }
    html += fmt::format("<figure{}>{}</figure>\n", first ? "" : " hidden", svg);
  }
  for (const auto& [line, right, words] : playback.replies) {
    html += fmt::format("<p hidden data-line=\"{},{}\" class=\"{}\">{}</p>\n", std::min(line.a, line.b),
                        std::max(line.a, line.b), right ? "right" : "wrong", markup_text(printable(words)));
  }
  return fmt::format("{}{}{}</html>\n", html, playback_controls, playback.puzzle ? playback_puzzle : "");
}

}  // namespace pencil::draw
