#include "io/output_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <utility>

#include "pencil/error.hpp"

namespace pencil {

OutputFile::OutputFile(std::string path) : path_(std::move(path)), target_(path_) {
  struct stat old{};
  const bool exists = stat(path_.c_str(), &old) == 0;
  if (path_.empty() || (exists && !S_ISREG(old.st_mode))) {  // a pipe or a device must not be replaced
    stream_.open(path_, std::ios::binary);
    if (!stream_) fail();
    return;
  }
  if (exists && access(path_.c_str(), W_OK) != 0) fail();
  if (char* real = realpath(path_.c_str(), nullptr)) {  // write through a symbolic link
    target_ = real;
    std::free(real);
  }
  static std::atomic<unsigned> serial;
  partial_ = fmt::format("{}.{}-{}.partial", target_, getpid(), serial++);
  stream_.open(partial_, std::ios::binary);
  if (!stream_) fail();
  if (exists) chmod(partial_.c_str(), old.st_mode & 0777);
}

OutputFile::~OutputFile() {
  if (!partial_.empty()) unlink(partial_.c_str());
}

void OutputFile::commit() {
  stream_.close();
  if (!stream_) fail();
  if (partial_.empty()) return;
  const int descriptor = open(partial_.c_str(), O_WRONLY | O_CLOEXEC);
  const bool synced = descriptor >= 0 && fsync(descriptor) == 0;
  if (descriptor >= 0) close(descriptor);
  if (!synced || std::rename(partial_.c_str(), target_.c_str()) != 0) fail();
  partial_.clear();
}

void OutputFile::fail() const { throw InputError(fmt::format("cannot write {}: {}", path_, std::strerror(errno))); }

}  // namespace pencil
