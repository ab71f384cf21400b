#pragma once

#include <stop_token>
#include <string>

#include "pencil/control.hpp"

namespace pencil {

/// Call once, before any thread starts. Ctrl-C then requests a stop; a second one, or one that
/// nothing answers within a few seconds, ends the program.
std::stop_token watch_for_interrupt();

/// Rewrites one line of standard error, if that is a terminal.
void show_progress(const Progress& progress);
void clear_progress();
/// "pencil: message" on standard error.
void report(const std::string& message);

}  // namespace pencil
