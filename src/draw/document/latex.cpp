#include <fmt/format.h>

#include "draw/document/writers.hpp"
#include "draw/scene/render.hpp"

namespace pencil::draw {
namespace {

constexpr std::string_view latex_preamble = R"(\documentclass[10pt]{{article}}
\usepackage{{tikz}}
\usepackage[a4paper,textwidth={width}bp,textheight={height}bp,top=54bp,hcentering,footskip=20bp]{{geometry}}
\raggedright\raggedbottom
\parskip=5bp
\exhyphenpenalty=10000 % keeps a line's name, such as 1-3, whole
\clubpenalty=10000 \widowpenalty=10000
\newcommand\pencilheading[3]{{\par\penalty-200\vskip#1{{#2\bfseries#3\par}}\nobreak}}
{text_macros}\begin{{document}}
)";

std::string latex_words(const Paragraph& paragraph) {
  const std::string lead = paragraph.lead.empty() ? "" : "\\textbf{" + tex_text(paragraph.lead) + "} ";
  return lead + tex_text(paragraph.text);
}

std::string latex_of(const Heading& heading) {
  return fmt::format("\\pencilheading{}{{{}}}\n\n", heading.level == 1 ? "{7bp}{\\large}" : "{4bp}{}",
                     tex_text(heading.text));
}

std::string latex_of(const Paragraph& paragraph) { return latex_words(paragraph) + "\n\n"; }

std::string latex_of(const List& list) {
  if (list.items.empty()) return "";
  std::string tex =
      "\\begin{list}{$\\bullet$}{\\leftmargin=14bp\\topsep=-2bp\\partopsep=0pt\\itemsep=2bp\\parsep=0pt}\n";
  // Without \relax, a leading [ would start the item's label.
  for (const Paragraph& item : list.items) tex += "\\item\\relax " + latex_words(item) + "\n";
  return tex + "\\end{list}\n\n";
}

std::string latex_of(const Grid& grid) {
  const std::string width = short_number(column_width(grid) - 0.01), gap = short_number(Document::gap);
  std::string tex;
  for (const auto& [figures, height] : rows_of(grid)) {
    tex += "\\par\\vskip\\parskip\\hbox{%\n";
    for (const Figure& figure : figures) {
      if (&figure != &figures.front()) tex += "\\kern" + gap + "bp\n";
      tex += fmt::format("\\parbox[t]{{{}bp}}{{\\centering\\small\\vbox to {}bp{{\\vss\\hbox to\\hsize{{\\hss%\n",
                         width, short_number(height));
      tex += tikz_picture(figure.picture) + "\\hss}\\vss}\n" + latex_words(figure.caption) + "\\par\n";
      for (const std::string& note : figure.notes) tex += tex_text(note) + "\\par\n";
      tex += "}%\n";
    }
    tex += "}\n\n";
  }
  return tex;
}

std::string latex_of(const Aside& aside) {
  const Scene picture = fitted_picture(aside);
  const double width = Document::text_width - picture.page().width() - Document::gap - 1;
  std::string tex = "\\par\\vskip\\parskip\\hbox{\\vtop{\\kern0pt\\hbox{%\n" + tikz_picture(picture);
  tex += fmt::format("}}}}\\kern{}bp\\parbox[t]{{{}bp}}{{\\kern0pt\\raggedright\\parskip=3bp\n",
                     short_number(Document::gap), short_number(width));
  for (const Paragraph& paragraph : aside.text) tex += latex_words(paragraph) + "\\par\n";
  return tex + "}}\n\n";
}

std::string latex_of(const PageBreak& /*unused*/) { return "\\newpage\n\n"; }

}  // namespace

std::string to_latex(const Document& document) {
  std::string tex = fmt::format(latex_preamble, fmt::arg("width", Document::text_width),
                                fmt::arg("height", Document::text_height), fmt::arg("text_macros", tex_text_macros));
  tex += "\\pencilheading{0bp}{\\LARGE}{" + tex_text(document.title) + "}\n\n";
  for (const Block& block : document.blocks) tex += std::visit([](const auto& each) { return latex_of(each); }, block);
  return tex + "\\end{document}\n";
}

}  // namespace pencil::draw
