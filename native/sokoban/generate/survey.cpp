#include "survey.hpp"

#include "../search/front.hpp"

namespace sokoban {
namespace {

// Calls `visit(boxes, player, hauls)` for each position until that returns true. Gives the number
// of positions seen, or -1 past the limit.
template <class Visit>
int sweep(const Maze& maze, Meter& meter, bool pull, const std::uint8_t* allowed, int limit,
          Visit visit) {
  Board board(maze, meter);
  Positions seen(meter, maze.words, 0);
  for (Cell player : startingPlaces(maze, pull))
    seen.insert(pull ? maze.goals : maze.boxes, player);
  // The box that has just been hauled leads nowhere that it could not have gone at once.
  Vector<Cell> hauled(seen.size(), 0, meter);
  int hauls = 0;
  for (Id id = 0, layerEnd = seen.size(); id < seen.size(); ++id) {
    if (id == layerEnd) ++hauls, layerEnd = seen.size();
    if (seen.size() > static_cast<Id>(limit)) return -1;
    const CellSet boxes = seen.boxes(id), reach = maze.reach(seen.player(id), boxes);
    if (visit(boxes, seen.player(id), hauls)) break;
    board.load(boxes);
    (boxes & maze.around(reach)).each([&](Cell box) {
      if (box == hauled[id]) return;
      board.lift(box);
      const auto& stops = board.routes(box, maze.sidesIn(box, reach), pull, allowed);
      for (auto stop = stops.begin() + 1; stop != stops.end(); ++stop) {
        CellSet after = boxes;
        after.remove(box), after.add(stop->cell);
        const Cell player = maze.reach(stop->cell + maze.step[stop->side], after).first();
        if (seen.insert(after, player).second) hauled.push_back(stop->cell);
      }
      board.putBack(box);
    });
  }
  return static_cast<int>(seen.size());
}

}  // namespace

Survey fewestHauls(const Maze& maze, Meter& meter, int limit) {
  Survey survey{-1, 0, maze.boxes, maze.player};
  if (maze.walledOff) return survey;
  const Course course(maze, meter, false);
  survey.positions = sweep(maze, meter, false, course.liveSides.data(), limit,
                           [&](const CellSet& boxes, Cell, int hauls) {
                             if (boxes == maze.goals) survey.hauls = hauls;
                             return survey.hauls >= 0;
                           });
  return survey;
}

Survey hardestStart(const Maze& maze, Meter& meter, int limit) {
  Survey survey{-1, 0, maze.boxes, maze.player};
  if (maze.walledOff) return survey;
  const std::vector<std::uint8_t> anywhere(maze.cells, kAllSides);
  int best = 0;
  const int positions = sweep(maze, meter, true, anywhere.data(), limit,
                              [&](const CellSet& boxes, Cell player, int hauls) {
                                const int merit = hauls - (boxes & maze.goals).count();
                                if (merit > best) best = merit, survey = {hauls, 0, boxes, player};
                                return false;
                              });
  survey.positions = positions;
  if (positions < 0) survey.hauls = -1;
  return survey;
}

}  // namespace sokoban
