#include "rework.hpp"

#include "../search/lane.hpp"

namespace sokoban {
namespace {

// The goals in the order in which the solution fills them for good.
Vector<CellSet> packingOrder(const Maze& maze, Meter& meter, const Pushes& solution) {
  Vector<CellSet> stages(1, maze.goals, meter);
  for (auto push = solution.rbegin(); push != solution.rend(); ++push) {
    const Cell to = push->box + maze.step[push->direction];
    if (stages.back().has(to)) stages.push_back(stages.back() - maze.only(to));
  }
  std::reverse(stages.begin(), stages.end());
  return stages;
}

Style thriftyStyle(Dice& dice) {
  Style style;
  style.sinks = dice.pick({Sinks::kNone, Sinks::kMainArea, Sinks::kEachOnce});
  style.grid = dice.pick({Grid::kFine, Grid::kCoarse, Grid::kNet});
  // At equal prices, a push towards the box's goal is free and only waste counts.
  style.pushPrice = style.weights.distance = dice.pick({300, 1000, 3000});
  style.weights.heat = dice.pick({20, 100});
  style.detour = style.pushPrice * dice.pick({1, 2, 4, 8, 16});
  style.noise = dice.pick({8, 100, 600});
  style.inherit = dice.pick({false, true});
  style.eager = dice.pick({false, true});
  style.unpack = dice.pick({false, true});
  style.fresh = dice.pick({false, true});
  style.seed = dice.roll();
  return style;
}

}  // namespace

Pushes rework(Front& front, Meter& meter, const Pushes& solution, Dice& dice, std::int64_t work) {
  const Course& course = front.course;
  const Style style = thriftyStyle(dice);
  Plan plan = dice.pick({true, false, false})
                  ? Plan(course, meter, packingOrder(course.maze, meter, solution))
                  : makePlan(course, meter, style.sinks, style.seed, work / 4);
  Space space(course.maze, meter);
  Ledger ledger(course.maze, space, meter, solution);
  Lane lane(front, front.course, space, meter, style, std::move(plan), &ledger);
  // In short runs, so that a gain is safe before the time is up.
  const int record = ledger.record();
  for (int run = 0; run < 16 && ledger.record() == record && lane.run(work / 16);) ++run;
  if (ledger.record() < record) lane.run(std::min<std::int64_t>(work, 2'000'000));
  return carryOut(course.maze, meter, ledger.best());
}

}  // namespace sokoban
