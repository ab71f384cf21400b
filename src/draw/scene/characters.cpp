#include <algorithm>
#include <array>
#include <bit>

#include "draw/scene/scene.hpp"

namespace pencil::draw {
namespace {

constexpr char32_t replacement = 0xFFFD;

/// Removes one character from the front of the text.
char32_t take_character(std::string_view& text) {
  constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
  const auto lead = static_cast<unsigned char>(text.front());
  const int bytes = std::countl_one(lead);
  text.remove_prefix(1);
  if (bytes == 0) return lead;
  if (bytes == 1 || bytes > 4) return replacement;
  char32_t code = lead & (0x7F >> bytes);
  for (int more = 1; more < bytes; ++more) {
    if (text.empty() || (text.front() & 0xC0) != 0x80) return replacement;
    code = code << 6 | (text.front() & 0x3F);
    text.remove_prefix(1);
  }
  const bool surrogate = code >= 0xD800 && code < 0xE000;
  const bool noncharacter = (code & 0xFFFE) == 0xFFFE || (code >= 0xFDD0 && code < 0xFDF0);
  return code < least[bytes] || code > 0x10FFFF || surrogate || noncharacter ? replacement : code;
}

double width_in_ems(char32_t code) {
  const auto among = [code](std::u32string_view group) { return group.find(code) != std::u32string_view::npos; };
  if (code >= 0x2E80 || among(U"mMW%@…")) return 1;
  if (among(U"ijlI'")) return 0.29;
  if (among(U" .,:;/\\|fJ·")) return 0.34;
  if (among(U"rt()[]!-")) return 0.4;
  if (among(U"cszx–")) return 0.54;
  if (among(U"w+−=<>#&^~×≈≥≤→")) return 0.84;
  return (code >= 'A' && code <= 'Z') || code >= 0x80 ? 0.73 : 0.63;
}

}  // namespace

std::u32string characters_of(std::string_view text) {
  std::u32string characters;
  while (!text.empty()) {
    const char32_t code = take_character(text);
    characters += code < 0x20 || (code >= 0x7F && code < 0xA0) ? U' ' : code;
  }
  return characters;
}

std::string to_utf8(std::u32string_view characters) {
  std::string text;
  for (const char32_t code : characters) {
    const int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    text += static_cast<char>(more == 0 ? code : 0xFF80 >> more | code >> 6 * more);
    for (int shift = 6 * more - 6; shift >= 0; shift -= 6) text += static_cast<char>(0x80 | (code >> shift & 0x3F));
  }
  return text;
}

double text_width(std::string_view text, double size, bool bold) {
  double ems = 0;
  for (const char32_t code : characters_of(text)) ems += width_in_ems(code);
  return ems * size * (bold ? 1.13 : 1);
}

}  // namespace pencil::draw
