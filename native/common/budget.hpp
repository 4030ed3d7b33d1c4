// What a search may spend: time, memory, and the patience of whoever asked.
#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>

namespace spielkiste {

// Shared by all threads of one search.
class Budget {
 public:
  // `cancel` may be null; the caller cancels by storing a non-zero value in it.
  Budget(double seconds, std::size_t bytes, const volatile std::int32_t* cancel)
      : seconds_(seconds), bytes_(bytes), cancel_(cancel) {}

  double elapsed() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }
  double seconds() const { return seconds_; }
  std::size_t bytes() const { return bytes_; }

  // Reads the clock (some 20 ns), so inner loops should ask only now and then.
  bool exhausted() const {
    return stopped_.load(std::memory_order_relaxed) || (cancel_ != nullptr && *cancel_ != 0) ||
           !(elapsed() < seconds_);
  }

  // Ends the search for every thread, as when one of them has the answer.
  void stop() { stopped_.store(true, std::memory_order_relaxed); }

 private:
  using Clock = std::chrono::steady_clock;

  Clock::time_point start_ = Clock::now();
  double seconds_;
  std::size_t bytes_;
  const volatile std::int32_t* cancel_;
  std::atomic<bool> stopped_{false};
};

}  // namespace spielkiste
