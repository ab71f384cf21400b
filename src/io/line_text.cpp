#include "io/line_text.hpp"

#include <fmt/core.h>

#include <cstdint>

#include "pencil/error.hpp"
#include "support/text.hpp"

namespace pencil {
namespace {

/// With every kind of dash made a hyphen, and no blanks around one.
std::string with_plain_dashes(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    char c = text[0];
    std::size_t length = 1;
    for (const std::string_view dash : {"‐", "‑", "‒", "–", "—", "−"}) {
      if (!text.starts_with(dash)) continue;
      c = '-';
      length = dash.size();
    }
    text.remove_prefix(length);
    while (c == '-' && plain.ends_with(' ')) plain.pop_back();
    if (c != ' ' || !plain.ends_with('-')) plain += c;
  }
  return plain;
}

}  // namespace

std::vector<Line> parse_lines(std::string_view text) {
  const std::string plain = with_plain_dashes(text);
  std::vector<Line> lines;
  for (const std::string_view word : split(plain, " ,;\t\r\n")) {
    const std::size_t dash = word.find('-');
    const auto a = to_integer(word.substr(0, dash)), b = to_integer(word.substr(dash + 1));
    if (dash == std::string_view::npos || !a || !b || *b < 0 || *a > INT32_MAX || *b > INT32_MAX) {
      throw InputError(fmt::format("{} is not a line: write two point numbers, as in 1-3", quote(word)));
    }
    lines.emplace_back(static_cast<int>(*a - 1), static_cast<int>(*b - 1));
  }
  return lines;
}

std::string lines_text(const std::vector<Line>& lines) {
  std::string text;
  for (const Line line : lines) text += (text.empty() ? "" : " ") + to_string(line);
  return text;
}

}  // namespace pencil
