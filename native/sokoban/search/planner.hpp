// Finds a packing order by playing a relaxed level from its end: boxes are taken off the targets,
// parked where they must be, and vanish on reaching a sink, a cell where some box begins.
#pragma once

#include "plan.hpp"

namespace sokoban {

enum class Sinks {
  kNone,      // no plan: the targets are filled in any order
  kMainArea,  // the largest group of boxes that can gather without crossing a target
  kEachOnce,  // every box, but each sink swallows only one
};

// Where a box is best parked while it cannot reach a sink.
enum class Parking {
  kNearSinks,
  kFarFromTargets,  // leaves room for more boxes, where many must wait
};

struct PlanRules {
  Sinks sinks = Sinks::kEachOnce;
  Parking parking = Parking::kNearSinks;
};

// If `work` does not suffice to clear the board, the rest is the plan's first stage.
PackingPlan makePlan(const Problem& problem, Quota& quota, PlanRules rules, Word seed,
                     std::int64_t work);

}  // namespace sokoban
