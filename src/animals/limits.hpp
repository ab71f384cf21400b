#pragma once

/// The largest animal games that Pencil takes.
namespace pencil::animals::limits {

constexpr int cells = 64;   ///< Of an animal.
constexpr int extent = 64;  ///< Of an animal, along each axis.
constexpr int team = 16;
/// Counting a placement once for each symmetry that gives it. Only more than three dimensions can pass it.
constexpr int placements_through_cell = 65'535;
constexpr int bias = 8;
constexpr int handicap = 16;
constexpr int board_cells = 10'000;
constexpr int moves = 10'000;
constexpr int coordinate = 1'000'000;  ///< Either way.

}  // namespace pencil::animals::limits
