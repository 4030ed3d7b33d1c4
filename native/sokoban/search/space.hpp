// Every position that the searches of one thread have reached, from either end.
#pragma once

#include <optional>

#include "../board/path.hpp"
#include "../board/positions.hpp"

namespace sokoban {

// One box moved any distance, leaving the player on `side` of it.
struct Move {
  std::uint16_t from, to;
  std::uint8_t side;
};

struct Link {
  Id parent;
  std::uint16_t from, to;
  Id remnant;
  bool pulled;
  bool dead;
};

class Space {
 public:
  Space(const Maze& maze, Meter& meter) : positions(meter, maze.words, 6), links_(meter) {}

  Link& link(Id id) { return *links_[id]; }

  // Adds a position, and notes a solution if the search from the other end has been there.
  std::pair<Id, bool> enter(const CellSet& boxes, Cell player, const Link& arrival) {
    const auto [id, fresh] = positions.insert(boxes, player);
    if (fresh) {
      *links_.append() = arrival;
    } else if (link(id).pulled != arrival.pulled && !solution &&
               (arrival.parent != kNoId || link(id).parent != kNoId)) {
      solution = arrival.pulled ? join(link(id), arrival, player) : join(arrival, link(id), player);
    }
    return {id, fresh};
  }

  // The hauls from the start to a position that was reached by pushing.
  std::vector<Haul> trace(Link pushed, Cell player) {
    std::vector<Haul> hauls;
    for (; pushed.parent != kNoId; pushed = link(pushed.parent)) {
      hauls.push_back({pushed.from, pushed.to, player});
      player = positions.player(pushed.parent);
    }
    std::reverse(hauls.begin(), hauls.end());
    return hauls;
  }

  Positions positions;
  std::optional<std::vector<Haul>> solution;

 private:
  std::vector<Haul> join(Link pushed, Link pulled, Cell player) {
    std::vector<Haul> hauls = trace(pushed, player);
    for (; pulled.parent != kNoId; pulled = link(pulled.parent))
      hauls.push_back({pulled.to, pulled.from, positions.player(pulled.parent)});
    return hauls;
  }

  Pile<Link> links_;
};

}  // namespace sokoban
