#include "requests/triangles/position_text.hpp"

#include "support/text.hpp"

namespace pencil {

std::string player_title(Player player) { return player == Player::first ? "First player" : "Second player"; }

std::string describe(const Position& position) {
  const Setup& setup = position.setup();
  std::string text = count_of(std::ssize(setup.points), "point");
  if (!setup.lines.empty()) text += ", " + count_of(std::ssize(setup.lines), "line") + " drawn beforehand";
  if (!setup.moves.empty()) text += ", " + count_of(std::ssize(setup.moves), "move") + " played";
  if (setup.rules == Rules::move_again) text += ", move-again rules";
  return text;
}

std::string wrapped(const std::vector<std::string>& words) {
  constexpr std::size_t width = 100;
  std::string text, line;
  for (const std::string& word : words) {
    if (!line.empty() && line.size() + word.size() + 2 > width) {
      text += line + "\n";
      line.clear();
    }
    line += "  " + word;
  }
  return line.empty() ? text : text + line + "\n";
}

}  // namespace pencil
