// The cheapest known way to each position, for a lane that tries to beat a known solution.
#pragma once

#include "space.hpp"

namespace sokoban {

class Ledger {
 public:
  // Enters the positions between the hauls of `solution`, which must not be empty.
  Ledger(const Maze& maze, Space& space, Meter& meter, const Pushes& solution);

  const std::vector<Id>& milestones() const { return milestones_; }
  int pushes(Id position) const { return entries_[position]->pushes; }
  int record() const { return pushes(finish_); }

  // Notes a way to `child`. False if it is no better than a known one, or cannot beat the record
  // because at least `distance` pushes remain.
  bool offer(Id parent, const Move& move, int length, Id child, int distance);
  std::vector<Haul> best();

 private:
  struct Entry {
    int pushes;
    Id onward;  // the next milestone, if this is one
    Move move;
    int length;
  };
  Entry& entry(Id position);

  Space& space_;
  Pile<Entry> entries_;
  std::vector<Id> milestones_;
  Id finish_;
};

}  // namespace sokoban
