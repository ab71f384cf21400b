#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "draw/scene/render.hpp"

namespace pencil::draw {
namespace {

constexpr std::string_view tikz_file =
    R"(% Compile this file by itself, or \input it in a document that has \usepackage{{tikz}}.
\ifdefined\tikzpicture\def\pencilend{{}}\else
  \documentclass{{article}}\usepackage{{tikz}}
  \usepackage[paperwidth={paper_width}bp,paperheight={paper_height}bp,margin=0pt]{{geometry}}
  \pagestyle{{empty}}\def\pencilend{{\end{{document}}}}\begin{{document}}\topskip=1pt\noindent
\fi
{text_macros}{picture}\pencilend
)";

constexpr std::string_view tikz_environment =
    R"(% A large figure comes in parts. pdfTeX writes each one out at once, which frees its memory.
\def\pencilpart{{\ifdefined\pdfxform\ifnum\pdfoutput>0 \wd0={width}bp\dp0={height}bp
  \immediate\pdfxform0 \setbox0\hbox{{\pdfrefxform\pdflastxform}}\fi\fi\rlap{{\box0}}}}%
\def\pencilpdf{{\csname pgfsys@invoke\endcsname}}%
\begin{{tikzpicture}}[x=1bp,y=-1bp,line cap=round,line join=round,inner sep=0pt,outer sep=0pt,
  font=\sffamily\fontsize{{10}}{{10}}\selectfont]
{colours}\useasboundingbox (0,0) rectangle ({width},{height});
{marks}\end{{tikzpicture}}%
)";

std::size_t spots_in(const Mark& mark) {
  const auto* path = std::get_if<Path>(&mark);
  return path ? path->spots.size() : 1;
}

/// TeX keeps a whole page in a memory of fixed size, and TikZ reads only a few thousand spots a second. So a large
/// scene is written in parts, with its paths and dots as PDF operators.
class TikzWriter {
 public:
  explicit TikzWriter(const Scene& scene)
      : page_(scene.page()), scale_(std::min(1.0, longest_side / std::max(page_.width(), page_.height()))) {
    std::size_t spots = 0, in_part = 0;
    for (const Mark& mark : scene.marks()) spots += spots_in(mark);
    large_ = spots > spots_in_part;
    for (const Mark& mark : scene.marks()) {
      if (large_ && in_part == 0) marks_ += "\\setbox0\\hbox{%\n";
      marks_ += std::visit([this](const auto& each) { return command(each); }, mark);
      in_part += spots_in(mark);
      if (!large_ || (in_part < spots_in_part && &mark != &scene.marks().back())) continue;
      marks_ += "}\\pencilpart\n";
      in_part = 0;
    }
  }

  std::string picture() const {
    std::string colours;
    for (const Colour each : colours_)
      colours += fmt::format("\\definecolor{{pencil{0:06X}}}{{HTML}}{{{0:06X}}}\n", each);
    return fmt::format(tikz_environment, fmt::arg("width", size(page_.width())),
                       fmt::arg("height", size(page_.height())), fmt::arg("colours", colours),
                       fmt::arg("marks", marks_));
  }

  std::string file() const {
    return fmt::format(tikz_file, fmt::arg("paper_width", size(page_.width() + 1 / scale_)),
                       fmt::arg("paper_height", size(page_.height() + 1 / scale_)),
                       fmt::arg("text_macros", tex_text_macros), fmt::arg("picture", picture()));
  }

 private:
  static constexpr double longest_side = 14000;  // TeX's lengths end at 16383 pt
  static constexpr std::size_t spots_in_part = 3000;

  std::string size(double value) const { return short_number(value * scale_); }
  std::string place(Spot spot) const { return "(" + size(spot.x - page_.left) + "," + size(spot.y - page_.top) + ")"; }

  std::string colour(Colour value) {
    colours_.insert(value);
    return fmt::format("pencil{:06X}", value);
  }

  std::string begin_path(const std::optional<Pen>& pen, std::optional<Colour> fill) {
    std::string keys = fill ? "fill=" + colour(*fill) + (pen ? "," : "") : "";
    if (pen) keys += fmt::format("draw={},line width={}bp", colour(pen->colour), size(pen->width));
    if (pen && pen->gap > 0) keys += fmt::format(",dash pattern=on {}bp off {}bp", size(pen->dash), size(pen->gap));
    return "\\path[" + keys + "] ";
  }

  std::string pdf_operators(const Path& path) const {
    const auto rgb = [](Colour colour) { return fmt::format("{:.3f}", fmt::join(channels_of(colour), " ")); };
    std::string pdf = path.fill ? rgb(*path.fill) + " rg " : "";
    if (path.pen) pdf += fmt::format("{} RG {} w ", rgb(path.pen->colour), size(path.pen->width));
    if (path.pen && path.pen->gap > 0) pdf += fmt::format("[{} {}] 0 d ", size(path.pen->dash), size(path.pen->gap));
    for (std::size_t index = 0; index < path.spots.size(); ++index) {
      const char* step = index == 0 ? "m " : !path.curved ? "l\n" : index % 3 == 0 ? "c\n" : "";
      pdf +=
          fmt::format("{} {} {}", size(path.spots[index].x - page_.left), size(page_.top - path.spots[index].y), step);
    }
    const char* paint = !path.pen ? "f" : path.fill ? "B" : "S";
    return fmt::format("\\pencilpdf{{q {}{}{} Q}}%\n", pdf, path.closed ? "h " : "", paint);
  }

  std::string command(const Path& path) {
    if (large_) return pdf_operators(path);
    std::string tikz = begin_path(path.pen, path.fill);
    for (std::size_t index = 0; index < path.spots.size(); ++index) {
      constexpr const char* in_curve[] = {" .. ", " .. controls ", " and "};
      if (index > 0) tikz += path.curved ? in_curve[index % 3] : " -- ";
      tikz += place(path.spots[index]);
    }
    return tikz + (path.closed ? " -- cycle;\n" : ";\n");
  }

  std::string command(const Disc& disc) {
    // A line of no length with round ends is a dot.
    if (large_ && disc.fill && !disc.pen)
      return command(Path{{disc.centre, disc.centre}, Pen{*disc.fill, 2 * disc.radius}});
    return fmt::format("{}{} circle[radius={}bp];\n", begin_path(disc.pen, disc.fill), place(disc.centre),
                       size(disc.radius));
  }

  /// Text is scaled from 10 points, because TeX's own fonts come in a few sizes only.
  std::string command(const Text& text) {
    const char* anchor = text.align == Align::left ? "base west" : text.align == Align::right ? "base east" : "base";
    return fmt::format("\\node[anchor={},text={},scale={:.3f}] at {} {{{}{}}};\n", anchor, colour(text.colour),
                       text.size * scale_ / 10, place({text.at.x, text.baseline()}), text.bold ? "\\bfseries " : "",
                       tex_text(text.text));
  }

  Box page_;
  double scale_;
  bool large_ = false;
  std::set<Colour> colours_;
  std::string marks_;
};

}  // namespace

std::string to_tikz(const Scene& scene) { return TikzWriter(scene).file(); }

std::string tikz_picture(const Scene& scene) { return TikzWriter(scene).picture(); }

}  // namespace pencil::draw
