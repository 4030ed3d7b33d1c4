// How soon? Depth-bounded search for a win of one side.
#pragma once

#include "monobusch/walker.hpp"

namespace monobusch {

class DepthSearch {
 public:
  DepthSearch(Walker& walker, int attacker) : walker_(walker), attacker_(attacker) {}

  // Records the answer in `node.known`. Means nothing once the walker has stopped.
  bool wins_within(Node& node, int moves) {
    Knowledge& known = node.known;
    if (is_won(node, moves)) return true;
    if (moves < known.at_least[attacker_]) return false;
    const std::uint64_t nodes_before = walker_.nodes();
    const bool is_shallow = moves <= kShallow && node.position.colour != kAnyColour;
    const int length = is_shallow ? try_in_turn(node, moves) : try_best_first(node, moves);
    if (walker_.is_stopped()) return false;
    if (length <= moves) {
      known.settle(attacker_, length);
    } else {
      known.rule_out(attacker_, moves);
    }
    if (!is_shallow) walker_.remember(node, nodes_before);
    return length <= moves;
  }

 private:
  // This close to the horizon, ordering and the table cost more than they save.
  static constexpr int kShallow = 3;

  // Adds up the children's answers: the attacker needs one win, the defender one escape.
  struct Tally {
    bool attacks;
    int length;  // of the win, or kFar if there is none in time

    bool is_decided_by(int child_length) {
      length = attacks ? child_length : std::max(length, child_length);
      return attacks == (child_length < kFar);
    }
  };

  Tally tally_for(const Node& node) const {
    if (node.position.side == attacker_) return {true, kFar};
    return {false, node.has_unsafe_moves ? 2 : 0};
  }

  bool is_won(const Node& node, int moves) const {
    return node.known.is_won_by(attacker_) && node.known.at_most <= moves;
  }

  // The length of a win through `child` within `moves` of its parent, or kFar.
  int length_through(Node& child, int moves) {
    const int step = walker_.length_of(child);
    return wins_within(child, moves - step) ? child.known.at_most + step : kFar;
  }

  int try_in_turn(const Node& node, int moves) {
    const Position& position = node.position;
    Tally tally = tally_for(node);
    walker_.count_node();
    for (Squares targets = node.safe; targets;) {
      Node child;
      child.follow(walker_.engine.garden, position, position.colour, take_first(targets));
      if (tally.is_decided_by(length_through(child, moves))) break;
    }
    return tally.length;
  }

  int try_best_first(const Node& node, int moves) {
    Tally tally = tally_for(node);
    const Walker::Children children(walker_, node);
    std::uint64_t order[kMostOpenings];
    std::size_t count = 0;
    for (std::size_t index = 0; index < children.size(); ++index) {
      Node& child = children[index];
      const int left = moves - walker_.length_of(child);
      if (!is_won(child, left) && left >= child.known.at_least[attacker_]) {
        order[count++] = rank(child, node.position.side) << 8 | index;
      } else if (tally.is_decided_by(length_through(child, moves))) {
        return tally.length;
      }
    }
    for (std::size_t tried = 0; tried < count && !walker_.is_stopped(); ++tried) {
      const bool spreads = walker_.has_company && tried > 0;
      if (spreads) put_off_visited(children, {order + tried, order + count});
      std::swap(order[tried], *std::min_element(order + tried, order + count));
      Node& child = children[order[tried] & 0xFF];
      if (spreads) walker_.engine.table.find(child.key, child.known);
      int length = kFar;
      walker_.visit(child, [&] { length = length_through(child, moves); });
      if (tally.is_decided_by(length)) break;
    }
    return tally.length;
  }

  void put_off_visited(std::span<Node> children, std::span<std::uint64_t> order) {
    for (std::uint64_t& entry : order) {
      if (walker_.engine.visitors(children[entry & 0xFF].key)) entry |= std::uint64_t{1} << 63;
    }
  }

  // Lower is tried sooner: proven wins, then by the odds that the proof numbers give.
  static std::uint64_t rank(const Node& child, int side) {
    const Knowledge& known = child.known;
    if (known.is_won_by(side)) return known.at_most;
    return 256 + 1024ull * known.need[side] / (known.need[side ^ 1] + 1);
  }

  Walker& walker_;
  int attacker_;
};

}  // namespace monobusch
