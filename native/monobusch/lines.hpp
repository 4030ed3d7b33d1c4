// The board's geometry. Each side sees the board its own way up: home on squares 0 to 7, the goal
// on 56 to 63. Turning the board over is a byte swap, so one set of tables serves both.
#pragma once

#include <array>
#include <cstdint>

namespace monobusch {

using Squares = std::uint64_t;

inline constexpr Squares kGoal = 0xFF00000000000000;

constexpr Squares only(int square) { return Squares{1} << square; }
constexpr int turned_square(int square) { return square ^ 56; }
constexpr Squares turned(Squares squares) { return __builtin_bswap64(squares); }

struct Lines {
  // The squares left ahead, straight ahead and right ahead.
  std::array<Squares, 3> rays;
  // The same as the opponent sees them, or all squares for a ray that misses the goal.
  std::array<Squares, 3> runs;
};

inline constexpr std::array<Lines, 64> kLines = [] {
  std::array<Lines, 64> lines{};
  for (int square = 0; square < 64; ++square) {
    for (int ray = 0; ray < 3; ++ray) {
      Squares squares = 0;
      for (int row = square / 8 + 1, file = square % 8 + ray - 1; row < 8 && file >= 0 && file < 8;
           ++row, file += ray - 1) {
        squares |= only(8 * row + file);
      }
      lines[square].rays[ray] = squares;
      lines[square].runs[ray] = squares & kGoal ? turned(squares) : ~Squares{0};
    }
  }
  return lines;
}();

// Where a piece on `square` can go.
inline Squares reach(int square, Squares occupied) {
  Squares squares = 0;
  for (const Squares ray : kLines[square].rays) squares |= ray & ((ray & occupied) - 1);
  return squares & ~occupied;
}

}  // namespace monobusch
