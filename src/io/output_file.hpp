#pragma once

#include <fstream>
#include <string>

namespace pencil {

/// A file that appears whole or not at all: it is written beside its place and renamed by commit().
/// Open it before a long search, so that an unwritable path is reported at once. Errors are InputError.
class OutputFile {
 public:
  explicit OutputFile(std::string path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  const std::string& path() const { return path_; }
  std::ostream& stream() { return stream_; }
  void commit();

 private:
  [[noreturn]] void fail() const;

  std::string path_, target_, partial_;
  std::ofstream stream_;
};

}  // namespace pencil
