#pragma once

#include <string>

#include "draw/scene/scene.hpp"

namespace pencil::draw {

std::string to_svg(const Scene& scene);
std::string to_tikz(const Scene& scene);
std::string to_png(const Scene& scene);
std::string to_pdf(const Scene& scene);

/// To two decimal places, without trailing zeros.
std::string short_number(double value);

}  // namespace pencil::draw
