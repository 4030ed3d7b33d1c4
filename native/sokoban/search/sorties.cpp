#include "sorties.hpp"

namespace sokoban {
namespace {
constexpr std::int64_t kShortest = 1'000'000;  // work
constexpr std::size_t kRemembered = 4;
}  // namespace

void Sorties::run(const std::list<Lane>& lanes, std::int64_t work) {
  // On a huge level, a second table of distances would leave no room for the lanes.
  if (meter_.freeBytes() / 8 < fronts_[0]->course.distance.size()) return;
  for (credit_ += work; credit_ > 0 && !space_.solution;) {
    const std::int64_t began = meter_.work();
    sally(lanes, dice_.pick({false, true}));
    credit_ -= std::max(meter_.work() - began, kShortest / 4);
  }
}

Id Sorties::outpost(const std::list<Lane>& lanes, bool pull, int thirds) {
  std::vector<Id> bests;
  if (dice_.pick({false, true})) bests = reached_[pull];
  if (bests.empty())
    for (const Lane& lane : lanes)
      if (lane.pulls() == pull && lane.best() != kNoId) bests.push_back(lane.best());
  if (bests.empty()) return kNoId;
  // The best position itself is often lost in a way that no rule sees.
  std::vector<Id> way;
  for (Id at = bests[dice_.roll() % bests.size()]; at != kNoId; at = space_.link(at).parent)
    way.push_back(at);
  return way[way.size() * (dice_.roll() % (thirds + 1)) / 3];
}

void Sorties::sally(const std::list<Lane>& lanes, bool pull) {
  Front& front = *fronts_[pull];
  Maze maze = front.course.maze;
  // Where no lane of the other direction has a position, the far end itself is the goal.
  if (const Id goal = outpost(lanes, !pull, 1); goal != kNoId) {
    (pull ? maze.boxes : maze.goals) = space_.positions.boxes(goal);
    if (pull) maze.player = space_.positions.player(goal);
  }
  const Course aim(maze, meter_, pull);
  const Style style = sortieStyle(dice_, pull);
  const std::int64_t work = kShortest * dice_.pick({1, 1, 2, 4});
  Lane lane(front, aim, space_, meter_, style,
            makePlan(aim, meter_, style.sinks, style.seed, work / 2));
  if (const Id start = outpost(lanes, pull, 2); start != kNoId && dice_.roll() % 4 != 0)
    lane.adopt(start);
  lane.run(work);
  if (lane.best() == kNoId) return;
  auto& reached = reached_[pull];
  if (reached.size() == kRemembered) reached.erase(reached.begin());
  reached.push_back(lane.best());
}

}  // namespace sokoban
