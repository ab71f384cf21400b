#pragma once

#include <span>

#include "draw/scene/scene.hpp"

namespace pencil::draw {

enum class Format { svg, png, pdf, tikz };

/// By the ending of a file's name: .svg, .png, .pdf, .tex or .tikz.
std::optional<Format> format_of(std::string_view name);

/// The file's bytes, the same on every run. Throws InputError if PNG or PDF is asked for and cairo is missing.
std::string render(const Scene& scene, Format format);

std::string to_svg(const Scene& scene);
std::string to_tikz(const Scene& scene);
std::string to_png(const Scene& scene);
std::string to_pdf(const Scene& scene);

/// A PDF of several pages, each of which shows the same part of its scene.
std::string to_pdf(std::span<const Scene> pages, const Box& paper, const std::string& title);
/// The width that the text has in a PDF. Unlike text_width(), it needs cairo.
double printed_width(const std::string& text, double size, bool bold);
/// The picture alone, for a LaTeX document that has loaded TikZ and holds `tex_text_macros`.
std::string tikz_picture(const Scene& scene);

/// The text for LaTeX, in which nothing is markup. It needs `tex_text_macros`, and no package.
std::string tex_text(std::string_view text);
extern const std::string_view tex_text_macros;

/// To two decimal places, without trailing zeros.
std::string short_number(double value);

}  // namespace pencil::draw
