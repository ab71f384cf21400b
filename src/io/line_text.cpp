#include "io/line_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>

#include "io/text_file.hpp"
#include "pencil/error.hpp"
#include "support/text.hpp"

namespace pencil {
namespace {

constexpr std::string_view between_lines = " \t\r\n,;/|\"'[](){}";

/// With a bare hyphen for each way to join two points: "1 – 3", "1--3", "1->3", "1:3", "1 to 3".
std::string with_plain_dashes(std::string_view text) {
  const std::string typed = lower(ascii_forms(text));
  std::string plain;
  for (std::string_view rest = typed; !rest.empty();) {
    std::size_t joint = 0;
    for (const std::string_view dash : {"->", "--", "-", ":", "to"}) {
      if (joint == 0 && rest.starts_with(dash)) joint = dash.size();
    }
    while (joint > 0 && plain.ends_with(' ')) plain.pop_back();
    if (joint > 0) {
      plain += '-';
    } else if (rest[0] != ' ' || !plain.ends_with('-')) {
      plain += rest[0];
    }
    rest.remove_prefix(std::max<std::size_t>(joint, 1));
  }
  return plain;
}

/// "1-3 3-5" for "(1, 3) (3, 5)", "1,3 3,5" or "1 3; 3 5"; the text as it is unless it is all pairs.
std::string with_pairs_joined(const std::string& text) {
  for (const std::string_view between : {"()[]{}", ";/|\n", " \t", ","}) {
    std::string joined;
    bool all_pairs = true;
    for (const std::string_view piece : split(text, between)) {
      const auto ends = split(piece, between_lines);
      all_pairs = all_pairs && (ends.empty() || ends.size() == 2);
      if (ends.size() == 2) joined += fmt::format("{}-{} ", ends[0], ends[1]);
    }
    if (all_pairs) return joined;
  }
  return text;
}

}  // namespace

std::vector<Line> parse_lines(std::string_view text) {
  std::string plain = with_plain_dashes(text);
  if (plain.find('-') == std::string::npos) plain = with_pairs_joined(plain);
  std::vector<Line> lines;
  for (std::string_view word : split(plain, between_lines)) {
    const std::size_t dash = word.find('-');
    if (word.ends_with('.')) {  // a full stop, or the number of a move, as in "1. 1-3 2. 3-5"
      word.remove_suffix(1);
      if (dash == std::string_view::npos && to_integer(word)) continue;
    }
    const auto a = to_integer(word.substr(0, dash)), b = to_integer(word.substr(dash + 1));
    if (dash == std::string_view::npos || !a || !b || *b < 0 || *a > INT32_MAX || *b > INT32_MAX) {
      throw InputError(fmt::format("{} is not a line: write two point numbers, as in 1-3",
                                   quote(text.find(word) == std::string_view::npos ? trim(text) : word)));
    }
    lines.emplace_back(static_cast<int>(*a - 1), static_cast<int>(*b - 1));
  }
  return lines;
}

Line parse_line(std::string_view text) {
  const std::vector<Line> lines = parse_lines(text);
  if (lines.size() != 1) throw InputError(quote(text) + " must be one line, as in 1-3");
  return lines[0];
}

}  // namespace pencil
