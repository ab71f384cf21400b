#include "platform/mapped_memory.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <bit>
#include <memory>
#include <new>

namespace pencil::platform {
namespace {

constexpr std::size_t huge_page = 1 << 21;

}  // namespace

MappedMemory::MappedMemory(std::size_t least_bytes, std::size_t most_bytes) {
  for (size_ = std::bit_floor(std::max(least_bytes, most_bytes)); size_ >= least_bytes; size_ /= 2) {
    std::size_t room = size_ + huge_page;
    mapping_ = mmap(nullptr, room, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (mapping_ == MAP_FAILED) continue;
    data_ = mapping_;
    std::align(huge_page, size_, data_, room);
#ifdef MADV_HUGEPAGE
    // Not for the first 2 MiB, of which a small search writes little.
    if (size_ > huge_page) madvise(static_cast<char*>(data_) + huge_page, size_ - huge_page, MADV_HUGEPAGE);
#endif
    return;
  }
  throw std::bad_alloc();
}

MappedMemory::~MappedMemory() { munmap(mapping_, size_ + huge_page); }

void MappedMemory::claim(std::size_t bytes) { claimed_ = std::max(claimed_, bytes); }

}  // namespace pencil::platform
