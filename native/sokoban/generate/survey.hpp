// Exhaustive searches of small levels, by hauls, for the generator.
#pragma once

#include "../board/board.hpp"

namespace sokoban {

struct Survey {
  int hauls = -1;     // -1: there is no answer within the limit
  int positions = 0;  // how many were seen on the way
  CellSet boxes;
  Cell player = 0;
};

// The fewest hauls that solve the level, by breadth-first search that avoids dead squares.
Survey fewestHauls(const Maze& maze, Meter& meter, int limit);

// Ignores the level's boxes and player, and finds the start that needs the most hauls. Each box
// that starts on a goal counts as a haul less.
Survey hardestStart(const Maze& maze, Meter& meter, int limit);

}  // namespace sokoban
