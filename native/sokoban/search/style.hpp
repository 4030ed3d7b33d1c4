// What a lane looks at in a position, and how much each thing counts.
#pragma once

#include "planner.hpp"

namespace sokoban {

struct Features {
  int packed;    // progress with the plan
  int strays;    // boxes that the plan is going to shut in
  int regions;   // separate areas of free floor
  int bridges;   // ways round a wall that are closed
  int heat;      // pairs of boxes that block one another
  int distance;  // the matching's cost
};

// The features that span the feature space.
enum class Grid { kFine, kCoarse, kNet, kNetAndDistance, kNetAndHeat, kDistance };

using GridKey = std::array<int, 4>;  // lower is better
GridKey project(Grid grid, const Features& features);

struct Style {
  bool pull = false;
  Sinks sinks = Sinks::kEachOnce;
  Grid grid = Grid::kCoarse;
  Features weights{4000, 4000, 1000, 300, 100, 30};
  int pushPrice = 0;        // the cost of each push made, on the scale of the weights
  int detour = 4000;        // the cost of a move that no advisor suggests
  int clearing = 0;         // loose boxes within so many steps of a target count as heat
  int noise = 8;            // the range of a random cost on each move
  bool inherit = false;     // a position stays in its parent's cell unless its own is better
  bool eager = true;        // every other turn goes to one of the best cells
  bool unpack = false;      // advisors may undo progress with the plan
  bool fresh = false;       // after a detour, advisors suggest only what it has made possible
  int horizon = INT32_MAX;  // the longest move, in pushes
  Word seed = 0;

  std::int64_t score(const Features& f) const {
    return -weights.packed * f.packed + weights.strays * f.strays + weights.regions * f.regions +
           weights.bridges * f.bridges + weights.heat * f.heat +
           std::int64_t{weights.distance} * f.distance;
  }
};

// Reproducible choices.
class Dice {
 public:
  explicit Dice(Word seed) : state_(mix(seed + 1)) {}

  Word roll() { return mix(state_ += 0x9E3779B97F4A7C15); }
  template <class T>
  T pick(std::initializer_list<T> choices) {
    return choices.begin()[roll() % choices.size()];
  }

 private:
  Word state_;
};

// An endless series of styles: a few that complement each other, then random ones.
Style styleNumber(int number);
// A random style that is drawn to its goal.
Style sortieStyle(Dice& dice, bool pull);

// For levels so large that listing every long move of every box takes too long.
constexpr Style kNearsighted{.sinks = Sinks::kNone,
                             .grid = Grid::kCoarse,
                             .weights = {4000, 0, 1000, 300, 100, 400},
                             .inherit = true,
                             .horizon = 2};

}  // namespace sokoban
