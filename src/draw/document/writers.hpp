#pragma once

#include "draw/document/document.hpp"

namespace pencil::draw {

std::string to_pdf(const Document& document);
/// It compiles as it is, with texlive-latex-base and texlive-pictures.
std::string to_latex(const Document& document);
/// One file, which loads nothing.
std::string to_html(const Document& document);

/// The measures that the three writers share, in points.
double column_width(const Grid& grid);
/// Figures of a grid that stand side by side. With its margin, each picture fits its column.
struct Row {
  std::vector<Figure> figures;
  double picture_height = 0;  ///< Of the tallest.
};
std::vector<Row> rows_of(const Grid& grid);
/// With its margin, it leaves more than half the width to the text.
Scene fitted_picture(const Aside& aside);

}  // namespace pencil::draw
