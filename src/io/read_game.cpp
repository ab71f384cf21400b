#include "io/read_game.hpp"

#include <algorithm>
#include <sstream>

#include "animals/rules.hpp"
#include "io/animals/animal_json.hpp"
#include "io/animals/animal_text.hpp"
#include "io/input_file.hpp"
#include "io/number_text.hpp"
#include "io/points/formats.hpp"
#include "io/points/word_rows.hpp"
#include "io/position_json.hpp"
#include "io/refusal.hpp"

namespace pencil::io {
namespace {

constexpr const char* encoding_advice = "name the file's encoding, as in --encoding cp1252";

/// Order types have no header, so the name or --points must tell them, unless the bytes are plainly text.
bool holds_order_types(const std::string& name, std::string_view bytes, const FileOptions& options) {
  if (!has_order_type_name(name) && !options.points) return false;
  const std::string_view head = bytes.substr(0, 4096);
  const auto typed = [](char c) { return (c >= ' ' && c <= '~') || c == '\n' || c == '\r' || c == '\t'; };
  return !std::ranges::all_of(head, typed) || digit_runs(head) < 4 || head.find_first_of("\n\r[(") == head.npos;
}

bool is_large_order_type_file(const Source& source, const FileOptions& options) {
  if (size_of(*source.stream).value_or(0) <= limits::line_bytes) return false;
  std::string head(4096, '\0');
  source.stream->read(head.data(), std::ssize(head)).seekg(0);
  return !head.starts_with(gzip_mark) && holds_order_types(source.name, head, options);
}

void refuse_known_kinds(std::string_view bytes) {
  static constexpr std::pair<std::string_view, const char*> kinds[] = {
      {"%PDF-", "a PDF file: save an Ipe drawing as .ipe"},
      {"%!PS-", "a PostScript file: save an Ipe drawing as .ipe"},
      {"\x89PNG", "a picture, which holds no coordinates"},
      {"\xFF\xD8\xFF", "a picture, which holds no coordinates"},
      {"\xD0\xCF\x11\xE0", "a workbook or a document: save the sheet with the points as CSV"},
      {"{\\rtf", "rich text: save it as plain text"},
      {"\x93NUMPY", "a NumPy array: write it with numpy.savetxt"}};
  for (const auto& [start, what] : kinds) {
    if (bytes.starts_with(start)) refuse("it is {}", what);
  }
}

/// The text of NAME.node for NAME.poly, and of NAME.node.gz for NAME.poly.gz.
std::string node_text(const Source& source, const FileOptions& options) {
  std::string name = source.name;
  const std::size_t ending = lower(name).rfind(".poly");
  if (!source.open || ending == name.npos) {
    refuse("it has no points of its own: they are in a .node file, which must lie beside NAME.poly as NAME.node");
  }
  name.replace(ending, 5, name[ending + 1] == 'P' ? ".NODE" : ".node");
  const auto read = [&] { return ascii_forms(decode_text(read_bytes(*source.open(name)), options.encoding).text); };
  return in_file("its points are in a .node file", read);
}

/// qhull's input is a table with a count, below a line that gives the dimension. Returns that line, or 0.
int qhull_dimension_line(std::string_view text) {
  WordRows rows(text);
  if (!rows.next() || !rows.integer(0)) return 0;
  const WordRows first = rows;
  const bool alone = first.words().size() == 1 || !has_digit(first.words()[1]);
  if (!alone || !rows.next() || rows.words().size() != 1 || !rows.integer(0)) return 0;
  if (first.integer(0) != 2) refuse_line(first.line(), "its points must have two dimensions: rbox needs the option D2");
  rows.count(0, "points", limits::points);
  return first.line();
}

Sketches read_points(std::string text, const Source& source, FileOptions options) {
  if (options.separator != 0 || options.decimal != 0 || options.skip_lines > 0) return read_table(text, options);
  const auto kept = std::make_shared<std::string>(std::move(text));
  if (auto games = read_json(kept, options)) return std::move(*games);
  text = std::move(*kept);
  const std::string_view start = trim(text).substr(0, 1000);
  for (const std::string_view tag : {"<?xml", "<!", "<ipe", "<geogebra", "<svg", "<html"}) {
    if (start.starts_with(tag)) return read_xml(text, options);
  }
  if (contains("\n" + std::string(start), "\np cnf")) refuse("it is a formula: pencil reduce makes a position of one");
  if (trim(start.substr(0, 4)) == "OFF") refuse("it is an OFF file: delete its faces, and give --skip-lines 2");
  if (is_wkt(text)) return read_wkt(ascii_forms(text), options);
  if (!options.columns.empty()) return read_table(text, options);
  if (is_tsplib(text)) return read_tsplib(ascii_forms(text), options);
  // These start with a short row, whereas a list of tuples may be one long line.
  const std::string head = ascii_forms(std::string_view(text).substr(0, limits::line_bytes / 2));
  if (is_triangle_file(source.name, head)) {
    return read_triangle_file(ascii_forms(text), [&] { return node_text(source, options); }, options);
  }
  options.skip_lines = qhull_dimension_line(head);
  return read_table(text, options);
}

/// Which of a file's games --index names, from 0.
std::size_t picked(std::optional<std::size_t> index, std::size_t count, std::string_view noun) {
  if (!index && count > 1) refuse("it holds {}: pick one with --index, from 1 to {}", count_of(count, noun), count);
  if (index && (*index == 0 || *index > count)) refuse("--index is {}, but it holds {}", *index, count_of(count, noun));
  return index.value_or(1) - 1;
}

std::optional<animals::Game> read_animal(std::string text, const FileOptions& options,
                                         std::optional<animals::Lattice> lattice) {
  if (prepare_json(text)) {
    const bool animal = contains(text, "\"animals\"") || contains(text, "\"animal\"") || contains(text, "\"lattice\"");
    if (!animal || contains(text, "\"points\"") || contains(text, "\"pencil-proof\"")) return {};
    const auto games = is_puzzle_file(text) ? split(text, "\r\n") : std::vector<std::string_view>{text};
    const Json game = Json::parse(games[picked(options.index, games.size(), "animal game")]);
    const Json* position = position_of_puzzle(game);
    return game_from_json(position != nullptr ? *position : game, lattice);
  }
  const animals::Lattice chosen = lattice.value_or(animals::Lattice::square);
  const auto shape = shape_in(text, chosen, options);
  if (!shape) return {};
  picked(options.index, 1, "animal game");
  return animals::Game{animals::parse_animals(*shape, chosen), chosen};
}

/// Bytes that did not decode matter only if they are in a label.
GameSets games_of(Sketches sketches, const FileOptions& options, bool damaged) {
  return {sketches.count, [at = std::move(sketches.at), options, damaged](std::size_t index) {
            Sketch sketch = at(index);
            for (const std::string& label : sketch.setup.labels) {
              if (!damaged || !contains(label, undecoded)) continue;
              refuse("the label {} does not decode: {}", quote(label), encoding_advice);
            }
            return finished(std::move(sketch), options);
          }};
}

}  // namespace

Setup GameSets::pick(std::optional<std::size_t> index) const {
  if (animal) refuse("it is an animal game, not a triangle game");
  return at(picked(index, count, "point set"));
}

GameSets read_games(const Source& source, const FileOptions& options, std::optional<animals::Lattice> lattice) {
  const auto order_types = [&](const std::shared_ptr<std::istream>& stream) {
    GameSets sets = games_of(read_order_types(source.name, stream, options), options, false);
    sets.large = size_of(*stream) > limits::line_bytes;
    return sets;
  };
  if (is_large_order_type_file(source, options)) return order_types(source.stream);
  std::string bytes = read_bytes(*source.stream);
  if (bytes.empty()) refuse("it is empty");
  if (holds_order_types(source.name, bytes, options)) {
    return order_types(std::make_shared<std::istringstream>(std::move(bytes)));
  }
  if (options.points) refuse("--points applies to an order-type file, and this is text");
  refuse_known_kinds(bytes);
  auto [text, damaged] = decode_text(std::move(bytes), options.encoding);
  if (trim(text).empty()) refuse("it is empty");
  try {
    if (auto animal = text.size() <= limits::line_bytes ? read_animal(text, options, lattice) : std::nullopt) {
      animals::state_of(*animal);
      return {.count = 1, .animal = std::move(animal)};
    }
    return games_of(read_points(std::move(text), source, options), options, damaged);
  } catch (const InputError& error) {
    if (!damaged) throw;
    refuse("{}; some bytes do not decode: {}", error.what(), encoding_advice);
  }
}

}  // namespace pencil::io
