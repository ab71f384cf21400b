#include "requests/triangles/file_options.hpp"

#include <fmt/core.h>

#include "io/input_file.hpp"
#include "support/limits.hpp"

namespace pencil {
namespace {

/// The option is one of the marks, or its name.
char mark_of(const Request& request, const std::string& option, std::string_view marks,
             const std::vector<std::string>& names) {
  const auto given = request.text(option);
  if (!given) return 0;
  if (given->size() == 1 && marks.find(given->front()) != std::string_view::npos) return given->front();
  return marks[*request.choice(option, names)];
}

}  // namespace

std::vector<Option> file_options() {
  return {{"index", Option::Kind::value, "I", "Which set of a file of many, from 1"},
          {"points", Option::Kind::value, "N", "Points in each set of an order-type file whose name does not say"},
          {"columns", Option::Kind::value, "X,Y", "A table's columns of x, y and perhaps labels, by name or number"},
          {"separator", Option::Kind::value, "NAME", "Between columns: comma, semicolon, tab, space or bar"},
          {"decimal", Option::Kind::value, "MARK", "A table's decimal mark: point or comma"},
          {"skip-lines", Option::Kind::value, "N", "Lines to pass over above a table"},
          {"encoding", Option::Kind::value, "NAME", "The text's encoding, such as cp1251, if labels come out wrong"}};
}

FileOptions file_options_of(const Request& request) {
  FileOptions options;
  options.index = request.integer("index", 1, INT64_MAX);
  options.points = request.integer("points", 1, limits::points);
  options.columns = request.text("columns").value_or("");
  options.separator = mark_of(request, "separator", ",;\t |", {"comma", "semicolon", "tab", "space", "bar"});
  options.decimal = mark_of(request, "decimal", ".,", {"point", "comma"});
  options.skip_lines = static_cast<int>(request.integer("skip-lines", 0, limits::points).value_or(0));
  options.encoding = request.text("encoding").value_or("");
  options.note = [note = request.note, name = shown_name(request.subject)](const std::string& text) {
    note(fmt::format("{}: {}", name, text));
  };
  return options;
}

GameSets games_of(const GameSource& source, const Request& request, const FileOptions& options) {
  if (!request.content && is_read_in_place(source.name)) return open_games(source.name, options);
  const Companions companions = request.content ? Companions::closed : Companions::open;
  return in_file(source.name, [&] { return read_games(source.name, *source.bytes, options, companions); });
}

}  // namespace pencil
