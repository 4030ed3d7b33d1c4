// Short searches from a good position of one direction towards a good one of the other.
//
// Lanes that head for the far end seldom meet, as they take different ways. A sortie treats a
// position of the other direction as its goal, with a matching and a packing order of its own.
// Where it falls short, its best position becomes a start or a goal for later ones.
#pragma once

#include <list>

#include "lane.hpp"

namespace sokoban {

class Sorties {
 public:
  Sorties(Front& push, Front& pull, Space& space, Meter& meter, Word seed)
      : fronts_{&push, &pull}, space_(space), meter_(meter), dice_(seed) {}

  // Spends about `work`, unless a solution is noted in the space before.
  void run(const std::list<Lane>& lanes, std::int64_t work);

 private:
  void sally(const std::list<Lane>& lanes, bool pull);
  // A position on the way to a recent best of this direction, at most `thirds` of it back.
  Id outpost(const std::list<Lane>& lanes, bool pull, int thirds);

  std::array<Front*, 2> fronts_;
  Space& space_;
  Meter& meter_;
  Dice dice_;
  std::array<std::vector<Id>, 2> reached_;  // by the latest sorties of each direction
  std::int64_t credit_ = 0;
};

}  // namespace sokoban
