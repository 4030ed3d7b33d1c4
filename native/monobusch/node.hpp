// A position in a search, with what one look at it shows.
#pragma once

#include "monobusch/knowledge.hpp"
#include "monobusch/position.hpp"

namespace monobusch {

struct Node {
  Position position;
  Squares safe;  // the moves worth searching; unused before the first move
  std::uint64_t key;
  Knowledge known;
  std::uint8_t from, to;  // the move that led here, as its player sees it
  bool has_unsafe_moves;

  // Settles the node if the game ends within two moves whatever is played. `last` has just moved.
  void glance(const Garden& garden, int last) {
    const int side = position.side;
    safe = 0;
    has_unsafe_moves = false;
    if (position.is_deadlocked) {
      known = Knowledge::exactly(last ^ 1, 0);
      return;
    }
    known = {{1, 1}, {1, 1}, 0, 0};
    if (position.colour == kAnyColour) return;
    const Squares targets = position.targets(position.colour);
    if (targets & kGoal) {
      known = Knowledge::exactly(side, 1);
      return;
    }
    safe = safe_among(targets, garden, position, position.colour);
    has_unsafe_moves = safe != targets;
    known.at_least[side] = 2;
    // The first guess: one good move wins, but each safe move has to be refuted.
    known.need[side] = 4;
    known.need[side ^ 1] = 4 * std::popcount(safe);
    if (!safe) known = Knowledge::exactly(side ^ 1, 2);
  }

  void follow(const Garden& garden, const Position& parent, int piece, int target) {
    from = parent.square[parent.side][piece];
    to = static_cast<std::uint8_t>(target);
    position = parent;
    position.play(garden, piece, target);
    glance(garden, parent.side);
  }
};

}  // namespace monobusch
