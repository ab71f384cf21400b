#include "disk/contents.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "io/animals/animal_json.hpp"
#include "io/input_file.hpp"
#include "io/position_json.hpp"
#include "io/text_file.hpp"
#include "pencil/files.hpp"
#include "support/text.hpp"

namespace pencil::disk {
namespace {

using io::Json;

std::string first_bytes(const std::string& path) {
  std::error_code error;
  if (!std::filesystem::is_regular_file(path, error)) return "";
  std::string bytes(256, '\0');
  bytes.resize(std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes)).gcount());
  return bytes;
}

bool is_store(const std::string& path) { return first_bytes(path).starts_with("SQLite format 3"); }

/// The text of a file that starts like JSON. A proof or a table is passed over unread, since it may be huge.
std::string json_text(const std::string& path) {
  if (first_bytes(path).empty()) return "";
  std::ifstream head(path, std::ios::binary), whole(path, std::ios::binary);
  std::string start(1 << 16, '\0');
  start.resize(io::text_stream(head)->rdbuf()->sgetn(start.data(), std::ssize(start)));
  start = io::decode_text(start).text;
  if (contains(start.substr(0, 256), "pencil-proof") || !io::prepare_json(start)) return "";
  return io::decode_text(io::read_bytes(whole)).text;
}

/// The moves need not be legal, nor the JSON valid: a game with a slip in it is worth keeping too.
bool holds_saved_game(const std::string& path) {
  try {
    std::string text = json_text(path);
    std::erase_if(text, [](char c) { return contains(" \t\n", c); });
    if (io::is_puzzle_file(text)) return false;  // nobody played those moves, and a seed brings them back
    const bool position = contains(text, "\"points\":") || contains(text, "\"animals\":");
    text = io::replaced(io::replaced(text, "\"moves\":[]", ""), "\"moves\":\"\"", "");
    return position && (contains(text, "\"moves\":[") || contains(text, "\"moves\":\""));
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

std::optional<std::string> precious_contents(const std::string& path) {
  if (is_store(path)) return "a store";
  for (const std::string_view ending : log_endings) {
    if (path.ends_with(ending) && is_store(path.substr(0, path.size() - ending.size()))) return "the log of a store";
  }
  if (holds_saved_game(path)) return "a saved game";
  return {};
}

bool holds_start_of(const std::string& path, const Json& written) {
  const Json game = Json::parse(written.dump());
  Json saved;
  try {
    std::string text = json_text(path);
    io::prepare_json(text);
    const Json file = Json::parse(text);
    saved = Json::parse(file.find("animals") ? io::game_json(io::game_from_json(file)).dump()
                                             : to_json(io::setup_from_json(file)));
  } catch (const InputError&) {
    return false;
  }
  const auto same = [](const Json& one, const Json& other) { return one.dump() == other.dump(); };
  return saved.keys() == game.keys() && std::ranges::all_of(game.keys(), [&](const std::string& key) {
           if (key != "moves") return same(*saved.find(key), *game.find(key));
           const std::vector<Json>&earlier = saved.find(key)->items(), &later = game.find(key)->items();
           return std::ranges::mismatch(earlier, later, same).in1 == earlier.end();
         });
}

}  // namespace pencil::disk
