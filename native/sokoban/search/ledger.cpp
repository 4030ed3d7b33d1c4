#include "ledger.hpp"

namespace sokoban {

Ledger::Ledger(const Maze& maze, Space& space, Meter& meter, const Pushes& solution)
    : space_(space), entries_(meter) {
  CellSet boxes = maze.boxes;
  auto enter = [&](Cell player, Id parent, const Move& move) {
    meter.spend(20 + 5 * maze.words);
    const Link arrival{parent, move.from, move.to, kNoId, false, false};
    const auto [id, fresh] = space.enter(boxes, maze.reach(player, boxes).first(), arrival);
    if (fresh) milestones_.push_back(id);
    return id;
  };
  finish_ = enter(maze.player, kNoId, {});
  entry(finish_).pushes = 0;
  for (std::size_t i = 0; i < solution.size();) {
    const Cell from = solution[i].box;
    Cell to = from;
    int length = 0;
    for (; i < solution.size() && solution[i].box == to; ++i, ++length)
      to += maze.step[solution[i].direction];
    boxes.remove(from), boxes.add(to);
    const Move move{static_cast<std::uint16_t>(from), static_cast<std::uint16_t>(to), 0};
    const Id before = finish_;
    finish_ = enter(solution[i - 1].box, before, move);
    entry(before) = {pushes(before), finish_, move, length};
    if (entry(finish_).pushes == INT32_MAX) entry(finish_).pushes = pushes(before) + length;
  }
}

Ledger::Entry& Ledger::entry(Id position) {
  while (entries_.size() <= position) *entries_.append() = {INT32_MAX, kNoId, {}, 0};
  return *entries_[position];
}

bool Ledger::offer(Id parent, const Move& move, int length, Id child, int distance) {
  if (pushes(parent) + length + distance >= record()) return false;
  if (distance == 0) finish_ = child;
  // A shortcut to a milestone is one to all that follow it.
  bool cheaper = false;
  for (Entry way{0, child, move, length}; way.onward != kNoId; way = entry(parent)) {
    const int total = pushes(parent) + way.length;
    if (total >= entry(way.onward).pushes) break;
    entry(way.onward).pushes = total;
    Link& link = space_.link(way.onward);
    link.parent = parent, link.from = way.move.from, link.to = way.move.to;
    parent = way.onward;
    cheaper = true;
  }
  return cheaper;
}

std::vector<Haul> Ledger::best() {
  return space_.trace(space_.link(finish_), space_.positions.player(finish_));
}

}  // namespace sokoban
