#pragma once

#include "draw/scene/scene.hpp"

/// Orange and blue stay apart under colour blindness. They also differ in lightness, and the second player's
/// lines are dashed, for greyscale.
namespace pencil::draw::palette {

constexpr Colour paper = 0xFFFFFF, ink = 0x1A1A1A, muted = 0x5F5F5F, faint = 0xBDBDBD, wash = 0xF0F0F0;
constexpr Colour first = 0xD55E00, first_tint = 0xFDE3C4;
constexpr Colour second = 0x004488, second_tint = 0x93BBE0;

}  // namespace pencil::draw::palette
