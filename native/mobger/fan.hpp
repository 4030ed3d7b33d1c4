// Plays all clicks of a position at once, each in its own bit, or lane, of a wide word.
//
// Whichever arrow is clicked, each arrow sets out from the same pose along the same track; only
// the cells that it finds taken differ. So one walk along the track moves it in every round.
#pragma once

#include <cstring>

#include "mobger/fingerprint.hpp"

namespace mobger {

class Fan {
 public:
  Fan(int cells, int arrows)
      : fingerprint(Fingerprint::suiting(cells, arrows)),
        cells_(cells),
        arrows_(arrows),
        vectors_((arrows + kLanes - 1) / kLanes) {
    for (int click = 0; click < arrows; ++click) {
      if (click) up_to_[click] = up_to_[click - 1];
      up_to_[click][click / kLanes][click % kLanes / 64] |= 1ull << click % 64;
    }
  }

  // The fingerprint that each click leads to.
  std::span<const std::uint64_t> spread(const Course& course, Poses from) {
    std::memset(taken_, 0, cells_ * sizeof(Wide));
    std::memset(bits_, 0, sizeof bits_);
    for (const Pose pose : from) std::memset(&taken_[cell_of(pose)], 0xFF, sizeof(Wide));
    if (fingerprint.is_by_cell) {
      sweep_twice<false>(course, from);
      for (int cell = 0; cell < cells_; ++cell) {
        for (int v = 0; v < kVectors; ++v)
          bits_[Fingerprint::bit_of_cell(cell)][v] ^= taken_[cell][v];
      }
    } else {
      sweep_twice<true>(course, from);
    }
    for (int v = 0; v < vectors_; ++v) transpose(v);
    for (unsigned click = 0; click < from.size(); ++click) {
      prints_[click] = bits_[click % 64][click / kLanes][click % kLanes / 64];
    }
    return {prints_, from.size()};
  }

  const Fingerprint fingerprint;

 private:
  // 128 bits, which every x86-64 and ARM processor has.
  typedef std::uint64_t Vector __attribute__((vector_size(16)));
  static constexpr int kLanes = 128;
  static constexpr int kVectors = (kMostCells + kLanes - 1) / kLanes;
  static constexpr int kStride = 4;  // steps between two tests for the end of a glide
  static_assert(kStride <= Course::kOvershoot);
  struct alignas(64) Wide {
    Vector vectors[kVectors];
    Vector& operator[](int v) { return vectors[v]; }
  };

  // Two sweeps over the arrows hold every round. Forward, click c moves the arrows from c on in
  // the first sweep and the others in the second. Backward it is the other way round.
  template <bool kByPose>
  void sweep_twice(const Course& course, Poses from) {
    for (const bool is_low : {!course.is_backward, course.is_backward}) {
      for (int turn = 0; turn < arrows_; ++turn) {
        const int arrow = course.is_backward ? arrows_ - 1 - turn : turn;
        const int first = is_low ? 0 : arrow / kLanes, end = is_low ? arrow / kLanes + 1 : vectors_;
        const Glide task{course.track_from(from[arrow]), arrow, from[arrow], first, is_low};
        switch (end - first) {
          case 1:
            glide<1, kByPose>(task);
            break;
          case 2:
            glide<2, kByPose>(task);
            break;
          case 3:
            glide<3, kByPose>(task);
            break;
          default:
            glide<4, kByPose>(task);
        }
      }
    }
  }

  struct Glide {
    const Pose* track;
    int arrow;
    Pose pose;
    int first_vector;
    bool is_low;  // whether it moves in the lanes up to its own number, or in those above
  };

  template <int kCount, bool kByPose>
  void glide(Glide task) {
    auto [track, arrow, pose, first, is_low] = task;
    Vector moving[kCount];
    for (int v = 0; v < kCount; ++v) {
      moving[v] = up_to_[arrow][first + v];
      if (!is_low) moving[v] ^= up_to_[arrows_ - 1][first + v];
      taken_[cell_of(pose)][first + v] &= ~moving[v];
    }
    for (Vector left{1}; left[0] | left[1];) {
      for (int unchecked = 0; unchecked < kStride; ++unchecked) {
        pose = *track++;
        Vector* const taken = &taken_[cell_of(pose)][first];
        Vector* const bit = &bits_[Fingerprint::bit_of_pose(arrow, pose)][first];
        for (int v = 0; v < kCount; ++v) {
          const Vector blocked = taken[v];
          taken[v] = blocked | moving[v];
          if (kByPose) bit[v] ^= moving[v] & ~blocked;
          moving[v] &= blocked;
        }
      }
      left = moving[0];
      for (int v = 1; v < kCount; ++v) left |= moving[v];
    }
  }

  // Turns a word for each bit into a word for each lane, in blocks of 64 by 64.
  void transpose(int v) {
    std::uint64_t mask = 0xFFFFFFFF;
    for (int half = 32; half; half >>= 1, mask ^= mask << half) {
      for (int row = 0; row < 64; row = (row + half + 1) & ~half) {
        const Vector swapped = (bits_[row][v] >> half ^ bits_[row + half][v]) & mask;
        bits_[row][v] ^= swapped << half;
        bits_[row + half][v] ^= swapped;
      }
    }
  }

  const int cells_, arrows_, vectors_;
  Wide up_to_[kMostCells] = {};  // the lanes 0 to n
  Wide taken_[kMostCells];
  Wide bits_[64];
  std::uint64_t prints_[kMostCells];
};

}  // namespace mobger
