// A zeroed array for hash tables. Where the system has huge pages it asks for them, because
// random access to hundreds of megabytes otherwise spends a quarter of its time on page tables.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <memory>
#include <new>

#if defined(__linux__)
#include <sys/mman.h>
#endif

namespace spielkiste {

// `Item` must be valid as all zero bytes. The first item begins a cache line.
template <class Item>
class HugeArray {
 public:
  explicit HugeArray(std::size_t size) : size_(size) {
    const std::size_t bytes = size * sizeof(Item);
    const std::size_t alignment = bytes < kHugePage ? 64 : kHugePage;
    memory_.reset(std::calloc(bytes + alignment, 1));
    if (!memory_) throw std::bad_alloc();
    const auto address = reinterpret_cast<std::uintptr_t>(memory_.get());
    items_ = reinterpret_cast<Item*>((address + alignment - 1) & ~(alignment - 1));
#if defined(__linux__)
    if (alignment == kHugePage) madvise(items_, bytes, MADV_HUGEPAGE);
#endif
  }

  std::size_t size() const { return size_; }
  Item& operator[](std::size_t index) const { return items_[index]; }

 private:
  static constexpr std::size_t kHugePage = 2 << 20;

  struct Free {
    void operator()(void* memory) const { std::free(memory); }
  };

  std::unique_ptr<void, Free> memory_;
  Item* items_;
  std::size_t size_;
};

}  // namespace spielkiste
