#include "explain/words.hpp"

#include <fmt/format.h>

#include "support/text.hpp"

namespace pencil::explain {

std::string listed(std::vector<std::string> items, const char* conjunction, std::size_t most) {
  if (items.size() > 1 && items.size() - 1 > most) {
    const std::size_t rest = items.size() - most;
    items.resize(most);
    items.push_back(fmt::format("{} more", rest));
  }
  if (items.size() < 2) return join(items, "");
  const std::string last = std::move(items.back());
  items.pop_back();
  return fmt::format("{} {} {}", join(items, ", "), conjunction, last);
}

std::string sentence(std::string clause) {
  if (!clause.empty() && clause[0] >= 'a' && clause[0] <= 'z') clause[0] = static_cast<char>(clause[0] - 'a' + 'A');
  return clause + ".";
}

}  // namespace pencil::explain
