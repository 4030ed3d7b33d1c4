// Checks the core on the levels of standard input: a line each, rows joined by `|`. Prints how
// often each rule fired, and stops with status 1 at the first that was wrong.
//
//   soundness exhaustive   every rule, the solver and the optimiser against exhaustive search
//   soundness solutions    no rule fires along the solution that follows each level after a tab
//   soundness stress       solves and optimises briefly, in little memory, on two threads
#include <cstdlib>
#include <iostream>

#include "../deadlock/corral.hpp"
#include "../generate/survey.hpp"
#include "../optimize/optimizer.hpp"
#include "../search/solver.hpp"
#include "../search/sorties.hpp"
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
  const char* verdict(Front& front, const CellSet& boxes, Cell player, Cell moved) {
    const Course& course = front.course;
    const CellSet reach = maze.reach(player, boxes);
    const int side = std::countr_zero(static_cast<unsigned>(maze.sidesIn(moved, reach)));
    if (!course.alive(moved, side)) return "dead square";
    if (front.patterns.find(boxes, player, moved) != kNoId) return "pattern";
    Id remnant = kNoId, pattern = kNoId;
    if (front.lost(boxes, reach, moved, remnant, pattern))
      return pattern != kNoId ? "corral" : remnant != kNoId ? "remnant" : "freeze";
    if (!(front.remnants.liveSides(remnant)[moved] >> side & 1) && !course.targets.has(moved))
      return "remnant";
    return Matching(course, meter).assign(boxes) ? nullptr : "matching";
  }

  const Maze& maze;
  spielkiste::Budget budget{1e9, 256 * kMegabyte, nullptr};
  Meter meter{budget, budget.bytes()};
  Front push{maze, meter, false}, pull{maze, meter, true};
};

int regions(const Maze& maze, const CellSet& boxes) {
  int count = 0;
  for (CellSet todo = maze.floor - boxes; !todo.empty(); ++count)
    todo -= maze.reach(todo.first(), boxes);
  return count;
}

// What the board derives from islands, against flood fills.
void checkBoard(const Maze& maze, Meter& meter, const CellSet& boxes) {
  Board board(maze, meter);
  board.load(boxes);
  require(board.topology().regions == regions(maze, boxes), "regions");
  const Cell lifted = boxes.first();
  const CellSet others = boxes - maze.only(lifted);
  board.lift(lifted);
  (maze.floor - others).each([&](Cell cell) {
    const CellSet after = others | maze.only(cell);
    require(board.topologyWith(cell).regions == regions(maze, after), "regions after a move");
    for (int side = 0; side < 4; ++side) {
      if (!(maze.floor - after).has(cell + maze.step[side])) continue;
      const int joined = maze.sidesIn(cell, maze.reach(cell + maze.step[side], after));
      require(board.joinedSides(cell, side) == joined, "joined sides");
    }
  });
}

// Some push of an urgent box must begin a solution with the fewest pushes.
void checkCorral(Rules& rules, const Oracle& oracle, int state) {
  const Maze& maze = rules.maze;
  const CellSet boxes = oracle.boxes(state), reach = maze.reach(oracle.states[state].player, boxes);
  const CellSet urgent = urgentBoxes(rules.push.course, boxes, reach);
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

// Lets the lanes of one direction learn patterns, on their own. False if they run dry.
bool survives(Rules& rules, Front& front, int styleNumber, std::int64_t work) {
  Style style = sokoban::styleNumber(styleNumber);
  style.pull = front.course.pull;
  Space space(rules.maze, rules.meter);
  rules.pull.enterRoots(space), rules.push.enterRoots(space);
  Plan plan = makePlan(front.course, rules.meter, style.sinks, style.seed, 20'000);
  return Lane(front, front.course, space, rules.meter, style, std::move(plan)).run(work);
}

// A position from which a lane's aim is out of reach may still lead to the real goals.
void checkAimedLane(const Maze& maze, const Oracle& oracle, int number) {
  Rules rules(maze);
  Space space(maze, rules.meter);
  Maze elsewhere = maze;
  elsewhere.goals = oracle.boxes(number % static_cast<int>(oracle.states.size()));
  const Course aim(elsewhere, rules.meter, false);
  Dice dice(number);
  const Style style = sortieStyle(dice, false);
  Plan plan = makePlan(aim, rules.meter, style.sinks, style.seed, 20'000);
  Lane(rules.push, aim, space, rules.meter, style, std::move(plan)).run(20'000);
  for (Id id = 0; id < space.positions.size(); ++id) {
    if (!space.link(id).dead) continue;
    const CellSet boxes = space.positions.boxes(id);
    const Oracle::State state{{boxes.words()[0], boxes.words()[1]}, space.positions.player(id)};
    require(oracle.pushesLeft[oracle.numbers.at(state)] == Oracle::kLost, "aimed lane");
    ++fired["aimed lane"];
  }
}

// The lanes only begin, so that it is the sorties that meet.
void checkSorties(Rules& rules, int number) {
  Space space(rules.maze, rules.meter);
  rules.pull.enterRoots(space), rules.push.enterRoots(space);
  std::list<Lane> lanes;
  for (Front* front : {&rules.push, &rules.pull}) {
    const Style style{.pull = front->course.pull};
    Plan plan = makePlan(front->course, rules.meter, Sinks::kNone, 0, 0);
    lanes.emplace_back(*front, front->course, space, rules.meter, style, std::move(plan)).run(2000);
  }
  if (space.solution) return;
  Sorties(rules.push, rules.pull, space, rules.meter, number).run(lanes, 1'000'000);
  if (!space.solution) return;
  const Pushes pushes = carryOut(rules.maze, rules.meter, *space.solution);
  readPushes(rules.maze, spell(rules.maze, rules.meter, pushes));
  ++fired["met by a sortie"];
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
    for (Front* front : {&rules.push, &rules.pull})
      require(survives(rules, *front, number, INT32_MAX) == oracle.solvable(), "lane");
    checkAimedLane(maze, oracle, number);
    require((fewestHauls(maze, rules.meter, 1 << 20).hauls > 0) == oracle.solvable(), "survey");
    if (oracle.solvable()) checkOptimizer(maze, oracle, outcome.lurd, number % 2);
  }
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
    if (oracle.pushesLeft[state] != Oracle::kLost) checkCorral(rules, oracle, state);
    if (++fired["positions"] % 64 == 0) checkBoard(maze, rules.meter, boxes);
  }
}

void alongSolution(const Maze& maze, const std::string& lurd, int number) {
  Rules rules(maze);
  require(survives(rules, rules.push, number, 200'000), "pushing lane");
  // Where the level starts solved, pulling alone proves nothing, and the solver does not ask it.
  require(survives(rules, rules.pull, number, 200'000) || maze.boxes == maze.goals, "pulling lane");
  checkSorties(rules, number);
  require(!rules.push.startIsLost(1000), "start");
  fired["patterns"] += rules.push.patterns.size() + rules.pull.patterns.size();
  CellSet boxes = maze.boxes;
  for (const auto& [box, direction] : readPushes(maze, lurd)) {
    const Cell moved = box + maze.step[direction];
    boxes.remove(box), boxes.add(moved);
    for (Front* front : {&rules.push, &rules.pull})
      if (const char* rule = rules.verdict(*front, boxes, box, moved)) require(false, rule);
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
    if (mode == "solutions") alongSolution(maze, lurd, number);
    if (mode == "stress") stress(maze, lurd);
  }
  for (const auto& [rule, times] : fired) std::cout << rule << "\t" << times << "\n";
}
