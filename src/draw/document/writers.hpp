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
/// With its margin, the picture is no wider than its column, and leaves room on the page for a caption.
Scene fitted_picture(const Grid& grid, const Figure& figure);
/// With its margin, it leaves more than half the width to the text.
Scene fitted_picture(const Aside& aside);

}  // namespace pencil::draw
