#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "pencil/position.hpp"

namespace pencil::io {

/// Whether it starts like polygon:8 or animal:L3, in any case, and so names no file.
bool is_game_name(std::string_view text);

/// A triangle game by its name. The seed matters to random:N and dots:N, and the inner points to random:N alone.
Setup named_game(std::string_view name, std::uint64_t seed = 0, std::optional<int> inner = {});

}  // namespace pencil::io
