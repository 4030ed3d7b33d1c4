// Each advisor cares for one feature, and suggests the best move that improves it.
#pragma once

#include "rated.hpp"
#include "style.hpp"

namespace sokoban {

class Advisors {
 public:
  enum Advisor { kPacker, kGatherer, kConnector, kBridger, kCooler, kExplorer, kCarrier, kCount };
  static constexpr int kDepth = 4;

  // An advisor's favourites, best first; the runners-up stand in for one that proves lost.
  struct Advice {
    std::array<Rated, kDepth> moves;
    int count = 0;
  };

  // For each advisor, roughly which boxes it has a use for.
  struct Interests {
    static std::uint32_t bit(Cell box) { return static_cast<std::uint32_t>(1) << box % 31; }
    Interests after(const Move& move) const {
      Interests moved = *this;
      for (auto& mask : moved.boxes)
        if (mask & bit(move.from)) mask |= bit(move.to);
      return moved;
    }

    std::array<std::uint32_t, kCount> boxes{};
  };

  // No advisor will suggest a box that is among its `stale` interests.
  void reset(const Interests& stale) {
    stale_ = stale, interests = {};
    for (Advice& one : advice) one.count = 0;
  }

  // `opens`: the box borders on floor that the player cannot reach.
  void consult(const Features& now, const Features& after, Rated move, bool opens,
               const Style& style) {
    if (after.packed > now.packed) offer(kPacker, move);
    if (after.packed < now.packed && !style.unpack) return;
    if (after.regions < now.regions) offer(kConnector, move);
    if (after.regions >= now.regions && opens) offer(kExplorer, move);
    if (after.regions > now.regions) return;
    if (after.strays < now.strays) offer(kGatherer, move);
    if (after.bridges < now.bridges) offer(kBridger, move);
    if (after.bridges > now.bridges) return;
    if (after.heat < now.heat) offer(kCooler, move);
    // Towards the targets, or away from them if the style puts a negative weight on distance.
    if ((after.distance - now.distance) * style.weights.distance < 0) offer(kCarrier, move);
  }

  std::array<Advice, kCount> advice;
  Interests interests;

 private:
  void offer(Advisor advisor, Rated move) {
    const std::uint32_t box = Interests::bit(move.move().from);
    interests.boxes[advisor] |= box;
    auto& [moves, count] = advice[advisor];
    if ((stale_.boxes[advisor] & box) || (count == kDepth && moves[kDepth - 1] < move)) return;
    int at = std::min(count, kDepth - 1);
    for (count = at + 1; at > 0 && move < moves[at - 1]; --at) moves[at] = moves[at - 1];
    moves[at] = move;
  }

  Interests stale_;
};

}  // namespace sokoban
