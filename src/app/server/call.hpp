#pragma once

#include <fstream>
#include <map>
#include <memory>
#include <mutex>
#include <string>

#include "app/app.hpp"

namespace pencil::app {

/// A file that a call wrote. It has no name on disk, and is gone with its last owner. Threads may share read().
class Download {
 public:
  Download();
  std::ostream& stream() { return file_; }
  /// Ends the writing. Throws InputError if that failed.
  void finish();
  std::size_t size() const { return size_; }
  /// Shorter than `length` if it cannot be read.
  std::string read(std::size_t offset, std::size_t length);

 private:
  std::fstream file_;
  std::size_t size_ = 0;
  std::mutex mutex_;
};

/// By names such as "figure.svg".
using Downloads = std::map<std::string, std::shared_ptr<Download>>;

/// A verb and its request, as a client sent them. Nothing in it is a path.
struct Call {
  const Verb* verb = nullptr;
  Request request;
  bool searches = false;  ///< Whether it takes a share of the memory and the cores.
  std::size_t bytes = 0;
  bool alone = false;                    ///< Whether it waits until it can have every search's share.
  std::unique_ptr<std::istream> upload;  ///< The subject's bytes, if they are too many to be the request's content.
};

bool is_served(const Verb& verb);
/// What a client may set of a verb's options: neither files nor the server's resources.
bool is_open_to_clients(const Option& option);

/// Throws InputError if the body is no request of this verb, or would have a path opened.
Call parse_call(const Verb& verb, const std::string& body);
/// The answer names each download as `route` and its name. Throws what the verb throws.
Answer run_call(Call call, Resources share, const std::string& route, Downloads& downloads);

}  // namespace pencil::app
