// All that is known about one direction of search; it outlives the searches that use it.
#pragma once

#include "../deadlock/prover.hpp"
#include "hotspots.hpp"
#include "space.hpp"

namespace sokoban {

// The player's possible places when play in this direction begins.
std::vector<Cell> startingPlaces(const Maze& maze, bool pull);

class Front {
 public:
  Front(const Maze& maze, Meter& meter, bool pull);

  std::vector<Id> enterRoots(Space& space);
  // The position after `move`, or kNoId if it is proved lost.
  Id enter(Space& space, Id parent, const Move& move);
  // Whether the deadlock rules prove this position lost; may learn a pattern.
  bool lost(const CellSet& boxes, const CellSet& reach, Cell moved, Id& remnant, Id& pattern);

  // Searches the corrals of the first position, each with up to `limit` positions.
  bool startIsLost(Id limit) {
    return prover_.refuteAll(course.origins, course.maze.player, limit);
  }

  const Course course;
  const Hotspots hotspots;
  Remnants remnants;
  Patterns patterns;

 private:
  Meter& meter_;
  Prover prover_;
};

}  // namespace sokoban
