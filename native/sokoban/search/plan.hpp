// An order in which to fill the targets. It only guides the search, and never prunes.
#pragma once

#include "../board/course.hpp"

namespace sokoban {

// `stages[0]` may be filled in any order; each later stage adds a box or moves a parked one.
struct Plan {
  Plan(const Course& course, Meter& meter, Vector<CellSet> steps);

  Vector<CellSet> stages;
  // For each stage, the cells where a box is not part of it, and will be shut in by later ones.
  Vector<CellSet> strays;
};

// How far a position has got with a plan, and how that changes when one box moves.
class Progress {
 public:
  struct Standing {
    int packed, strays;
  };

  Progress(const Plan& plan, Meter& meter, int cells)
      : plan_(plan), meter_(meter), stageWith_(cells) {}

  void load(const CellSet& boxes);
  Standing standing() const { return standing_; }
  void lift(Cell box);
  Standing with(Cell box) const;

 private:
  struct Gap {
    int stage;
    Cell missing;  // 0 if the stage is complete
  };
  Standing measure(const CellSet& boxes, int stage) const;

  const Plan& plan_;
  Meter& meter_;
  CellSet boxes_, others_;
  std::vector<Gap> gaps_;  // the stages that lack at most one box, in order
  std::vector<int> stageWith_;
  std::vector<Cell> marked_;
  int stage_ = 0;
  Standing standing_{}, without_{};
};

}  // namespace sokoban
