#include "io/input_file.hpp"

#include <fmt/core.h>
#include <sys/stat.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <iostream>
#include <sstream>

#include "support/limits.hpp"

namespace pencil {

std::unique_ptr<std::istream> open_input(const std::string& name, const std::optional<std::string>& content) {
  if (content) return std::make_unique<std::istringstream>(*content);
  if (name == "-") return std::make_unique<std::istream>(std::cin.rdbuf());
  if (struct stat info{}; stat(name.c_str(), &info) == 0 && S_ISDIR(info.st_mode)) {
    throw InputError(fmt::format("cannot read {}: it is a folder", name));
  }
  auto file = std::make_unique<std::ifstream>(name, std::ios::binary);
  if (!*file) throw InputError(fmt::format("cannot read {}: {}", name, std::strerror(errno)));
  return file;
}

std::string read_input(const std::string& name, const std::optional<std::string>& content) {
  const auto in = open_input(name, content);
  std::string bytes;
  std::array<char, 1 << 16> block{};
  while (in->read(block.data(), block.size()).gcount() > 0) {
    if (bytes.size() + in->gcount() > limits::file_bytes) {
      throw InputError(fmt::format("{} is larger than the limit of {} MiB", name, limits::file_bytes >> 20));
    }
    bytes.append(block.data(), in->gcount());
  }
  if (in->bad()) throw InputError(fmt::format("cannot read {}: {}", name, std::strerror(errno)));
  return bytes;
}

}  // namespace pencil
