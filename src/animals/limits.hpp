#pragma once

/// The largest animal games that Pencil takes.
namespace pencil::animals::limits {

constexpr int cells = 64;   ///< Of an animal.
constexpr int extent = 64;  ///< Of an animal, along each axis.
constexpr int team = 16;
constexpr int bias = 4;
constexpr int handicap = 16;
constexpr int board_cells = 10'000;
constexpr int moves = 10'000;
constexpr int coordinate = 1'000'000;  ///< Either way.

}  // namespace pencil::animals::limits
