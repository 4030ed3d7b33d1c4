// Boxes that can never move again, and what they do to the rest of the level.
#pragma once

#include "../board/course.hpp"
#include "../board/positions.hpp"

namespace sokoban {

// Takes away every box that the player could move, again and again; what is left is frozen.
// `reach` grows to all that the player may ever walk on.
CellSet frozenBoxes(const Course& course, const CellSet& boxes, CellSet& reach);

// The level as it is once some boxes are frozen on targets and count as walls.
class Remnants {
 public:
  Remnants(const Course& course, Meter& meter);

  // The remnant for these frozen boxes, or kNoId when working out new ones has cost too much.
  Id find(const CellSet& frozen, const CellSet& reach);
  // Whether the other boxes can each be given a target of their own.
  bool matchable(Id remnant, const CellSet& loose);
  const std::uint8_t* liveSides(Id remnant) const {
    return remnant == kNoId ? course_.liveSides.data() : liveSides_[remnant];
  }

 private:
  void survey(const CellSet& frozen, const CellSet& reach);
  bool augment(int box, Word& tried);

  const Course& course_;
  Meter& meter_;
  Board board_;
  Positions known_;
  Pile<std::uint8_t> liveSides_;
  Pile<Word> targets_;  // for each cell, a bit for each target that it leads to
  Vector<Id> surveyed_;
  std::size_t capacity_;
  std::int64_t work_ = 0;
  std::array<Word, 64> options_{};
  std::array<int, 64> owner_{};
  Word taken_ = 0;
};

}  // namespace sokoban
