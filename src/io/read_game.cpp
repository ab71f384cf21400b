#include "io/read_game.hpp"

#include "io/position_json.hpp"

namespace pencil {

Setup read_game(const std::string& /*name*/, const std::string& bytes, const ReadOptions& /*options*/) {
  return setup_from_json(Json::parse(bytes));
}

bool holds_animal_game(const std::string& bytes) {
  return bytes.find("\"animals\"") != std::string::npos && bytes.find("\"points\"") == std::string::npos;
}

}  // namespace pencil
