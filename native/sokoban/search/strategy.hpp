// What a search looks at in a position, and how much each thing counts.
#pragma once

#include "planner.hpp"

namespace sokoban {

struct Features {
  int packed;            // progress with the plan
  int outOfPlan;         // boxes that the plan is going to shut in
  int connectivity;      // separate areas of free floor
  int roomConnectivity;  // ways round a wall that are closed
  int hotspots;          // pairs of boxes that block one another
  int distance;          // the matching's cost
};

// The features that span the feature space.
enum class FeatureSpace { kFine, kCoarse, kNet, kNetAndDistance, kNetAndHotspots, kDistance };

using CellKey = std::array<int, 4>;  // lower is better
CellKey project(FeatureSpace featureSpace, const Features& features);

struct Strategy {
  bool pull = false;
  Sinks sinks = Sinks::kEachOnce;
  Parking parking = Parking::kNearSinks;
  FeatureSpace featureSpace = FeatureSpace::kCoarse;
  Features weights{.packed = 4000,
                   .outOfPlan = 4000,
                   .connectivity = 1000,
                   .roomConnectivity = 300,
                   .hotspots = 100,
                   .distance = 30};
  int pushPrice = 0;      // the cost of each push made, on the scale of the weights
  int weightCost = 4000;  // the cost of a move that no advisor suggests
  int noveltyCost = 0;    // the cost of each doubling of how familiar a position is to its cell
  int localityCost = 0;   // the cost of each step between a box and the previous move
  int clearing = 0;       // loose boxes within so many steps of a target count as hotspots
  int noise = 8;          // the range of a random cost on each move
  bool inherit = false;   // a position stays in its parent's cell unless its own is better
  bool eager = true;      // every other turn goes to one of the best cells
  bool unpack = false;    // advisors may undo progress with the plan
  bool fresh = false;  // after an unadvised move, advisors suggest only what it has made possible
  int horizon = INT32_MAX;  // the longest move, in pushes
  Word seed = 0;

  PlanRules planRules() const { return {sinks, parking}; }
  std::int64_t score(const Features& f) const {
    return -weights.packed * f.packed + weights.outOfPlan * f.outOfPlan +
           weights.connectivity * f.connectivity + weights.roomConnectivity * f.roomConnectivity +
           weights.hotspots * f.hotspots + std::int64_t{weights.distance} * f.distance;
  }
};

// Reproducible choices.
class Random {
 public:
  explicit Random(Word seed) : state_(mix(seed + 1)) {}

  Word next() { return mix(state_ += 0x9E3779B97F4A7C15); }
  bool chance(int percent) { return static_cast<int>(next() % 100) < percent; }
  template <class T>
  T pick(std::initializer_list<T> choices) {
    return choices.begin()[next() % choices.size()];
  }

 private:
  Word state_;
};

// An endless series of strategies: a few that complement each other, then random ones.
Strategy strategyNumber(int number);
// A random strategy that is drawn to its goal.
Strategy retargetedStrategy(Random& random, bool pull);
// The same without a packing order, for the few boxes of a neighbourhood.
Strategy neighbourhoodStrategy(Random& random, bool pull);

// For levels so large that listing every long move of every box takes too long.
constexpr Strategy kShortMoves{.sinks = Sinks::kNone,
                               .featureSpace = FeatureSpace::kCoarse,
                               .weights = {.packed = 4000,
                                           .outOfPlan = 0,
                                           .connectivity = 1000,
                                           .roomConnectivity = 300,
                                           .hotspots = 100,
                                           .distance = 400},
                               .inherit = true,
                               .horizon = 2};

}  // namespace sokoban
