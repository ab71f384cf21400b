#include "verbs/common/verb.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>
#include <system_error>

#include "draw/scene/render.hpp"
#include "support/text.hpp"
#include "verbs/common/game_options.hpp"

namespace pencil::verbs {

#define VERB(name) Verb name##_verb();
#include <verb_list.inc>
#undef VERB

const std::vector<Verb>& all_verbs() {
#define VERB(name) name##_verb(),
  static const std::vector<Verb> all{
#include <verb_list.inc>
  };
#undef VERB
  return all;
}

const Verb& verb_named(const std::string& name) {
  const auto found = std::ranges::find(all_verbs(), name, &Verb::name);
  if (found == all_verbs().end()) throw InputError(quote(name) + " is not a verb");
  return *found;
}

Status status_of(Halt halt) {
  if (halt == Halt::none) return Status::answered;
  return halt == Halt::interrupt ? Status::interrupted : Status::limit;
}

std::string describe(Halt halt) {
  switch (halt) {
    case Halt::time: return "the time limit";
    case Halt::memory: return "the memory limit";
    case Halt::depth: return "the limit on a search's depth";
    case Halt::interrupt: return "an interrupt";
    case Halt::failure: return "the failure of another process";
    case Halt::none: break;
  }
  throw InternalError("a search that was not halted was asked what halted it");
}

void add_limit(Json& answer, Halt halt) {
  if (answer.find("limit") != nullptr) return;
  if (halt == Halt::time) answer.add("limit", "time");
  if (halt == Halt::memory) answer.add("limit", "memory");
  if (halt == Halt::depth) answer.add("limit", "depth");
}

void check_ending(const Option& option, const std::string& name) {
  // Any other ending, such as .txt or .out, promises no format.
  const auto formats = split(
      "svg png pdf tex tikz eps ps jpg jpeg gif webp bmp tif tiff dot gv html htm md docx odt rtf csv tsv xls xlsx ods "
      "parquet json jsonl ndjson geojson xml yaml yml db sqlite sqlite3 gz zip xz bz2 zst ipe ggb tsp poly node cnf",
      " ");
  const std::size_t dot = name.rfind('.');
  const std::string ending = dot == std::string::npos ? "" : lower(name.substr(dot + 1));
  if (std::ranges::count(option.endings, ending) > 0) return;
  if (option.kind != Option::Kind::figure && std::ranges::count(formats, ending) == 0) return;
  std::vector<std::string> others(option.endings.begin(), option.endings.end() - 1);
  std::erase(others, "tikz");
  const std::string listed = others.empty() ? "" : "." + join(others, ", .") + " or ";
  throw InputError(fmt::format("--{} takes a file ending in {}.{}, not {}", option.name, listed, option.endings.back(),
                               quote(name)));
}

namespace {

void draw_figure(Answer& answer, const Request& request, const std::string& option) {
  if (std::ranges::count(answer.outputs, option, &Output::option) > 0) return;  // the verb has written it
  if (!answer.figure) return request.note("there is nothing to draw, so no figure was written");
  const auto format = draw::format_of(*request.text(option));
  if (!format) throw InputError("a page is made from a game, and not from a result");
  request.output(option) << draw::render(answer.figure(), *format);
  answer.outputs.push_back({option, "figure", "Figure written to {0}.\n"});
}

void keep_outputs(Answer& answer, const Request& request) {
  const bool whole = answer.status != Status::limit && answer.status != Status::interrupted;
  for (const Output& output : answer.outputs) {
    const std::string place = request.streams->keep(output, whole);
    if (!output.key.empty()) answer.json.add(output.key, place);
    answer.text += fmt::format(fmt::runtime(output.sentence), place);
  }
}

}  // namespace

Answer run(const Verb& verb, const Request& request) {
  for (const Option& option : verb.options) {
    if (option.is_output() && request.has(option.name)) check_ending(option, *request.text(option.name));
  }
  request.streams->prepare(verb, request);
  Answer answer;
  try {
    answer = verb.work(request);
  } catch (const Streams::Interrupted&) {
    return {Json::object({{"exact", false}}), "Interrupted while reading.\n", Status::interrupted};
  }
  for (const Option& option : verb.options) {
    if (option.kind == Option::Kind::figure && request.has(option.name)) draw_figure(answer, request, option.name);
  }
  keep_outputs(answer, request);
  return answer;
}

Answer failure() {
  const auto fault = [](const std::string& what) {
    return Answer{{},
                  fmt::format("a fault in Pencil itself, not in your input: {}. Please report it, with this message, "
                              "what you asked, the input and the output of pencil --version",
                              what),
                  Status::fault};
  };
  try {
    throw;
  } catch (const InputError& error) {
    return {{}, error.what(), Status::bad_input};
  } catch (const GameTooLarge& error) {
    return {{}, error.what(), Status::limit};
  } catch (const std::bad_alloc&) {
    return {{}, "out of memory: this needs more than the system allows. Try a smaller input", Status::limit};
  } catch (const std::system_error& error) {
    if (error.code() != std::errc::resource_unavailable_try_again) return fault(error.what());
    return {{}, "the system allows no more threads: raise its limit, or give fewer --threads", Status::limit};
  } catch (const std::exception& error) {
    return fault(error.what());
  } catch (...) {
    return fault("an exception of unknown type");
  }
}

}  // namespace pencil::verbs
