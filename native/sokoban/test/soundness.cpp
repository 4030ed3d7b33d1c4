// Checks the core on the levels of standard input: a line each, rows joined by `|`. Prints how
// often each rule fired, and stops with status 1 at the first that was wrong.
//
//   soundness exhaustive   every rule, the solver and the optimiser against exhaustive search
//   soundness shortest     only the search for shortest solutions against exhaustive search
//   soundness solutions    no rule fires along the solution that follows each level after a tab
//   soundness stress       solves and optimises briefly, in little memory, on two threads
#include <cstdlib>
#include <iostream>

#include "../deadlock/corral.hpp"
#include "../deadlock/fixed_rules.hpp"
#include "../generate/survey.hpp"
#include "../optimize/bidirectional.hpp"
#include "../optimize/optimizer.hpp"
#include "../search/brute_force.hpp"
#include "../search/neighbourhoods.hpp"
#include "../search/retargeting.hpp"
#include "../search/solver.hpp"
#include "oracle.hpp"

namespace sokoban::test {
namespace {

constexpr std::size_t kMegabyte = 1 << 20;
std::string level;
std::map<std::string, long> fired;

void require(bool holds, const char* claim) {
  if (holds) return;
  std::cerr << "wrong: " << claim << "\n" << level << "\n";
  std::exit(1);
}

// Both directions' rules, with all that they learn on one level.
struct Rules {
  explicit Rules(const Maze& level) : maze(level) {}

  // The first rule that calls the position lost, or null.
  const char* verdict(Direction& direction, const CellSet& boxes, Cell player, Cell moved) {
    const Problem& problem = direction.problem;
    const CellSet reach = maze.reach(player, boxes);
    const int side = std::countr_zero(static_cast<unsigned>(maze.sidesIn(moved, reach)));
    if (!problem.alive(moved, side)) return "dead square";
    if (direction.patterns.find(boxes, player, moved) != kNoId) return "pattern";
    Id reduced = kNoId, pattern = kNoId;
    if (direction.lost(boxes, reach, moved, reduced, pattern))
      return pattern != kNoId ? "corral" : reduced != kNoId ? "reduced level" : "freeze";
    if (!(direction.reducedLevels.liveSides(reduced)[moved] >> side & 1) &&
        !problem.targets.has(moved))
      return "reduced level";
    return Matching(problem, quota).assign(boxes) ? nullptr : "matching";
  }

  const Maze& maze;
  spielkiste::Budget budget{1e9, 256 * kMegabyte, nullptr};
  Quota quota{budget, budget.bytes()};
  Direction push{maze, quota, false}, pull{maze, quota, true};
};

int connectivity(const Maze& maze, const CellSet& boxes) {
  int count = 0;
  for (CellSet todo = maze.floor - boxes; !todo.empty(); ++count)
    todo -= maze.reach(todo.first(), boxes);
  return count;
}

// What the board derives from islands, against flood fills.
void checkBoard(const Maze& maze, Quota& quota, const CellSet& boxes) {
  Board board(maze, quota);
  board.load(boxes);
  require(board.topology().connectivity == connectivity(maze, boxes), "regions");
  // Each box is lifted and put back, so the last one finds the board as it was.
  Cell lifted = kNoCell;
  boxes.each([&](Cell box) {
    board.lift(box);
    require(board.topology().connectivity == connectivity(maze, boxes - maze.only(box)),
            "regions without a box");
    board.putBack(box);
    lifted = box;
  });
  const CellSet others = boxes - maze.only(lifted);
  board.lift(lifted);
  (maze.floor - others).each([&](Cell cell) {
    const CellSet after = others | maze.only(cell);
    require(board.topologyWith(cell).connectivity == connectivity(maze, after),
            "regions after a move");
    for (int side = 0; side < 4; ++side) {
      if (!(maze.floor - after).has(cell + maze.step[side])) continue;
      const int joined = maze.sidesIn(cell, maze.reach(cell + maze.step[side], after));
      require(board.joinedSides(cell, side) == joined, "joined sides");
    }
  });
}

// Some push of an urgent box must begin a solution with the fewest pushes.
void checkCorral(const Oracle& oracle, int state, const CellSet& reach, const CellSet& urgent) {
  const CellSet boxes = oracle.boxes(state);
  if (urgent == boxes) return;
  bool kept = false;
  reach.each([&](Cell player) {
    Oracle::State there = oracle.states[state];
    there.player = player;
    for (const auto& [next, push] : oracle.onward[oracle.numbers.at(there)])
      kept |= push && urgent.has(oracle.states[next].player) &&
              oracle.pushesLeft[next] < oracle.pushesLeft[state];
  });
  require(kept, "PI-corral");
  ++fired["PI-corral"];
}

void checkCorrals(Rules& rules, const Oracle& oracle, int state) {
  const Maze& maze = rules.maze;
  const CellSet boxes = oracle.boxes(state), reach = maze.reach(oracle.states[state].player, boxes);
  checkCorral(oracle, state, reach, urgentBoxes(rules.push.problem, boxes, reach));
  using Set = FixedSet<2>;
  const Set urgent =
      urgentBoxes(FixedProblem<2>(rules.push.problem), Set::of(boxes), Set::of(reach));
  checkCorral(oracle, state, reach, CellSet(urgent.words(), maze.words));
}

void checkSolution(Rules& rules, const SearchTree& tree) {
  const Pushes pushes = carryOut(rules.maze, rules.quota, *tree.solution);
  readPushes(rules.maze, spell(rules.maze, rules.quota, pushes));
}

// On its own. False if it runs dry.
bool bruteForceSolves(Rules& rules) {
  SearchTree tree(rules.maze, rules.quota);
  rules.pull.enterRoots(tree);
  rules.push.enterRoots(tree);
  const auto search = BruteForce::make(rules.push, rules.pull, tree, rules.quota, 64 * kMegabyte);
  if (search->run(INT32_MAX) == BruteForce::State::kDry) return false;
  require(tree.solution.has_value(), "brute force ends");
  checkSolution(rules, tree);
  ++fired["met by brute force"];
  return true;
}

// Lets the searches of one direction learn patterns, on their own. False if they run dry.
bool survives(Rules& rules, Direction& direction, int strategyNumber, std::int64_t work) {
  Strategy strategy = sokoban::strategyNumber(strategyNumber);
  strategy.pull = direction.problem.pull;
  SearchTree tree(rules.maze, rules.quota);
  rules.pull.enterRoots(tree);
  rules.push.enterRoots(tree);
  PackingPlan plan =
      makePlan(direction.problem, rules.quota, strategy.planRules(), strategy.seed, 20'000);
  return Fess(direction, direction.problem, tree, rules.quota, strategy, std::move(plan)).run(work);
}

// A position from which a search's aim is out of reach may still lead to the real goals.
void checkRetargetedSearch(const Maze& maze, const Oracle& oracle, int number) {
  Rules rules(maze);
  SearchTree tree(maze, rules.quota);
  Maze elsewhere = maze;
  elsewhere.goals = oracle.boxes(number % static_cast<int>(oracle.states.size()));
  const Problem aim(elsewhere, rules.quota, false);
  Random random(number);
  const Strategy strategy = retargetedStrategy(random, false);
  PackingPlan plan = makePlan(aim, rules.quota, strategy.planRules(), strategy.seed, 20'000);
  Fess(rules.push, aim, tree, rules.quota, strategy, std::move(plan)).run(20'000);
  const Id last = tree.positions.size() - 1;
  if (last != kNoId && number % 4 == 0)
    searchNeighbourhoods(rules.push, aim, tree, rules.quota, random, last);
  if (last != kNoId && !tree.link(last).dead)
    fired["retreat"] += rules.push.retreatFromDeadlock(tree, last, 400) != last;
  for (Id id = 0; id < tree.positions.size(); ++id) {
    if (!tree.link(id).dead) continue;
    const CellSet boxes = tree.positions.boxes(id);
    const Oracle::State state{{boxes.words()[0], boxes.words()[1]}, tree.positions.player(id)};
    require(oracle.pushesLeft[oracle.numbers.at(state)] == Oracle::kLost, "retargeted search");
    ++fired["retargeted search"];
  }
}

// Each position must arrive in another thread's tree as itself.
void checkSharedPaths(Rules& rules, SearchTree& tree) {
  SearchTree other(rules.maze, rules.quota);
  for (Id id = 0; id < tree.positions.size(); ++id) {
    Direction& direction = tree.link(id).pulled ? rules.pull : rules.push;
    const Id copy = direction.enterPath(other, tree.pathTo(id));
    require(other.positions.boxes(copy) == tree.positions.boxes(id) &&
                other.positions.player(copy) == tree.positions.player(id),
            "shared path");
    ++fired["shared paths"];
  }
}

// The searches only begin, so that it is the retargeted searches that meet.
void checkRetargeting(Rules& rules, int number) {
  SearchTree tree(rules.maze, rules.quota);
  rules.pull.enterRoots(tree);
  rules.push.enterRoots(tree);
  std::list<Fess> searches;
  for (Direction* direction : {&rules.push, &rules.pull}) {
    const Strategy strategy{.pull = direction->problem.pull};
    PackingPlan plan = makePlan(direction->problem, rules.quota, {.sinks = Sinks::kNone}, 0, 0);
    searches
        .emplace_back(*direction, direction->problem, tree, rules.quota, strategy, std::move(plan))
        .run(2000);
  }
  if (tree.solution) return;
  checkSharedPaths(rules, tree);
  Retargeting(rules.push, rules.pull, tree, rules.quota, number).run(searches, 1'000'000);
  if (!tree.solution) return;
  checkSolution(rules, tree);
  ++fired["met by retargeting"];
}

void checkOptimizer(const Maze& maze, const Oracle& oracle, const std::string& lurd, bool pushes) {
  const spielkiste::Budget budget(1e9, 64 * kMegabyte, nullptr);
  const auto objective = pushes ? Objective::kPushes : Objective::kMoves;
  const std::string best = optimize(maze, budget, lurd, objective, [](int, int) {});
  const int walk = pushes ? 1 : 1000, extra = pushes ? 1000 : 1;
  const auto cost = walk * std::ssize(best) + extra * std::ssize(readPushes(maze, best));
  require(cost == oracle.costs(walk, walk + extra)[0], "optimum");
  fired["shortened"] += best.size() < lurd.size();
}

// The exact search on its own, from a record that is far too high or only just.
void checkShortest(Rules& rules, const Oracle& oracle, Objective objective, int slack) {
  const bool forMoves = objective == Objective::kMoves;
  const int fewest = oracle.fewest(forMoves ? 1 : 0);
  int record = fewest + (forMoves ? slack : 2 * slack);
  BidirectionalSearch search(rules.push, rules.pull, rules.quota, objective, record);
  do {
    if (const auto found = search.run(record, 1000)) {
      const std::string lurd = spell(rules.maze, rules.quota, *found);
      require(readPushes(rules.maze, lurd).size() <= found->size(), "a solution");
      record = static_cast<int>(forMoves ? lurd.size() : found->size());
    }
  } while (!search.proved());
  require(record == fewest, "shortest");
  fired["symmetric"] += Symmetries(rules.maze).count() > 1;
  fired["eightfold"] += Symmetries(rules.maze).count() == 8;
  ++fired[forMoves ? "fewest moves" : "fewest pushes"];
}

// The optimiser seldom needs it on a small level, so it is run on its own.
void checkLocalSearch(Rules& rules, const std::string& lurd) {
  IteratedLocalSearch search(rules.maze, rules.quota, [&](const Pushes& found) {
    readPushes(rules.maze, spell(rules.maze, rules.quota, found));
    ++fired["pushes saved"];
  });
  for (int turn = 0; turn < 2; ++turn) search.turn(readPushes(rules.maze, lurd), 10'000);
}

Outcome solveWithin(const Maze& maze, double seconds, std::size_t megabytes, int threads) {
  spielkiste::Budget budget(seconds, megabytes * kMegabyte, nullptr);
  std::int64_t positions = 0;
  Outcome outcome = solve(maze, budget, threads, positions);
  if (outcome.status == Status::kSolved) readPushes(maze, outcome.lurd);
  ++fired[std::array{"solved", "impossible", "unknown"}[static_cast<int>(outcome.status)]];
  return outcome;
}

void exhaustive(const Maze& maze, int number) {
  const Oracle oracle(maze, 2'500);
  if (!oracle.complete) return void(++fired["too large"]);
  const Outcome outcome = solveWithin(maze, 1e9, 64, 1);
  require(outcome.status == (oracle.solvable() ? Status::kSolved : Status::kImpossible), "status");
  Rules rules(maze);
  if (maze.boxes != maze.goals) {
    for (Direction* direction : {&rules.push, &rules.pull})
      require(survives(rules, *direction, number, INT32_MAX) == oracle.solvable(), "search");
    checkRetargetedSearch(maze, oracle, number);
    require(bruteForceSolves(rules) == oracle.solvable(), "brute force");
    require((fewestMacroMoves(maze, rules.quota, 1 << 20).macroMoves > 0) == oracle.solvable(),
            "survey");
    if (oracle.solvable()) checkOptimizer(maze, oracle, outcome.lurd, number % 2);
  }
  if (oracle.solvable())
    for (Objective objective : {Objective::kMoves, Objective::kPushes})
      checkShortest(rules, oracle, objective, number % 2 ? 1 : 100);
  fired["pull patterns"] += rules.pull.patterns.size();
  for (int state = 0; state < std::ssize(oracle.states); ++state) {
    const auto& arrivals = oracle.backward[state];
    const auto push = std::find_if(arrivals.begin(), arrivals.end(), [](auto e) { return e.push; });
    if (push == arrivals.end()) continue;
    const CellSet boxes = oracle.boxes(state);
    const Cell player = oracle.states[state].player;
    const Cell moved = 2 * player - oracle.states[push->state].player;
    if (const char* rule = rules.verdict(rules.push, boxes, player, moved)) {
      require(oracle.pushesLeft[state] == Oracle::kLost, rule);
      ++fired[rule];
    }
    // The start leads here, so pulling leads back.
    if (const char* rule = rules.verdict(rules.pull, boxes, player, moved)) require(false, rule);
    if (oracle.pushesLeft[state] != Oracle::kLost) checkCorrals(rules, oracle, state);
    const CellSet before = oracle.boxes(push->state);
    require(reachAfter(maze, maze.reach(oracle.states[push->state].player, before),
                       maze.floor - boxes, player, moved, player) == maze.reach(player, boxes),
            "reach after a push");
    if (++fired["positions"] % 64 == 0) checkBoard(maze, rules.quota, boxes);
  }
}

void shortestOnly(const Maze& maze, int number) {
  const Oracle oracle(maze, 2'500);
  if (!oracle.complete || !oracle.solvable()) return;
  Rules rules(maze);
  for (Objective objective : {Objective::kMoves, Objective::kPushes})
    checkShortest(rules, oracle, objective, number % 2 ? 1 : 100);
}

void alongSolution(const Maze& maze, const std::string& lurd, int number) {
  Rules rules(maze);
  require(survives(rules, rules.push, number, 200'000), "pushing search");
  // Where the level starts solved, pulling alone proves nothing, and the solver does not ask it.
  require(survives(rules, rules.pull, number, 200'000) || maze.boxes == maze.goals,
          "pulling search");
  checkRetargeting(rules, number);
  require(!rules.push.startIsLost(1000), "start");
  if (maze.boxes != maze.goals && maze.words <= 5 && maze.boxes.count() <= 4)
    require(bruteForceSolves(rules), "brute force");
  fired["patterns"] += rules.push.patterns.size() + rules.pull.patterns.size();
  if (maze.boxes != maze.goals && number % 3 == 0)
    checkLocalSearch(rules, solveWithin(maze, 1e9, 64, 1).lurd);
  CellSet boxes = maze.boxes;
  for (const auto& [box, way] : readPushes(maze, lurd)) {
    const Cell moved = box + maze.step[way];
    boxes.remove(box);
    boxes.add(moved);
    for (Direction* direction : {&rules.push, &rules.pull})
      if (const char* rule = rules.verdict(*direction, boxes, box, moved)) require(false, rule);
    ++fired["positions"];
  }
}

void stress(const Maze& maze, const std::string& lurd) {
  for (std::size_t megabytes : {1, 32})
    require(solveWithin(maze, 0.4, megabytes, 2).status != Status::kImpossible, "status");
  const spielkiste::Budget budget(0.4, 32 * kMegabyte, nullptr);
  const std::string best = optimize(maze, budget, lurd, Objective::kPushes, [](int, int) {});
  require(readPushes(maze, best).size() <= readPushes(maze, lurd).size(), "no worse");
  ++fired["levels"];
}

}  // namespace
}  // namespace sokoban::test

int main(int count, char** arguments) {
  using namespace sokoban::test;
  const std::string mode = count > 1 ? arguments[1] : "";
  int number = 0;
  for (std::string line; std::getline(std::cin, line); ++number) {
    const std::string lurd = line.substr(line.find('\t') + 1);
    level = line.substr(0, line.find('\t'));
    std::replace(level.begin(), level.end(), '|', '\n');
    const sokoban::Maze maze(level);
    if (mode == "exhaustive") exhaustive(maze, number);
    if (mode == "shortest") shortestOnly(maze, number);
    if (mode == "solutions") alongSolution(maze, lurd, number);
    if (mode == "stress") stress(maze, lurd);
  }
  for (const auto& [rule, times] : fired) std::cout << rule << "\t" << times << "\n";
}
