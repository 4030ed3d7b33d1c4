// A position's fingerprint: each arrow toggles one of 64 bits. That is a weak hash, but one that
// can be kept for many positions at once, in a wide word for each bit.
#pragma once

#include <cmath>

#include "mobger/course.hpp"

namespace mobger {

constexpr std::uint64_t mixed(std::uint64_t bits) {
  bits = (bits ^ bits >> 32) * 0x9E3779B97F4A7C15;
  bits = (bits ^ bits >> 29) * 0xBF58476D1CE4E5B9;
  return bits ^ bits >> 32;
}

struct Fingerprint {
  // On a large board the taken cells alone tell positions apart, and they cost nothing to follow.
  bool is_by_cell;

  static Fingerprint suiting(int cells, int arrows) {
    double bits = 0;
    for (int arrow = 0; arrow < arrows; ++arrow) bits += std::log2((cells - arrow) / (arrow + 1.));
    return {bits >= 100};
  }

  static constexpr int bit_of_cell(int cell) { return cell % 64; }

  static constexpr int bit_of_pose(int arrow, Pose pose) {
    return (pose + 1u) * (pose + 2u) * (std::uint32_t(mixed(arrow + 1)) | 1) >> 26;
  }

  std::uint64_t operator()(Poses position) const {
    std::uint64_t print = 0;
    for (int arrow = 0; const Pose pose : position) {
      print ^= 1ull << (is_by_cell ? bit_of_cell(cell_of(pose)) : bit_of_pose(arrow++, pose));
    }
    return print;
  }
};

}  // namespace mobger
