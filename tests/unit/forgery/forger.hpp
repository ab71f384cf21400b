#pragma once

#include <functional>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "io/json.hpp"
#include "pencil/error.hpp"
#include "pencil/verify.hpp"
#include "support/random.hpp"
#include "support/text.hpp"

namespace pencil {

/// Edits a valid proof at random, and listens to the checker: it mends the line that was rejected, and claims
/// whatever the checker says the rest shows. Accepted edits are kept, so that they add up.
class Forger {
 public:
  enum class Judged { new_claims, every_edit };

  Forger(const std::string& proof, Random& random, Judged judged = Judged::new_claims)
      : random_(random), judged_(judged) {
    for (const std::string_view line : split(proof, "\n")) lines_.emplace_back(line);
  }

  /// Calls `judge` with each different claim, or text, that the checker accepts. An edit is dropped if `judge` returns
  /// false.
  void forge(int attempts, const std::function<bool(const io::Json& claim, const std::string& proof)>& judge) {
    while (attempts-- > 0) {
      const std::vector<std::string> before = lines_;
      edit(random_.below(2) == 0 ? 0 : random_.below(lines_.size()));
      Verification result = check();
      for (int mends = 0; mends < 4 && !result.valid && mend(result.reason); ++mends) result = check();
      const bool judged = result.valid && (judged_ == Judged::every_edit ? lines_ != before : lines_[0] != before[0]);
      if (!result.valid || (judged && !judge(io::Json::parse(result.claim), join(lines_, "\n")))) lines_ = before;
    }
  }

 private:
  static constexpr const char* digits = "0123456789";

  Verification check() const {
    std::istringstream in(join(lines_, "\n"));
    try {
      return verify(in);
    } catch (const InputError&) {  // no proof at all
      return {};
    }
  }

  /// The start and length of the first integer from `from` on.
  static std::pair<std::size_t, std::size_t> integer_after(const std::string& text, std::size_t from) {
    std::size_t start = text.find_first_of(digits, from);
    if (start == std::string::npos) return {text.size(), 0};
    const std::size_t end = std::min(text.find_first_not_of(digits, start), text.size());
    start = text.find_last_not_of(digits, start) + 1;
    if (start >= 2 && text[start - 1] == '-' && (text[start - 2] < '0' || text[start - 2] > '9')) --start;
    return {start, end - start};
  }

  static std::string integer_text(const std::string& text, std::size_t from) {
    const auto [start, length] = integer_after(text, from);
    return text.substr(start, length);
  }

  bool mend(const std::string& reason) {
    for (const auto& [said, key] : {std::pair("shows a margin of", "\"margin\""), std::pair("cards take", "\"turns\""),
                                    std::pair("lines complete", "\"triangles\"")}) {
      if (reason.find(said) == std::string::npos || lines_[0].find(key) == std::string::npos) continue;
      const auto [start, length] = integer_after(lines_[0], lines_[0].find(key));
      lines_[0].replace(start, length, integer_text(reason, reason.find(said)));
      return true;
    }
    const std::size_t line = reason.starts_with("line ") ? std::stoul(integer_text(reason, 0)) - 1 : 0;
    if (line > 0) edit(line);
    return line > 0;
  }

  void edit(std::size_t line) {
    const std::size_t other = random_.below(lines_.size());
    const std::uint64_t kind = random_.below(line == 0 ? 7 : 10);
    if (kind < 4) return change_integer(lines_[line], line == 0 ? lines_[0].rfind("version") + 11 : 0);
    if (kind == 4) return drop_item(lines_[line]);
    if (kind == 5) return change_word(lines_[line]);
    if (kind == 6) return add_item(lines_[line]);
    if (kind == 7) lines_.erase(lines_.begin() + static_cast<std::ptrdiff_t>(line));
    if (kind == 8 && other > 0) std::swap(lines_[line], lines_[other]);
    if (kind == 9 && other > 0) lines_[line] = lines_[other];
  }

  void change_integer(std::string& text, std::size_t from) {
    const auto [start, length] = integer_after(text, from + random_.below(text.size() - from));
    if (length == 0 || length > 6) return;
    const int step = 1 + static_cast<int>(random_.below(2));
    const int value = std::stoi(text.substr(start, length)) + (random_.below(2) == 0 ? step : -step);
    const std::string borrowed = integer_text(text, random_.below(text.size()));
    text.replace(start, length, random_.below(4) == 0 && !borrowed.empty() ? borrowed : std::to_string(value));
  }

  /// An item of a list, or a cell of a set such as "0,0 1,0".
  void drop_item(std::string& text) {
    const std::size_t start = text.find_first_of(", ", random_.below(text.size()));
    if (start == std::string::npos) return;
    std::size_t end = start + 1;
    if (text[start] == ' ') end = text.find_first_of(" \"", end);
    for (int depth = 0, quoted = 0; text[start] == ',' && end < text.size(); ++end) {
      quoted ^= text[end] == '"';
      if (!quoted && depth == 0 && (text[end] == ',' || text[end] == ']' || text[end] == '}')) break;
      depth += (text[end] == '[') - (text[end] == ']');
    }
    text.erase(start, end - start);
  }

  /// Puts a line or a cell at the front of a list or a set.
  void add_item(std::string& text) {
    const std::vector<std::string> keys{"moves", "lines", "added", "zone", "move", "free", "gained", "owned", "reply"};
    for (int tries = 0; tries < 9; ++tries) {
      const std::string key = '"' + keys[random_.below(keys.size())] + "\":";
      if (text.find(key) == std::string::npos) continue;
      const std::size_t at = text.find(key) + key.size();
      const bool cell = lines_[0].find("animals") != std::string::npos;
      const auto number = [&] { return std::to_string(cell ? random_.below(3) : 1 + random_.below(7)); };
      std::string item = number();
      item += (cell ? "," : "-") + number();
      if (text[at] == '[') text.insert(at + 1, '"' + item + (text[at + 1] == ']' ? "\"" : "\","));
      if (text[at] == '"') text.insert(at + 1, item + (text[at + 1] == '"' ? "" : " "));
      return;
    }
  }

  void change_word(std::string& text) {
    static const std::vector<std::pair<std::string, std::string>> swaps{{"standard", "move-again"},
                                                                        {"winner", "loser"},
                                                                        {"at_least", "at_most"},
                                                                        {"square", "hex"},
                                                                        {"hex", "triangle"},
                                                                        {"\"lines\"", "\"moves\""},
                                                                        {"\"pairs\"", "\"answers\""},
                                                                        {"\"gained\"", "\"free\""},
                                                                        {"first", "second"},
                                                                        {"first", "tie"},
                                                                        {"second", "tie"},
                                                                        {"floor", "ceiling"},
                                                                        {"pieces", "convex"}};
    for (int tries = 0; tries < 13; ++tries) {
      const auto& [one, other] = swaps[random_.below(swaps.size())];
      const std::size_t first = text.find(one), second = text.find(other);
      if (second != std::string::npos) text.replace(second, other.size(), one);
      if (first != std::string::npos) text.replace(first < second ? first : text.rfind(one), one.size(), other);
      if (first != second) return;
    }
  }

  Random& random_;
  Judged judged_;
  std::vector<std::string> lines_;
};

}  // namespace pencil
