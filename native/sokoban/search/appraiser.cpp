#include "appraiser.hpp"

#include "../deadlock/corral.hpp"

namespace sokoban {

Appraiser::Appraiser(Front& front, Meter& meter, const Style& style, const Plan& plan)
    : front_(front),
      meter_(meter),
      style_(style),
      board_(front.course.maze, meter),
      progress_(plan, meter, front.course.maze.cells),
      potential_(front.course.maze.cells),
      crowding_(front.course.maze.cells) {
  const Course& course = front.course;
  CellSet near = course.targets;
  for (int step = 0; step < style.clearing; ++step) {
    near = course.maze.around(near) & course.maze.floor;
    (near - course.targets).each([&](Cell cell) { ++crowding_[cell]; });
  }
}

void Appraiser::appraise(Space& space, Id id, const Matching& matching, int allowance) {
  const Course& course = front_.course;
  const Maze& maze = course.maze;
  const CellSet boxes = space.positions.boxes(id), open = maze.floor - boxes;
  const CellSet reach = maze.flood(space.positions.player(id), open), closed = open - reach;
  meter_.spend(40 + 8 * maze.words + 3 * course.count);
  board_.load(boxes);
  progress_.load(boxes);
  front_.hotspots.tally(boxes, heat_);
  int heat = 0;
  boxes.each([&](Cell box) { heat += heat_[box] + 2 * crowding_[box]; });
  const auto [packed, strays] = progress_.standing();
  const auto [regions, bridges] = board_.topology();
  features = {packed, strays, regions, bridges, heat / 2, matching.cost()};
  moves.clear();
  priced_ = maze.none(), allowance_ = allowance, salt_ = boxes.hash(style_.seed);

  const std::uint8_t* live = front_.remnants.liveSides(space.link(id).remnant);
  const CellSet urgent = course.pull || closed.empty() ? boxes : urgentBoxes(course, boxes, reach);
  (urgent & maze.around(reach)).each([&](Cell box) {
    const int sides = maze.sidesIn(box, reach);
    bool movable = false;
    for (int side = 0; side < 4; ++side)
      movable |=
          (sides & live[course.next(box, side)]) >> side & 1 && open.has(course.room(box, side));
    if (!movable) return;
    board_.lift(box);
    progress_.lift(box);
    const bool opens = maze.sidesIn(box, closed) != 0;
    appraiseBox(box, board_.routes(box, sides, course.pull, live, style_.horizon), opens, matching);
    board_.putBack(box);
  });
}

void Appraiser::appraiseBox(Cell box, const std::vector<Stop>& stops, bool opens,
                            const Matching& matching) {
  auto potential = [&](Cell cell) {
    if (priced_.has(cell)) return potential_[cell];
    priced_.add(cell);
    return potential_[cell] = matching.potential(cell);
  };
  meter_.spend(15 + 4 * static_cast<std::int64_t>(stops.size()));
  const int distance = features.distance - potential(box);
  const std::int64_t before = style_.score(features);
  for (auto stop = stops.begin() + 1; stop != stops.end(); ++stop) {
    const Cell to = stop->cell;
    if (stop->length + distance + potential(to) >= allowance_) continue;
    const auto [packed, strays] = progress_.with(to);
    const auto [regions, bridges] = board_.topologyWith(to);
    const int heat = features.heat - heat_[box] + heat_[to] - front_.hotspots.pair(box, to) +
                     crowding_[to] - crowding_[box];
    const Features after{packed, strays, regions, bridges, heat, distance + potential(to)};
    const Word dice = (salt_ + Word(box) * 0x3C6EF372FE94F82B + to) * 0x9E3779B97F4A7C15 >> 48;
    const std::int64_t score = style_.score(after) - before + style_.pushPrice * stop->length +
                               static_cast<int>(dice * style_.noise >> 16);
    const Move move{static_cast<std::uint16_t>(box), stop->cell, stop->side};
    moves.emplace_back(score, move, stop->length);
    advisors.consult(features, after, moves.back(), opens, style_);
  }
}

}  // namespace sokoban
