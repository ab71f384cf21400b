#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <new>

#include "app/app.hpp"
#include "platform/machine.hpp"
#include "platform/process.hpp"
#include "platform/terminal.hpp"
#include "support/text.hpp"

namespace pencil::app {
namespace {

std::atomic<bool> progress_shown;

/// Rewrites one line of standard error, if that is a terminal.
void show_progress(const Progress& progress) {
  const auto terminal = platform::terminal_of(stderr);
  if (!terminal) return;
  std::string line = fmt::format("{:.0f} s: {}", progress.seconds, progress.stage);
  if (progress.nodes > 0) line += fmt::format(" ({} positions)", progress.nodes);
  if (terminal->columns > 1 && line.size() >= terminal->columns) line.resize(terminal->columns - 1);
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

void print(const std::string& text) {
  clear_progress();
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw InputError(std::string("cannot write the answer: ") + std::strerror(errno));
  }
}

void declare(CLI::App& app, const Verb& verb) {
  CLI::App* command = app.add_subcommand(verb.name, verb.summary);
  if (!verb.subject.name.empty()) {
    command->add_option(verb.subject.name)->description(verb.subject.help)->required(!verb.subject.optional);
  }
  for (const Option& option : verb.options) {
    const std::string flag = "--" + option.name;
    CLI::Option* declared = option.kind == Option::Kind::flag
                                ? command->add_flag(flag)->disable_flag_override()
                                : command->add_option(flag)->type_name(option.placeholder);
    declared->description(option.help);
    if (option.repeats()) declared->take_all();
    if (option.kind == Option::Kind::stores) declared->expected(1, -1)->allow_extra_args();
  }
  command->add_flag("--json")->description("Print the answer as one JSON object");
}

Request request_from(const CLI::App& command, const Verb& verb) {
  Request request;
  if (!verb.subject.name.empty() && command.count(verb.subject.name) > 0) {
    request.subject = command.get_option(verb.subject.name)->results().front();
  }
  for (const Option& option : verb.options) {
    const CLI::Option* given = command.get_option("--" + option.name);
    if (given->count() > 0) request.options[option.name] = given->results();
  }
  if (command.count("--json") > 0) request.options["json"] = {};  // play then talks on standard error
  request.stop = platform::watch_signals([] { report("finishing the answer. A second Ctrl-C ends it at once"); });
  request.progress = show_progress;
  request.note = [](const std::string& note) { report("note: " + note); };
  return request;
}

Status print_answer(const Verb& verb, const Request& request) try {
  const Answer answer = verbs::run(verb, request);
  print(request.has("json") ? answer.json.dump() + "\n" : answer.text);
  return answer.status;
} catch (const std::bad_alloc&) {
  std::vector<std::string> sizes;
  for (const char* name : {"depth", "cells", "team", "samples", "threads", "memory"}) {
    if (std::ranges::count(verb.options, name, &Option::name) > 0) sizes.push_back(std::string("--") + name);
  }
  report(
      fmt::format("out of memory: {} needs more than is free of the {} MiB that the system allows. Raise that limit "
                  "(ulimit, or the container's), or try a smaller input{}",
                  verb.name, platform::allowed_memory() >> 20,
                  sizes.empty() ? "" : ". These options can ask for less: " + join(sizes, ", ")));
  return Status::limit;
}

Status obey(int argc, char** argv) {
  disk::Disk disk;
  std::vector<Verb> all = verbs::all_verbs();
  std::erase_if(all, [](const Verb& verb) { return verb.offered == Verb::Offered::by_server; });
  all.push_back(play_verb(disk));
  all.push_back(serve_verb());
  all.push_back(manual_verb(all));
  CLI::App app("Exact answers, with proofs that anyone can check, for pencil-and-paper games.", "pencil");
  app.set_version_flag("--version", "pencil " PENCIL_VERSION);
  app.footer("Try: pencil solve polygon:8");
  app.require_subcommand(0, 1);
  if (argc > 1 && argv[1][0] != '-') {
    std::vector<std::string> names;
    names.reserve(all.size());
    for (const Verb& verb : all) names.push_back(verb.name);
    // Declaring every verb's options would take longer than a small game does.
    std::erase_if(all, [&](const Verb& verb) { return verb.name != argv[1]; });
    if (all.empty()) throw InputError(quote(argv[1]) + " is not a verb. The verbs are " + join(names, ", "));
  }
  for (const Verb& verb : all) declare(app, verb);
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& help) {
    app.exit(help);
    return Status::answered;
  } catch (const CLI::ParseError& error) {
    throw InputError(error.what() + std::string(" (see --help)"));
  }
  for (const Verb& verb : all) {
    const CLI::App& command = *app.get_subcommand(verb.name);
    if (!command.parsed()) continue;
    Request request = request_from(command, verb);
    request.streams = &disk;
    return print_answer(verb, request);
  }
  std::fputs(app.help().c_str(), stderr);
  return Status::bad_input;
}

Status run_command(int argc, char** argv) {
  try {
    return obey(argc, argv);
  } catch (...) {
    const Answer failure = verbs::failure();
    report(failure.text);
    return failure.status;
  }
}

}  // namespace

}  // namespace pencil::app

int main(int argc, char** argv) {
  const auto status = pencil::app::run_command(argc, argv);
  pencil::platform::end_if_terminated();
  return static_cast<int>(status);
}
