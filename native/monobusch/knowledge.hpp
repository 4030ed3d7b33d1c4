// What is known about a position.
#pragma once

#include <algorithm>
#include <cstdint>

namespace monobusch {

inline constexpr std::uint32_t kNever = (1u << 24) - 1;
inline constexpr int kFar = 200;  // longer than any game

struct Knowledge {
  // For each side, a guess at the work still needed to prove that it wins: its proof number.
  // Zero once that is proven, and then the other side's is kNever.
  std::uint32_t need[2];
  std::uint8_t at_least[2];  // each side cannot force a win in fewer moves
  std::uint8_t at_most;      // the proven winner needs no more moves
  std::uint8_t work;         // binary logarithm of the nodes that this took

  bool is_won_by(int side) const { return need[side] == 0; }
  bool is_settled() const { return need[0] == 0 || need[1] == 0; }

  void settle(int winner, int moves) {
    at_most = static_cast<std::uint8_t>(std::min(moves, is_won_by(winner) ? at_most : kFar));
    need[winner] = 0;
    need[winner ^ 1] = kNever;
    at_least[winner ^ 1] = kFar + 1;
  }

  void rule_out(int side, int moves) {
    at_least[side] = static_cast<std::uint8_t>(std::max<int>(at_least[side], moves + 1));
  }

  static Knowledge exactly(int winner, int moves) {
    Knowledge known{{1, 1}, {0, 0}, 0, 0};
    known.settle(winner, moves);
    known.at_least[winner] = known.at_most;
    return known;
  }
};

}  // namespace monobusch
