#pragma once

#include <cstddef>

/// The largest input that Pencil takes.
namespace pencil::limits {

constexpr int points = 1'000'000;
constexpr int digits = 400;                      ///< Significant digits of a coordinate.
constexpr int exponent = 400;                    ///< Of a coordinate, either way.
constexpr int nesting = 64;                      ///< Of JSON.
constexpr std::size_t legal_moves = 20'000'000;  ///< That are ever listed.
constexpr std::size_t file_bytes = std::size_t{256} << 20;

}  // namespace pencil::limits
