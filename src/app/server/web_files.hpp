#pragma once

#include <span>
#include <string_view>

namespace pencil {

struct WebFile {
  std::string_view path, text;
};

/// The files of web/, which embed.cmake puts into the program. Paths start with a slash.
std::span<const WebFile> web_files();

}  // namespace pencil
