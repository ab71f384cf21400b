// Emscripten's mmap clears all that it maps, so a table would take its greatest size at once.
#include "platform/mapped_memory.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <cstring>
#include <new>

namespace pencil::platform {

MappedMemory::MappedMemory(std::size_t least_bytes, std::size_t most_bytes) {
  constexpr std::size_t cache_line = 64;
  for (size_ = std::bit_floor(std::max(least_bytes, most_bytes)); size_ >= least_bytes; size_ /= 2) {
    mapping_ = data_ = std::aligned_alloc(cache_line, size_);
    if (data_ != nullptr) return;
  }
  throw std::bad_alloc();
}

MappedMemory::~MappedMemory() { std::free(mapping_); }

void MappedMemory::claim(std::size_t bytes) {
  if (bytes <= claimed_) return;
  std::memset(static_cast<char*>(data_) + claimed_, 0, bytes - claimed_);
  claimed_ = bytes;
}

}  // namespace pencil::platform
