#include "io/read_game.hpp"

#include <fmt/core.h>

#include "io/input_file.hpp"
#include "io/position_json.hpp"
#include "io/table/read_table.hpp"
#include "io/text_file.hpp"
#include "support/text.hpp"

namespace pencil {

Setup GameSets::pick(std::optional<std::size_t> index) const {
  if (!index && count > 1) {
    throw InputError(fmt::format("it holds {0} point sets: pick one with --index, from 1 to {0}", count));
  }
  if (index && (*index == 0 || *index > count)) {
    throw InputError(fmt::format("--index is {}, but it holds {}", *index, count_of(count, "point set")));
  }
  return at(index.value_or(1) - 1);
}

GameSets read_games(const std::string& /*name*/, const std::string& bytes, const FileOptions& options,
                    Companions /*companions*/) {
  const auto decoded = decode_text(bytes, options.encoding);
  if (!decoded) throw InputError("it is not a text file");
  const std::string_view text = trim(decoded->text);
  if (text.empty()) throw InputError("it is empty");
  const Setup setup = text.starts_with('{') ? setup_from_json(Json::parse(text)) : read_table(decoded->text, options);
  return {1, [setup](std::size_t) { return setup; }};
}

GameSets open_games(const std::string& path, const FileOptions& options) {
  const std::string bytes = read_input(path);
  return in_file(path, [&] { return read_games(path, bytes, options, Companions::open); });
}

std::optional<std::string> animal_game_in(const std::string& bytes) {
  if (bytes.find("\"animals\"") == std::string::npos || bytes.find("\"points\"") != std::string::npos) return {};
  return plain_text(bytes);
}

}  // namespace pencil
