#include "rework.hpp"

#include "../search/fess.hpp"
#include "stretch.hpp"

namespace sokoban {
namespace {

using Steps = std::vector<BestPaths::Step>;

// The solution's macro moves in the order and the direction of the problem.
Steps stepsOf(const Problem& problem, const Pushes& solution) {
  const Maze& maze = problem.maze;
  const std::vector<std::size_t> bounds = macroMoveBounds(maze, solution);
  Steps steps;
  for (std::size_t i = 0; i + 1 < bounds.size(); ++i) {
    const Push &first = solution[bounds[i]], &last = solution[bounds[i + 1] - 1];
    const Cell end = last.box + maze.step[last.direction];
    const auto length = static_cast<int>(bounds[i + 1] - bounds[i]);
    if (problem.pull) {
      steps.push_back({end, first.box, first.box - maze.step[first.direction], length});
    } else {
      steps.push_back({first.box, end, last.box, length});
    }
  }
  if (problem.pull) std::reverse(steps.begin(), steps.end());
  return steps;
}

// The pushes that undo these pulls, which begin with the player on `player`.
std::vector<MacroMove> undoing(std::vector<MacroMove> pulls, Cell player) {
  for (MacroMove& pull : pulls) pull = {pull.to, pull.from, std::exchange(player, pull.player)};
  std::reverse(pulls.begin(), pulls.end());
  return pulls;
}

// The targets in the order in which the solution fills them for good.
Vector<CellSet> packingOrder(const Problem& problem, Quota& quota, const Steps& solution) {
  Vector<CellSet> stages(1, problem.targets, quota);
  for (auto step = solution.rbegin(); step != solution.rend(); ++step)
    if (stages.back().has(step->to)) stages.push_back(stages.back() - problem.maze.only(step->to));
  std::reverse(stages.begin(), stages.end());
  return stages;
}

Strategy pushSavingStrategy(Random& random, bool pull) {
  Strategy strategy;
  strategy.pull = pull;
  strategy.sinks = random.pick({Sinks::kNone, Sinks::kMainArea, Sinks::kEachOnce});
  strategy.featureSpace =
      random.pick({FeatureSpace::kFine, FeatureSpace::kCoarse, FeatureSpace::kNet});
  // At equal prices, a push towards the box's goal is free and only waste counts.
  strategy.pushPrice = strategy.weights.distance = random.pick({300, 1000, 3000});
  strategy.weights.hotspots = random.pick({20, 100});
  strategy.weightCost = strategy.pushPrice * random.pick({1, 2, 4, 8, 16});
  strategy.noise = random.pick({8, 100, 600});
  strategy.inherit = random.pick({false, true});
  strategy.eager = random.pick({false, true});
  strategy.unpack = random.pick({false, true});
  strategy.fresh = random.pick({false, true});
  strategy.seed = random.next();
  return strategy;
}

}  // namespace

Pushes rework(Direction& direction, Quota& quota, const Pushes& solution, bool anyEnd,
              Random& random, std::int64_t work) {
  const Problem& problem = direction.problem;
  const Strategy strategy = pushSavingStrategy(random, problem.pull);
  const Steps steps = stepsOf(problem, solution);
  const Cell player = problem.pull ? solution.back().box : problem.maze.player;
  PackingPlan plan = random.pick({true, false, false})
                         ? PackingPlan(problem, quota, packingOrder(problem, quota, steps))
                         : makePlan(problem, quota, strategy.planRules(), strategy.seed, work / 4);
  SearchTree tree(problem.maze, quota);
  BestPaths paths(problem, tree, quota, player, steps, anyEnd && !problem.pull);
  Fess search(direction, direction.problem, tree, quota, strategy, std::move(plan), &paths);
  // In short runs, so that a gain is safe before the time is up.
  const int record = paths.record();
  for (int run = 0; run < 16 && paths.record() == record && search.run(work / 16);) ++run;
  if (paths.record() < record) search.run(std::min<std::int64_t>(work / 2, 2'000'000));
  return carryOut(problem.maze, quota, problem.pull ? undoing(paths.best(), player) : paths.best());
}

Pushes solveAnew(Direction& direction, Quota& quota, const Pushes& solution, bool anyEnd,
                 Random& random, std::int64_t work) {
  const Problem& problem = direction.problem;
  const Maze& maze = problem.maze;
  Strategy strategy = pushSavingStrategy(random, problem.pull);
  if (random.next() % 3 == 0) {  // A lower price finds some solution more often.
    strategy.pushPrice = strategy.weights.distance = random.pick({30, 100, 200});
    strategy.weightCost = Strategy{}.weightCost;
    strategy.noise = random.pick({8, 100});
  }
  SearchTree tree(maze, quota);
  tree.enter(maze.boxes, startingPlaces(maze, false).front(), {});
  for (Cell place : startingPlaces(maze, true)) tree.enter(maze.goals, place, {.pulled = true});
  PackingPlan plan = makePlan(problem, quota, strategy.planRules(), strategy.seed, work / 4);
  Fess(direction, problem, tree, quota, strategy, std::move(plan)).run(work);
  if (!tree.solution || tree.solution->empty()) return {};
  Pushes found = carryOut(maze, quota, *tree.solution);
  const bool endsAlike = maze.reach(found.back().box, maze.goals).has(solution.back().box);
  return anyEnd || endsAlike ? found : Pushes{};
}

}  // namespace sokoban
