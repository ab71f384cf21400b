#include <fmt/format.h>

#include "draw/document/writers.hpp"
#include "draw/scene/render.hpp"
#include "support/text.hpp"

namespace pencil::draw {
namespace {

constexpr std::string_view html_page = R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>
body {{ font: 11pt/1.45 system-ui, sans-serif; color: #1a1a1a; background: #fff; overflow-wrap: anywhere;
  max-width: 600pt; margin: 2em auto; padding: 0 1em; }}
h1, h2, h3 {{ line-height: 1.25; margin: 1em 0 0; break-after: avoid; }}
h1 {{ font-size: 1.75em; margin: 0; }}
h2 {{ font-size: 1.3em; }}
h3 {{ font-size: 1.1em; }}
p, ul, .row, .aside {{ margin: 0.6em 0 0; }}
ul {{ padding-left: 1.5em; }}
li + li, .aside p {{ margin-top: 0.3em; }}
span {{ white-space: nowrap; }}
svg {{ max-width: 100%; height: auto; }}
.row, .aside {{ column-gap: {gap}pt; break-inside: avoid; }}
.row {{ display: grid; grid-template-rows: auto auto; }}
figure {{ display: grid; grid-row: span 2; grid-template-rows: subgrid; justify-items: center; margin: 0; }}
figure svg {{ align-self: center; }}
figcaption {{ font-size: 0.9em; text-align: center; }}
.aside {{ display: flex; align-items: flex-start; }}
.aside svg {{ flex: none; max-width: 45%; }}
hr {{ margin: 2em 0; border: 0; border-top: 1px solid #bdbdbd; }}
@page {{ margin: 36pt; }}
@media print {{
  body {{ font-size: 9pt; line-height: 1.36; max-width: {width}pt; margin: 0 auto; padding: 0; }}
  hr {{ margin: 0; border: 0; break-after: page; }}
}}
</style>
</head>
<body>
<h1>{title}</h1>
{body}</body>
</html>
)";

/// A short word with a hyphen, such as the line 1-3, is kept whole.
std::string html_text(const std::string& text) {
  constexpr std::size_t short_word = 16;
  const std::string clean = printable(text);
  std::vector<std::string> words;
  for (const std::string_view word : split(clean, " ")) {
    const bool whole = contains(word, '-') && word.size() <= short_word;
    words.push_back(whole ? "<span>" + markup_text(word) + "</span>" : markup_text(word));
  }
  return join(words, " ");
}

std::string html_words(const Paragraph& paragraph) {
  return (paragraph.lead.empty() ? "" : "<b>" + html_text(paragraph.lead) + "</b> ") + html_text(paragraph.text);
}

std::string html_of(const Heading& heading) {
  return fmt::format("<h{0}>{1}</h{0}>\n", heading.level + 1, html_text(heading.text));
}

std::string html_of(const Paragraph& paragraph) { return "<p>" + html_words(paragraph) + "</p>\n"; }

std::string html_of(const List& list) {
  std::string html = "<ul>\n";
  for (const Paragraph& item : list.items) html += "<li>" + html_words(item) + "</li>\n";
  return html + "</ul>\n";
}

std::string html_of(const Grid& grid) {
  std::string html;
  for (const Row& row : rows_of(grid)) {
    html +=
        fmt::format("<div class=\"row\" style=\"grid-template-columns: repeat({}, minmax(0, 1fr))\">\n", grid.columns);
    for (const Figure& figure : row.figures) {
      std::string caption = html_words(figure.caption);
      for (const std::string& note : figure.notes) caption += "<br>" + html_text(note);
      html += fmt::format("<figure>{}<figcaption>{}</figcaption></figure>\n", to_svg(figure.picture), caption);
    }
    html += "</div>\n";
  }
  return html;
}

std::string html_of(const Aside& aside) {
  std::string html = "<div class=\"aside\">" + to_svg(fitted_picture(aside)) + "<div>\n";
  for (const Paragraph& paragraph : aside.text) html += html_of(paragraph);
  return html + "</div></div>\n";
}

std::string html_of(const PageBreak& /*unused*/) { return "<hr>\n"; }

}  // namespace

std::string to_html(const Document& document) {
  std::string body;
  for (const Block& block : document.blocks) body += std::visit([](const auto& each) { return html_of(each); }, block);
  return fmt::format(html_page, fmt::arg("title", markup_text(printable(document.title))), fmt::arg("body", body),
                     fmt::arg("width", Document::text_width), fmt::arg("gap", Document::gap));
}

}  // namespace pencil::draw
