#include "triangles/solitaire/cbc.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <fstream>
#include <stdexcept>
#include <system_error>
#include <utility>

#include "support/text.hpp"

namespace pencil::solitaire {
namespace {

[[noreturn]] void cannot_run(int error) {
  throw std::runtime_error(fmt::format("this position needs the program cbc (package coinor-cbc), which cannot run: {}",
                                       std::generic_category().message(error)));
}

std::string path_of(int descriptor) { return fmt::format("/dev/fd/{}", descriptor); }

/// A running program, which does not outlive this object.
class Child {
 public:
  /// It writes its messages to `log`, and can open the `shared` descriptors.
  Child(std::vector<std::string> words, int log, std::array<int, 2> shared) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    for (const int descriptor : shared) posix_spawn_file_actions_adddup2(&files, descriptor, descriptor);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&files, log, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&files, log, STDERR_FILENO);

    // Ctrl-C is ours to handle. If we are killed, SIGPIPE ends the child when it next writes its log.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigaddset(&signals, SIGPIPE);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

    std::vector<char*> arguments(words.size() + 1);
    for (std::size_t index = 0; index < words.size(); ++index) arguments[index] = words[index].data();
    const int error = posix_spawnp(&id_, arguments[0], &files, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    if (error != 0) cannot_run(error);
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() {
    kill(id_, SIGKILL);
    while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) continue;
  }

  /// In bytes, beside the libraries that it shares.
  std::size_t memory() const {
    std::size_t mapped = 0, resident = 0, shared = 0;
    std::ifstream(fmt::format("/proc/{}/statm", id_)) >> mapped >> resident >> shared;
    return (resident - shared) * sysconf(_SC_PAGESIZE);
  }

 private:
  pid_t id_ = 0;
};

/// Discards what arrives within a moment. False once the writer has gone.
bool drain(int pipe) {
  constexpr int milliseconds = 10;
  pollfd watched{pipe, POLLIN, 0};
  std::array<char, 4096> ignored{};
  return poll(&watched, 1, milliseconds) <= 0 || read(pipe, ignored.data(), ignored.size()) != 0;
}

double number_in(std::string_view word) {
  double value = 0;
  if (std::from_chars(word.data(), word.data() + word.size(), value).ec == std::errc()) return value;
  throw std::runtime_error("cbc wrote " + quote(word) + " in place of a number");
}

/// Reads "STATUS - objective value V", then "INDEX NAME VALUE COST" for each variable.
Cbc::Result read_solution(std::ifstream file) {
  std::string line;
  std::getline(file, line);
  if (line.starts_with("Infeasible") || line.starts_with("Integer infeasible")) {
    return {Cbc::Result::Status::infeasible};
  }
  if (!line.starts_with("Optimal") && !line.starts_with("Stopped on")) {
    throw std::runtime_error("cbc ended without an answer" + (line.empty() ? "" : ": " + quote(line)));
  }
  Cbc::Result result{line.starts_with("Optimal") ? Cbc::Result::Status::optimal : Cbc::Result::Status::feasible,
                     number_in(split(line, " ").back())};
  while (std::getline(file, line)) {
    const auto words = split(line, " *");
    if (words.size() == 4 && number_in(words[2]) > 0.5) result.chosen.emplace_back(words[1]);
  }
  return result;
}

}  // namespace

Cbc::File::File(int descriptor) : descriptor_(descriptor) {
  if (descriptor < 0) cannot_run(errno);
}

Cbc::File::~File() { close(descriptor_); }

Cbc::Cbc(const std::string& mps, std::size_t memory, std::function<bool()> abandon)
    : problem_(memfd_create("problem", MFD_CLOEXEC)), memory_(memory), abandon_(std::move(abandon)) {
  if (!(std::ofstream(path_of(problem_.descriptor())) << mps << std::flush)) cannot_run(errno);
}

Cbc::Result Cbc::relaxation() const { return run({"-initialSolve"}); }

Cbc::Result Cbc::any_solution(int objective) const {
  constexpr double rounding = 0.01;
  return run(
      {"-cutoff", fmt::format("{:.2f}", objective + rounding), "-maxSolutions", "1", "-preprocess", "off", "-solve"});
}

Cbc::Result Cbc::run(const std::vector<std::string>& commands) const {
  const File solution(memfd_create("solution", MFD_CLOEXEC));
  std::vector<std::string> words{"cbc", "-import", path_of(problem_.descriptor())};
  words.insert(words.end(), commands.begin(), commands.end());
  words.insert(words.end(), {"-solution", path_of(solution.descriptor())});

  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) cannot_run(errno);
  const File log(ends[0]);
  const Child child(words, File(ends[1]).descriptor(), {problem_.descriptor(), solution.descriptor()});
  while (drain(log.descriptor())) {
    if (abandon_()) return {Result::Status::abandoned};
    if (child.memory() > memory_) return {Result::Status::out_of_memory};
  }
  return read_solution(std::ifstream(path_of(solution.descriptor())));
}

}  // namespace pencil::solitaire
