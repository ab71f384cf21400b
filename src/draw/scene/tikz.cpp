#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "draw/scene/back_ends.hpp"
#include "support/text.hpp"

namespace pencil::draw {
namespace {

/// Empty for a character that may stand for itself.
std::string tex_command(char32_t code) {
  constexpr std::u32string_view in_text = U"\\^~<>|`–—…";
  constexpr std::string_view text_names =
      "textbackslash textasciicircum textasciitilde textless textgreater textbar textasciigrave textendash "
      "textemdash dots";
  // pdfLaTeX has these in mathematics alone.
  constexpr std::u32string_view in_maths = U"×·≈≥≤→∞αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΦΨΩ";
  constexpr std::string_view maths_names =
      "times cdot approx geq leq to infty alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi "
      "pi rho sigma tau upsilon varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega";
  constexpr auto absent = std::u32string_view::npos;
  if (std::u32string_view(U"#$%&_{}").find(code) != absent) return {'\\', static_cast<char>(code)};
  if (code == U'−') return "$-$";
  if (code == U'-') return "-{}";  // two would join into a dash
  if (code >= U'₀' && code <= U'₉') return fmt::format("$_{}$", static_cast<int>(code - U'₀'));
  if (const auto at = in_text.find(code); at != absent) return fmt::format("\\{}{{}}", split(text_names, " ")[at]);
  if (const auto at = in_maths.find(code); at != absent) return fmt::format("$\\{}$", split(maths_names, " ")[at]);
  return "";
}

std::string tex_text(std::string_view text) {
  std::string escaped;
  for (const char32_t code : characters_of(text)) {
    const std::string command = tex_command(code);
    escaped += command.empty() ? to_utf8({&code, 1}) : command;
  }
  return escaped;
}

class TikzWriter {
 public:
  explicit TikzWriter(const Scene& scene)
      : page_(scene.page()), scale_(std::min(1.0, longest_side / std::max(page_.width(), page_.height()))) {
    for (const Mark& mark : scene.marks()) std::visit([this](const auto& each) { write(each); }, mark);
  }

  std::string file() const {
    std::string text = fmt::format(
        "% Compile this file by itself, or \\input it in a document that has \\usepackage{{tikz}}.\n"
        "\\ifdefined\\tikzpicture\\def\\pencilend{{}}\\else\n"
        "  \\documentclass{{article}}\\usepackage{{tikz}}\n"
        "  \\usepackage[paperwidth={}bp,paperheight={}bp,margin=0pt]{{geometry}}\n"
        "  \\pagestyle{{empty}}\\def\\pencilend{{\\end{{document}}}}\\begin{{document}}\\noindent\n"
        "\\fi\n"
        "\\begin{{tikzpicture}}[x=1bp,y=-1bp,line cap=round,line join=round,inner sep=0pt,outer sep=0pt]\n",
        size(page_.width() + 1), size(page_.height() + 1));
    for (const Colour each : colours_) text += fmt::format("\\definecolor{{pencil{0:06X}}}{{HTML}}{{{0:06X}}}\n", each);
    text += fmt::format("\\useasboundingbox (0,0) rectangle {};\n", place({page_.right, page_.bottom}));
    return text + body_ + "\\end{tikzpicture}%\n\\pencilend\n";
  }

 private:
  static constexpr double longest_side = 14000;  // TeX's lengths end at 16383 pt

  std::string size(double value) const { return short_number(value * scale_); }
  std::string place(Spot spot) const { return "(" + size(spot.x - page_.left) + "," + size(spot.y - page_.top) + ")"; }

  std::string colour(Colour value) {
    colours_.insert(value);
    return fmt::format("pencil{:06X}", value);
  }

  void begin_path(const std::optional<Pen>& pen, std::optional<Colour> fill) {
    std::vector<std::string> keys;
    if (fill) keys.push_back("fill=" + colour(*fill));
    if (pen) keys.push_back(fmt::format("draw={},line width={}bp", colour(pen->colour), size(pen->width)));
    if (pen && pen->gap > 0)
      keys.push_back(fmt::format("dash pattern=on {}bp off {}bp", size(pen->dash), size(pen->gap)));
    body_ += "\\path[" + join(keys, ",") + "] ";
  }

  void write(const Path& path) {
    begin_path(path.pen, path.fill);
    for (std::size_t index = 0; index < path.spots.size(); ++index) {
      if (index > 0)
        body_ += !path.curved ? " -- " : index % 3 == 1 ? " .. controls " : index % 3 == 2 ? " and " : " .. ";
      body_ += place(path.spots[index]);
    }
    body_ += path.closed ? " -- cycle;\n" : ";\n";
  }

  void write(const Disc& disc) {
    begin_path(disc.pen, disc.fill);
    body_ += fmt::format("{} circle[radius={}bp];\n", place(disc.centre), size(disc.radius));
  }

  void write(const Text& text) {
    const char* anchor = text.align == Align::left ? "base west" : text.align == Align::right ? "base east" : "base";
    body_ += fmt::format(
        "\\node[anchor={0},text={1},font=\\sffamily{2}\\fontsize{{{3}}}{{{3}}}\\selectfont] at {4} {{{5}}};\n", anchor,
        colour(text.colour), text.bold ? "\\bfseries" : "", size(text.size), place({text.at.x, text.baseline()}),
        tex_text(text.text));
  }

  Box page_;
  double scale_;
  std::set<Colour> colours_;
  std::string body_;
};

}  // namespace

std::string to_tikz(const Scene& scene) { return TikzWriter(scene).file(); }

}  // namespace pencil::draw
