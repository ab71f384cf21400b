#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

/// The pages, and all that passes between the program and the module that speaks HTTP.
namespace pencil::app::http {

struct Request {
  std::string method, path;
  std::function<std::optional<std::string>(const std::string& name)> header;
  /// For a POST: hands the body to `take`, a piece at a time. False if it did not all come.
  std::function<bool(const std::function<void(std::string_view)>& take)> read;
};

struct Response {
  int status = 200;
  std::string type, body;
  /// In place of the body: a file of `size` bytes, read a piece at a time.
  std::function<std::string(std::size_t offset, std::size_t length)> read;
  std::size_t size = 0;
};

struct Site {
  int port = 0;                                              ///< 0: any free one.
  std::vector<std::pair<std::string, std::string>> headers;  ///< Of every response.
  /// May refuse a request before its body is read.
  std::function<std::optional<Response>(const Request&)> screen;
  std::function<Response(const Request&)> answer;
  /// Words a failure that the HTTP library found by itself.
  std::function<Response(int status)> failure;
  std::function<void(int port)> listening;
  std::stop_token stop;
};

struct WebFile {
  std::string_view path, text;
};

/// The files of web/, which embed.cmake puts into the program. Paths start with a slash.
std::span<const WebFile> web_files();

/// Serves on 127.0.0.1 until the stop. Throws InputError if the port or the module cannot be had.
void serve(const Site& site);

}  // namespace pencil::app::http

/// The module's one entry. Returns 0 after the stop, or the errno of a failure to listen.
extern "C" [[gnu::visibility("default")]] int pencil_listen(const pencil::app::http::Site& site);
