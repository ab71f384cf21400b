#pragma once

#include <functional>
#include <string>

#include "pencil/position.hpp"

namespace pencil {

struct ReadOptions {
  std::function<void(const std::string&)> note = [](const std::string&) {};
};

/// A triangle game from a file's bytes, in any format that we read. Throws InputError, without the file's name.
Setup read_game(const std::string& name, const std::string& bytes, const ReadOptions& options = {});

/// Whether the bytes are an animal position rather than points.
bool holds_animal_game(const std::string& bytes);

}  // namespace pencil
