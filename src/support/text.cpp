#include "support/text.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <cerrno>
#include <charconv>
#include <cmath>
#include <cstdlib>

namespace pencil::inline support {
namespace {

template <class Number>
std::optional<Number> whole_text_as(std::string_view text) {
  Number value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size()) return {};
  return value;
}

}  // namespace

bool is_ascii(std::string_view text) {
  return std::all_of(text.begin(), text.end(), [](unsigned char c) { return c < 0x80; });
}

std::string_view take_digits(std::string_view& text) {
  const std::string_view digits = text.substr(0, std::find_if_not(text.begin(), text.end(), is_digit) - text.begin());
  text.remove_prefix(digits.size());
  return digits;
}

std::string_view trim(std::string_view text, std::string_view padding) {
  const std::size_t first = text.find_first_not_of(padding);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(padding) - first + 1);
}

std::string lower(std::string_view text) {
  std::string result(text);
  for (char& c : result) {
    if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
  }
  return result;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
    if (end > start) pieces.push_back(text.substr(start, end - start));
    start = end + 1;
  }
  return pieces;
}

std::string join(const std::vector<std::string>& items, std::string_view separator) {
  std::string result;
  for (const std::string& item : items) {
    if (&item != items.data()) result += separator;
    result += item;
  }
  return result;
}

std::optional<std::int64_t> to_integer(std::string_view text) { return whole_text_as<std::int64_t>(text); }

std::optional<double> to_double(std::string_view text) {
#ifdef __cpp_lib_to_chars
  return whole_text_as<double>(text);
#else  // Emscripten's from_chars reads no fractions. strtod takes more forms, which are kept from it.
  if (text.empty() || text[0] == '+' || text.find_first_of(" \t\n\v\f\rxX") != text.npos) return {};
  const std::string copy(text);
  char* end = nullptr;
  errno = 0;
  const double value = std::strtod(copy.c_str(), &end);
  if (errno != 0 || end != copy.c_str() + copy.size()) return {};
  return value;
#endif
}

std::string quote(std::string_view text) {
  std::size_t length = std::min<std::size_t>(text.size(), 60);
  while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) --length;  // keep UTF-8 whole
  std::string result = "\"";
  for (const char c : text.substr(0, length)) result += static_cast<unsigned char>(c) < ' ' || c == 0x7F ? '?' : c;
  return result + (length < text.size() ? "…\"" : "\"");
}

std::string count_of(std::int64_t count, std::string_view noun) {
  return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

std::string percent(double chance, int places) {
  const double unit = std::pow(10.0, -places), value = 100 * chance;
  if (value > 0 && value < unit / 2) return fmt::format("<{:.{}f}%", unit, places);
  if (value < 100 && value >= 100 - unit / 2) return fmt::format(">{:.{}f}%", 100 - unit, places);
  return fmt::format("{:.{}f}%", value, places);
}

std::string markup_text(std::string_view text) {
  std::string escaped;
  for (const char c : text) escaped += c == '<' ? "&lt;" : c == '>' ? "&gt;" : c == '&' ? "&amp;" : std::string(1, c);
  return escaped;
}

}  // namespace pencil::inline support
