#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "draw/scene/scene.hpp"

namespace pencil::draw {

enum class Format { svg, png, pdf, tikz };

/// By the ending of a file's name: .svg, .png, .pdf, .tex or .tikz.
std::optional<Format> format_of(std::string_view name);

/// The file's bytes, the same on every run. Throws InputError if PNG or PDF is asked for and cairo is missing.
std::string render(const Scene& scene, Format format);

}  // namespace pencil::draw
