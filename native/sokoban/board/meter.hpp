// One thread's share of the budget: counts its work and its memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <vector>

#include "../../common/budget.hpp"

namespace sokoban {

struct Stopped {};

// Strategies take turns by work, not by the clock, so a search on one thread always takes the same
// course. A unit of work is roughly 10 ns.
class Meter {
 public:
  Meter(const spielkiste::Budget& budget, std::size_t bytes)
      : budget_(budget), bytes_(bytes), free_(bytes) {}

  // What may be handed to meters; the rest is for small tables, the allocator and the interpreter.
  static std::size_t usable(const spielkiste::Budget& budget) { return budget.bytes() / 16 * 13; }

  // Throws Stopped once the budget is exhausted, allowing for the time to give the memory back.
  void spend(std::int64_t work) {
    work_ += work;
    if (work_ < nextLook_) return;
    nextLook_ = work_ + 20'000;
    const double freeing = static_cast<double>(bytes_ - free_) * kSecondsToFreeAByte;
    if (budget_.exhausted() || budget_.elapsed() + freeing > budget_.seconds()) throw Stopped{};
  }
  std::int64_t work() const { return work_; }

  void claim(std::size_t bytes) {
    if (bytes > free_) throw std::bad_alloc();
    free_ -= bytes;
  }
  void release(std::size_t bytes) { free_ += bytes; }
  std::size_t freeBytes() const { return free_; }

 private:
  static constexpr double kSecondsToFreeAByte = 1e-10;

  const spielkiste::Budget& budget_;
  std::size_t bytes_, free_;
  std::int64_t work_ = 0;
  std::int64_t nextLook_ = 0;
};

// An allocator that counts against a meter.
template <class T>
struct Metered {
  using value_type = T;

  Metered(Meter& owner) : meter(&owner) {}
  template <class U>
  Metered(const Metered<U>& other) : meter(other.meter) {}

  T* allocate(std::size_t count) {
    meter->claim(cost(count));
    return std::allocator<T>().allocate(count);
  }
  void deallocate(T* items, std::size_t count) {
    meter->release(cost(count));
    std::allocator<T>().deallocate(items, count);
  }
  bool operator==(const Metered&) const = default;
  static std::size_t cost(std::size_t count) { return count * sizeof(T) + 16; }

  Meter* meter;
};

template <class T>
using Vector = std::vector<T, Metered<T>>;

// Rows of equal width that grow in blocks: nothing moves, and no step of growth takes long.
template <class T>
class Pile {
 public:
  explicit Pile(Meter& meter, std::size_t width = 1) : meter_(meter), width_(width) {
    while (shift_ > 0 && (width * sizeof(T) << shift_) > kBlockBytes) --shift_;
  }

  T* operator[](std::size_t row) {
    return blocks_[row >> shift_].data() + (row & ((std::size_t{1} << shift_) - 1)) * width_;
  }
  const T* operator[](std::size_t row) const { return (*const_cast<Pile*>(this))[row]; }
  T* append() {
    if (size_ == UINT32_MAX - 1) throw std::bad_alloc();
    if ((size_ >> shift_) == blocks_.size()) blocks_.emplace_back(width_ << shift_, meter_);
    return (*this)[size_++];
  }
  std::uint32_t size() const { return size_; }
  void clear() { size_ = 0; }

 private:
  static constexpr std::size_t kBlockBytes = 64 << 10;

  Meter& meter_;
  std::size_t width_;
  int shift_ = 16;
  std::uint32_t size_ = 0;
  std::vector<Vector<T>> blocks_;
};

}  // namespace sokoban
