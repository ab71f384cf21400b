#include "draw/document/writers.hpp"
#include "draw/scene/layout.hpp"
#include "support/text.hpp"

namespace pencil::draw {
namespace {

Scene shrunk_to(const Scene& picture, double width) {
  constexpr double tallest = 0.8 * Document::text_height;
  const Box& box = picture.bounds();
  const double margins = picture.page().width() - box.width();
  const double factor = std::min((width - margins) / std::max(1.0, box.width()), tallest / std::max(1.0, box.height()));
  return factor < 1 ? scaled(picture, factor) : picture;
}

}  // namespace

Grid in_lines(const std::vector<Scene>& pictures, double factor) {
  Grid grid;
  double used = Document::text_width;
  for (const Scene& whole : pictures) {
    const Scene picture = scaled(whole, factor);
    const Box box = picture.bounds();
    if (used + box.width() > Document::text_width - Document::gap) {
      grid.figures.emplace_back().picture.reserve({0, 0, Document::text_width - Document::gap, 0});
      used = 0;
    }
    grid.figures.back().picture.add(picture, {used - box.left, -box.top});
    used += box.width() + Document::gap;
  }
  return grid;
}

std::optional<DocumentFormat> document_format_of(std::string_view name) {
  const std::string lowered = lower(name);
  if (lowered.ends_with(".pdf")) return DocumentFormat::pdf;
  if (lowered.ends_with(".tex")) return DocumentFormat::latex;
  if (lowered.ends_with(".html") || lowered.ends_with(".htm")) return DocumentFormat::html;
  return {};
}

std::string render(const Document& document, DocumentFormat format) {
  switch (format) {
    case DocumentFormat::pdf: return to_pdf(document);
    case DocumentFormat::latex: return to_latex(document);
    case DocumentFormat::html: break;
  }
  return to_html(document);
}

Grid in_columns(std::vector<Figure> figures, int most_columns) {
  constexpr double least_share = 0.85;
  double widest = 1;
  for (const Figure& figure : figures) widest = std::max(widest, figure.picture.bounds().width());
  const int fit = static_cast<int>(Document::text_width / (least_share * widest + Document::gap));
  const int count = std::max(1, static_cast<int>(figures.size())), most = std::clamp(fit, 1, most_columns);
  const int rows = (count + most - 1) / most;
  return {std::move(figures), rows == 1 ? std::min(most, std::max(count, 4)) : (count + rows - 1) / rows};
}

double column_width(const Grid& grid) {
  return (Document::text_width - Document::gap * (grid.columns - 1)) / grid.columns;
}

std::vector<Row> rows_of(const Grid& grid) {
  std::vector<Row> rows;
  for (const Figure& figure : grid.figures) {
    if (rows.empty() || std::ssize(rows.back().figures) == grid.columns) rows.emplace_back();
    Row& row = rows.back();
    row.figures.push_back({shrunk_to(figure.picture, column_width(grid)), figure.caption, figure.notes});
    row.picture_height = std::max(row.picture_height, row.figures.back().picture.page().height());
  }
  return rows;
}

Scene fitted_picture(const Aside& aside) { return shrunk_to(aside.picture, 0.45 * Document::text_width); }

}  // namespace pencil::draw
