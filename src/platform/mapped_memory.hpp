#pragma once

#include <cstddef>

namespace pencil::platform {

/// Address space that reads as zeros, as far as it has been claimed. The rest takes no memory.
class MappedMemory {
 public:
  /// The largest power of two that the system grants, from `least_bytes` to `most_bytes`. Throws std::bad_alloc.
  MappedMemory(std::size_t least_bytes, std::size_t most_bytes);
  MappedMemory(const MappedMemory&) = delete;
  MappedMemory& operator=(const MappedMemory&) = delete;
  ~MappedMemory();

  /// Call before the first `bytes` are used. Only a browser, whose memory comes uncleared, has anything to do.
  void claim(std::size_t bytes);

  /// Aligned to a cache line at least.
  void* data() const { return data_; }
  std::size_t size() const { return size_; }

 private:
  void *mapping_ = nullptr, *data_ = nullptr;
  std::size_t size_ = 0, claimed_ = 0;
};

}  // namespace pencil::platform
