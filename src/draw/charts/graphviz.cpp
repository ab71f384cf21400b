#include "draw/charts/graphviz.hpp"

#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <memory>

#include "pencil/error.hpp"
#include "support/text.hpp"

namespace pencil::draw {
namespace {

constexpr double points_an_inch = 72;

using ScratchFile = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

ScratchFile scratch_file(const std::string& content) {
  ScratchFile file(std::tmpfile(), std::fclose);
  if (!file || std::fputs(content.c_str(), file.get()) < 0 || std::fseek(file.get(), 0, SEEK_SET) != 0) {
    throw InputError(std::string("cannot write a temporary file for Graphviz: ") + std::strerror(errno));
  }
  return file;
}

std::string run_dot(const std::string& graph) {
  const ScratchFile input = scratch_file(graph), output = scratch_file("");
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, fileno(input.get()), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, fileno(output.get()), STDOUT_FILENO);
  // Our threads block SIGINT, but Ctrl-C should end dot.
  posix_spawnattr_t attributes;
  sigset_t none;
  sigemptyset(&none);
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
  std::string program = "dot", format = "-Tplain";
  const std::array<char*, 3> arguments{program.data(), format.data(), nullptr};
  pid_t child = 0;
  const int error = posix_spawnp(&child, program.c_str(), &actions, &attributes, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  posix_spawnattr_destroy(&attributes);
  if (error != 0) {
    throw InputError(std::string("this figure needs the dot program of Graphviz, which cannot be run: ") +
                     std::strerror(error));
  }
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
  if (status != 0 || std::fseek(output.get(), 0, SEEK_SET) != 0) throw InputError("Graphviz's dot did not finish");
  std::string text;
  for (int c = 0; (c = std::fgetc(output.get())) != EOF;) text += static_cast<char>(c);
  return text;
}

/// One line of dot's plain output.
struct PlainRecord {
  std::vector<std::string_view> words;

  double number(std::size_t index) const {
    double value = 0;
    std::from_chars(words.at(index).begin(), words.at(index).end(), value);
    return value;
  }
  int integer(std::size_t index) const { return static_cast<int>(number(index)); }
  Spot spot(std::size_t index) const { return Spot{number(index), -number(index + 1)} * points_an_inch; }
};

}  // namespace

std::vector<Spot> lay_out(const std::vector<Spot>& sizes, std::vector<Arrow>& arrows) {
  std::string graph = fmt::format(
      "digraph {{ nodesep=0.14; ranksep=0.5; mclimit=4; node [shape=box fixedsize=true label=\"\"];\n"
      "edge [arrowsize={} fontsize=8 label=\"000\"];\n",
      arrowhead_size / 10);
  for (std::size_t box = 0; box < sizes.size(); ++box) {
    graph += fmt::format("{} [width={:.3f} height={:.3f}];\n", box, sizes[box].x / points_an_inch,
                         sizes[box].y / points_an_inch);
  }
  for (const Arrow& arrow : arrows) graph += fmt::format("{} -> {} [weight={}];\n", arrow.from, arrow.to, arrow.weight);
  const std::string plain = run_dot(graph + "}\n");

  std::vector<Spot> centres(sizes.size());
  for (const std::string_view line : split(plain, "\n")) {
    const PlainRecord record{split(line, " ")};
    if (line.starts_with("node ")) centres.at(record.integer(1)) = record.spot(2);
    if (!line.starts_with("edge ")) continue;
    for (Arrow& arrow : arrows) {
      if (arrow.from != record.integer(1) || arrow.to != record.integer(2)) continue;
      const int count = record.integer(3);
      for (int index = 0; index < count; ++index) arrow.curve.push_back(record.spot(4 + 2 * index));
      arrow.label = record.spot(5 + 2 * count);
    }
  }
  for (const Arrow& arrow : arrows) {
    if (arrow.curve.size() < 4) throw InputError("Graphviz's dot left an arrow out");
  }
  return centres;
}

}  // namespace pencil::draw
