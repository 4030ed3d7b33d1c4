#include "front.hpp"

namespace sokoban {

std::vector<Cell> startingPlaces(const Maze& maze, bool pull) {
  if (!pull) return {maze.reach(maze.player, maze.boxes).first()};
  std::vector<Cell> places;
  for (CellSet todo = maze.floor - maze.goals; !todo.empty();) {
    places.push_back(todo.first());
    todo -= maze.reach(places.back(), maze.goals);
  }
  return places;
}

Front::Front(const Maze& maze, Meter& meter, bool pull)
    : course(maze, meter, pull),
      hotspots(course, meter),
      remnants(course, meter),
      patterns(maze, meter),
      meter_(meter),
      prover_(course, meter, patterns) {}

std::vector<Id> Front::enterRoots(Space& space) {
  std::vector<Id> roots;
  for (Cell player : startingPlaces(course.maze, course.pull)) {
    const Link link{kNoId, 0, 0, kNoId, course.pull, false};
    roots.push_back(space.enter(course.origins, player, link).first);
  }
  return roots;
}

Id Front::enter(Space& space, Id parent, const Move& move) {
  const Maze& maze = course.maze;
  const CellSet before = space.positions.boxes(parent);
  CellSet boxes = before;
  boxes.remove(move.from), boxes.add(move.to);
  const Cell player = move.to + maze.step[move.side];
  Id pattern = patterns.find(boxes, player, move.to);
  if (pattern == kNoId) {
    meter_.spend(20 + 3 * maze.words);
    const CellSet reach = maze.reach(player, boxes);
    const Link arrival{parent, move.from, move.to, kNoId, course.pull, false};
    const auto [id, fresh] = space.enter(boxes, reach.first(), arrival);
    if (space.solution) return kNoId;
    Link& link = space.link(id);
    if (fresh) link.dead = lost(boxes, reach, move.to, link.remnant, pattern);
    if (!link.dead) return id;
  }
  if (pattern != kNoId && patterns.matches(pattern, before, space.positions.player(parent)))
    space.link(parent).dead = true;
  return kNoId;
}

bool Front::lost(const CellSet& boxes, const CellSet& reach, Cell moved, Id& remnant, Id& pattern) {
  meter_.spend(10 + 2 * course.count + 4 * course.maze.words);
  CellSet ever = reach;
  const CellSet frozen = frozenBoxes(course, boxes, ever);
  if (!course.mayEnd(frozen, ever)) return true;
  if (!frozen.empty()) {
    remnant = remnants.find(frozen, ever);
    if (!remnants.matchable(remnant, boxes - frozen)) return true;
  }
  pattern = prover_.refute(boxes, reach, moved);
  return pattern != kNoId;
}

}  // namespace sokoban
