#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>

namespace pencil {

/// What a solver may use. Values never depend on it.
struct Resources {
  unsigned threads = 0;    ///< 0: all cores.
  std::size_t memory = 0;  ///< Bytes. 0: half of what the machine or its container allows.
};

struct Progress {
  std::string stage;  ///< What is being done and what is known so far, in a few words.
  std::uint64_t nodes = 0;
  double seconds = 0;
};

/// How one search is watched and stopped.
struct Control {
  std::optional<double> time_limit;  ///< Seconds.
  std::stop_token stop;
  /// Called a few times a second from the search's threads, one call at a time.
  std::function<void(const Progress&)> progress;
};

/// Why a search ended before its answer.
enum class Halt { none, time, memory, interrupt };

}  // namespace pencil
