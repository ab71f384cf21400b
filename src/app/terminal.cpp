#include "app/terminal.hpp"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <thread>

namespace pencil {
namespace {

std::atomic<bool> progress_shown;

}  // namespace

std::stop_token watch_for_interrupt() {
  // Only the watcher takes SIGINT, since requesting a stop is not safe inside a signal handler.
  sigset_t interrupt;
  sigemptyset(&interrupt);
  sigaddset(&interrupt, SIGINT);
  pthread_sigmask(SIG_BLOCK, &interrupt, nullptr);
  std::stop_source source;
  std::thread([interrupt, source]() mutable {
    int signal = 0;
    sigwait(&interrupt, &signal);
    source.request_stop();
    // `timeout` signals both the program and its group, which must not count as two.
    const timespec at_once{}, patience{.tv_sec = 3};
    std::this_thread::sleep_for(std::chrono::milliseconds(200));
    sigtimedwait(&interrupt, nullptr, &at_once);
    sigtimedwait(&interrupt, nullptr, &patience);
    std::_Exit(128 + SIGINT);
  }).detach();
  return source.get_token();
}

void show_progress(const Progress& progress) {
  if (!isatty(STDERR_FILENO)) return;
  std::string line = fmt::format("{:.0f} s: {}", progress.seconds, progress.stage);
  if (progress.nodes > 0) line += fmt::format(" ({} positions)", progress.nodes);
  if (winsize size{}; ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 1 && line.size() >= size.ws_col) {
    line.resize(size.ws_col - 1);
  }
  std::fputs(("\r" + line + "\x1b[K").c_str(), stderr);
  progress_shown = true;
}

void clear_progress() {
  if (progress_shown.exchange(false)) std::fputs("\r\x1b[K", stderr);
}

void report(const std::string& message) {
  clear_progress();
  std::fputs(("pencil: " + message + "\n").c_str(), stderr);
}

}  // namespace pencil
