// Lists the moves from a position, each scored by the features of where it leads. None of those
// positions is built: every feature of theirs is derived in constant time.
#pragma once

#include "../board/matching.hpp"
#include "advisors.hpp"
#include "front.hpp"

namespace sokoban {

class Appraiser {
 public:
  Appraiser(Front& front, Meter& meter, const Style& style, const Plan& plan);

  // `matching` must be that of the position. A move is left out if no solution that begins with it
  // can have fewer than `allowance` pushes.
  void appraise(Space& space, Id id, const Matching& matching, int allowance);

  Features features{};
  std::vector<Rated> moves;  // scored relative to the position itself
  Advisors advisors;

 private:
  void appraiseBox(Cell box, const std::vector<Stop>& stops, bool opens, const Matching& matching);

  Front& front_;
  Meter& meter_;
  const Style& style_;
  Board board_;
  Progress progress_;
  std::vector<std::uint8_t> heat_;
  std::vector<int> potential_, crowding_;
  CellSet priced_;
  int allowance_ = 0;
  Word salt_ = 0;
};

}  // namespace sokoban
