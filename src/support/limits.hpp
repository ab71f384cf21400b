#pragma once

#include <cstddef>

/// The largest input that Pencil takes. docs/formats.md lists these with the limits of animals and proofs.
namespace pencil::limits {

constexpr int points = 1'000'000;
constexpr int digits = 400;                      ///< Significant digits of a coordinate.
constexpr int exponent = 400;                    ///< Of a coordinate, either way.
constexpr int nesting = 64;                      ///< Of JSON, brackets and a drawing's groups.
constexpr std::size_t legal_moves = 20'000'000;  ///< That are ever listed.
constexpr std::size_t file_bytes = std::size_t{128} << 20;
constexpr std::size_t unpacked_bytes = std::size_t{64} << 20;  ///< Of a .ggb or .gz file.
constexpr std::size_t line_bytes = std::size_t{1} << 20;       ///< Of a row of a table.
constexpr std::size_t values = 10'000'000;  ///< Cells of a table, values of a JSON text, or XML tags and attributes.

}  // namespace pencil::limits
