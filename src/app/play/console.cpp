#include "app/play/console.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>

namespace pencil {

void Console::say(const std::string& text) const {
  std::fputs(text.c_str(), out_);
  std::fflush(out_);
}

bool Console::read_more() {
  // SIGINT goes to another thread and would not end a read, so wait in short spells.
  constexpr int spell_ms = 50;
  pollfd input{STDIN_FILENO, POLLIN, 0};
  while (!interrupted()) {
    if (poll(&input, 1, spell_ms) == 0) continue;
    std::array<char, 4096> bytes{};
    const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
    if (count < 0 && (errno == EINTR || errno == EAGAIN)) continue;
    if (count > 0) unread_.append(bytes.data(), count);
    return count > 0;
  }
  return false;
}

std::optional<std::string> Console::ask(const std::string& prompt) {
  constexpr std::size_t longest = 1 << 16;
  say(prompt);
  while (unread_.find('\n') == std::string::npos && unread_.size() < longest && read_more()) continue;
  if (unread_.empty() || interrupted()) {
    say("\n");
    return {};
  }
  std::string line = unread_.substr(0, unread_.find('\n'));
  unread_.erase(0, line.size() + 1);
  if (!isatty(STDIN_FILENO)) say("\n");  // no terminal has echoed the end of the line
  return line;
}

draw::Screen Console::screen() const {
  constexpr int rows_for_talk = 4;
  draw::Screen screen;
  if (winsize size{}; ioctl(fileno(out_), TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && size.ws_row > 0) {
    screen = {size.ws_col, size.ws_row - rows_for_talk};
  }
  const char *no_colour = std::getenv("NO_COLOR"), *kind = std::getenv("TERM");
  screen.colour = isatty(fileno(out_)) && !(no_colour && *no_colour) && kind && std::string(kind) != "dumb";
  return screen;
}

}  // namespace pencil
