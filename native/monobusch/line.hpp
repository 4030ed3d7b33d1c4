// Plays a proof out: the winner hurries, and the loser resists as long as it is known to be able.
#pragma once

#include <algorithm>
#include <vector>

#include "monobusch/depth.hpp"

namespace monobusch {

// Squares are as black sees them.
struct Move {
  std::uint8_t from, to;
};

class LineFinder {
 public:
  LineFinder(Walker& walker, int winner)
      : walker_(walker), search_(walker, winner), winner_(winner) {}

  // The moves to the end of the game, or none if the budget ends first. `node` must be won.
  std::vector<Move> from(Node node) {
    std::vector<Move> line;
    while (!node.position.is_deadlocked) {
      const Position position = node.position;
      const Squares wins =
          position.colour == kAnyColour ? 0 : position.targets(position.colour) & kGoal;
      if (wins) {
        line.push_back(move(position, position.square[position.side][position.colour],
                            std::countr_zero(wins)));
        break;
      }
      const Knowledge before = node.known;
      if (!(position.side == winner_ ? hurry(node) : resist(node))) return {};
      line.push_back(move(position, node.from, node.to));
      // The table may have forgotten what the parent's proof says about this child.
      const int step = walker_.length_of(node);
      node.known.settle(winner_, before.at_most - step);
      node.known.rule_out(winner_, before.at_least[winner_] - step - 1);
    }
    return line;
  }

 private:
  static Move move(const Position& position, int from, int to) {
    const int turn = position.side == kWhite ? turned_square(0) : 0;
    return {std::uint8_t(from ^ turn), std::uint8_t(to ^ turn)};
  }

  int length(const Node& child) const {
    return walker_.length_of(child) + (child.known.is_won_by(winner_) ? child.known.at_most : kFar);
  }

  // These two replace `node` by the chosen child.
  bool hurry(Node& node) {
    const Walker::Children children(walker_, node);
    std::ranges::stable_sort(children, {}, [&](const Node& child) { return length(child); });
    for (Node& child : children) {
      if (!search_.wins_within(child, node.known.at_most - walker_.length_of(child))) continue;
      node = child;
      return true;
    }
    return false;
  }

  bool resist(Node& node) {
    const Walker::Children children(walker_, node);
    const int held = node.known.at_least[winner_];
    std::ranges::stable_sort(children, std::greater{}, [&](const Node& child) {
      return std::pair(child.known.at_least[winner_] + walker_.length_of(child) >= held,
                       length(child));
    });
    for (Node& child : children) {
      if (search_.wins_within(child, held - walker_.length_of(child) - 1)) continue;
      node = child;
      return !walker_.is_stopped();
    }
    // Only a move that hands over the win lasts long enough.
    const Position position = node.position;
    if (!node.has_unsafe_moves) return false;
    Squares unsafe = position.targets(position.colour) & ~node.safe;
    node.follow(walker_.engine.garden, position, position.colour, take_first(unsafe));
    return true;
  }

  Walker& walker_;
  DepthSearch search_;
  int winner_;
};

}  // namespace monobusch
