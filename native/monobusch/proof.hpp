// Who wins? Depth-first proof-number search. Pieces only advance, so there are no cycles.
#pragma once

#include <array>

#include "monobusch/walker.hpp"

namespace monobusch {

class ProofSearch {
 public:
  explicit ProofSearch(Walker& walker) : walker_(walker) {}

  void prove(Node& root) {
    while (!root.known.is_settled() && !walker_.is_stopped()) search(root, {kNever, kNever});
  }

 private:
  using Limits = std::array<std::uint32_t, 2>;

  struct Choice {
    Node* best = nullptr;
    std::uint32_t runner_up = kNever;
  };

  // Works on `node` until one of its proof numbers reaches its limit.
  void search(Node& node, Limits limits) {
    const std::uint64_t nodes_before = walker_.nodes();
    const int side = node.position.side, other = side ^ 1;
    const Walker::Children children(walker_, node);
    while (true) {
      const Choice choice = update(node, children);
      Node* const best = choice.best;
      const auto& need = node.known.need;
      if (node.known.is_settled() || walker_.is_stopped()) break;
      if (need[side] >= limits[side] || need[other] >= limits[other]) break;
      // Staying well past the runner-up saves walking to and fro between close rivals.
      Limits next;
      next[side] = std::min(limits[side], 2 * choice.runner_up + 1);
      next[other] = limits[other] - need[other] + best->known.need[other];
      // A child that is not the best, but chosen to avoid another thread, must get a turn too.
      next[side] = std::min(kNever, std::max(next[side], best->known.need[side] + 1));
      walker_.visit(*best, [&] { search(*best, next); });
      if (!walker_.has_company) continue;
      for (Node& child : children) {
        if (!child.known.is_settled()) walker_.engine.table.find(child.key, child.known);
      }
    }
    walker_.remember(node, nodes_before);
  }

  // Derives the node's numbers from its children's, and picks the most promising child.
  Choice update(Node& node, std::span<Node> children) {
    const int side = node.position.side, other = side ^ 1;
    Choice choice;
    std::uint32_t least = kNever, least_crowded = ~0u, sum = 0;
    for (Node& child : children) {
      std::uint32_t need = child.known.need[side];
      sum += child.known.need[other];
      least = std::min(least, need);
      if (walker_.has_company && need < kNever) {
        need = std::min(kNever - 1, need * (1 + walker_.engine.visitors(child.key)));
      }
      choice.runner_up = std::min(choice.runner_up, std::max(need, least_crowded));
      choice.best = need < least_crowded ? &child : choice.best;
      least_crowded = std::min(least_crowded, need);
    }
    if (least == 0 || sum == 0) {
      settle(node, children, least == 0 ? side : other);
    } else {
      node.known.need[side] = least;
      node.known.need[other] = std::min(sum, kNever - 1);
    }
    return choice;
  }

  void settle(Node& node, std::span<Node> children, int winner) {
    int shortest = kFar, longest = node.has_unsafe_moves ? 2 : 0;
    for (const Node& child : children) {
      if (!child.known.is_won_by(winner)) continue;
      const int moves = child.known.at_most + walker_.length_of(child);
      shortest = std::min(shortest, moves);
      longest = std::max(longest, moves);
    }
    node.known.settle(winner, winner == node.position.side ? shortest : longest);
  }

  Walker& walker_;
};

}  // namespace monobusch
