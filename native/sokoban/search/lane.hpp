// One feature-space search (FESS; Shoham and Schaeffer, CoG 2020).
//
// Positions fall into cells by their features. The cells take turns, and each tries its cheapest
// move, where the main cost is the number of detours on the way there: moves that no advisor
// suggested. Every move is tried in the end, so a lane that runs dry proves the level impossible.
#pragma once

#include <map>

#include "appraiser.hpp"
#include "ledger.hpp"

namespace sokoban {

class Lane {
 public:
  // With a ledger, the lane starts from its milestones and looks for cheaper ways.
  // It heads for the targets of `aim`. Unless that is the front's course, running dry proves
  // nothing.
  Lane(Front& front, const Course& aim, Space& space, Meter& meter, const Style& style, Plan plan,
       Ledger* ledger = nullptr);

  // Also searches from this position, which its own direction has reached.
  void adopt(Id position);

  // Searches until a solution is noted in the space or `work` is spent. False once it has run dry.
  bool run(std::int64_t work);
  bool pulls() const { return style_.pull; }
  // The position with the best score so far, or kNoId.
  Id best() const { return best_.second; }

 private:
  // Only a node's next few moves are kept; the following ones are listed again when needed.
  struct Node {
    Id position;
    Id cell;
    Id next, end;  // in `moves_`
    Rated last;    // the latest move listed, while there are more
    std::int64_t score;
    int detours;
    int batch;
    Advisors::Interests interests;
  };
  struct Ticket {
    std::int64_t priority;
    Id node;
    bool operator<(const Ticket& other) const {
      return priority != other.priority ? priority > other.priority : node < other.node;
    }
  };
  struct FeatureCell {
    GridKey key;
    Vector<Ticket> tickets;
  };

  Id nextCell();
  void advance(Id cell);
  bool admits(Id node, Rated move, Id child);
  void appraise(Id position, const Advisors::Interests& stale);
  void expand(Id position, int detours, Id parentCell, const Advisors::Interests& stale);
  Id cellFor(const Features& features, Id parentCell);
  void listAdvice(Id position);
  void listMoves(Id node);
  void enqueue(Id node);
  Word& expandedWord(Id position);
  bool isExpanded(Id position) { return expandedWord(position) >> position % 64 & 1; }

  Front& front_;
  const bool headsForEnd_;
  Space& space_;
  Meter& meter_;
  const Style style_;
  const Plan plan_;
  Ledger* ledger_;
  Appraiser appraiser_;
  Matching matching_;
  Pile<Node> nodes_;
  Pile<Matching::Pair> matchings_;
  Pile<Rated> moves_;
  Pile<Word> expanded_;  // a bit for each position of the space
  Vector<FeatureCell> cells_;
  std::map<GridKey, Id, std::less<>, Metered<std::pair<const GridKey, Id>>> cellIds_;
  std::vector<Rated> batch_;
  Dice dice_;
  std::pair<std::int64_t, Id> best_{INT64_MAX, kNoId};
  std::int64_t debt_ = 0;  // work beyond what earlier runs allowed
  std::size_t turn_ = 0;
  std::size_t tickets_ = 0;
};

}  // namespace sokoban
