// What both searches need on one thread: children, the table, and an eye on the budget.
#pragma once

#include <span>
#include <vector>

#include "common/budget.hpp"
#include "monobusch/engine.hpp"
#include "monobusch/node.hpp"

namespace monobusch {

class Walker {
 public:
  Walker(Engine& engine, const spielkiste::Budget& budget, std::uint64_t node_limit,
         bool has_company = false)
      : engine(engine),
        has_company(has_company),
        budget_(budget),
        node_limit_(node_limit),
        stack_(kStackSize) {}

  // A node's children, for as long as this object lives.
  class Children : public std::span<Node> {
   public:
    Children(Walker& walker, const Node& node)
        : std::span<Node>(walker.push(node)), owner_(walker) {}
    Children(const Children&) = delete;
    ~Children() { owner_.height_ -= size(); }

   private:
    Walker& owner_;
  };

  std::uint64_t nodes() const { return nodes_; }
  bool is_stopped() const { return is_stopped_; }

  void count_node() {
    if (nodes_++ % 1024 == 0) is_stopped_ |= nodes_ >= node_limit_ || budget_.exhausted();
  }

  // How much the move that led to `child` adds to the length of a win.
  int length_of(const Node& child) const {
    const Position& position = child.position;
    return 1 + (engine.counts_passes && !position.is_deadlocked ? position.passes : 0);
  }

  void remember(Node& node, std::uint64_t nodes_before) {
    const int work = std::bit_width(nodes_ - nodes_before);
    node.known.work = static_cast<std::uint8_t>(std::max<int>(node.known.work, work));
    engine.table.store(node.key, node.known);
  }

  // Runs `search`, and lets the other threads see that this one is below `node`.
  template <class Search>
  void visit(const Node& node, Search search) {
    if (has_company) ++engine.visitors(node.key);
    search();
    if (has_company) --engine.visitors(node.key);
  }

  Engine& engine;
  const bool has_company;

 private:
  // The openings, then at most 13 children for each of at most 96 moves.
  static constexpr std::size_t kStackSize = kMostOpenings + 13 * 97;

  std::span<Node> push(const Node& node) {
    count_node();
    const Garden& garden = engine.garden;
    const Position& position = node.position;
    Node* const first = &stack_[height_];
    Node* child = first;
    position.each_piece([&](int piece) {
      Squares targets = position.colour == kAnyColour ? position.targets(piece) : node.safe;
      for (; targets; ++child) {
        child->follow(garden, position, piece, take_first(targets));
        child->key = child->position.key(garden);
        engine.table.prefetch(child->key);
      }
    });
    const std::span<Node> children(first, child);
    height_ += children.size();
    for (Node& each : children) {
      if (!each.known.is_settled()) engine.table.find(each.key, each.known);
    }
    return children;
  }

  const spielkiste::Budget& budget_;
  std::uint64_t node_limit_;
  std::uint64_t nodes_ = 0;
  bool is_stopped_ = false;
  std::vector<Node> stack_;
  std::size_t height_ = 0;
};

}  // namespace monobusch
