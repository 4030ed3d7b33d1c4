#include "retargeting.hpp"

#include "neighbourhoods.hpp"

namespace sokoban {
namespace {
constexpr std::int64_t kShortest = 1'000'000;  // work
constexpr std::size_t kRemembered = 4;         // positions of each direction
constexpr std::size_t kMaxPairs = 16;
constexpr int kNarrowingPercent = 50, kNeighbourhoodPercent = 50;  // of the searches
}  // namespace

void Retargeting::run(std::list<Fess>& searches, std::int64_t work) {
  // On a huge level, a second table of distances would leave no room for the searches.
  if (quota_.freeBytes() / 8 < directions_[0]->problem.distance.size()) return;
  for (credit_ += work; credit_ > 0 && !tree_.solution;) {
    const std::int64_t began = quota_.work();
    const bool pull = random_.pick({false, true});
    if (!pairs_.empty() && random_.chance(kNarrowingPercent)) {
      narrow(pull);
    } else {
      explore(searches, pull);
    }
    credit_ -= std::max(quota_.work() - began, kShortest / 4);
  }
}

void Retargeting::explore(std::list<Fess>& searches, bool pull) {
  const Id goal = pickPosition(searches, !pull, 1);
  const Id start = random_.next() % 4 == 0 ? kNoId : pickPosition(searches, pull, 2);
  const auto pair = search(pull, start, goal);
  if (!pair) return;
  remember(pair->positions[pull]);
  if (goal == kNoId) return;
  keep(*pair);
  announce(*pair);
}

void Retargeting::narrow(bool pull) {
  Pair& pair = *std::min_element(pairs_.begin(), pairs_.end(), promisesMore);
  // A pair that keeps failing is probably lost in a way that no rule sees.
  auto percent = [&](int perFailure) {
    return static_cast<int>(random_.next() % (std::min(perFailure * pair.failures, 100) + 1));
  };
  const Id start = stepBack(pair.positions[pull], percent(20));
  const Id goal = stepBack(pair.positions[!pull], random_.pick({0, percent(5)}));
  ++pair.failures;
  if (goal == kNoId) return;
  const auto closer = search(pull, start, goal);
  if (!closer || closer->gap > pair.gap) return;
  pair.positions = closer->positions;
  if (closer->gap == pair.gap) return;
  pair = *closer;
  remember(pair.positions[pull]);
  announce(pair);
}

std::optional<Retargeting::Pair> Retargeting::search(bool pull, Id start, Id goal) {
  Direction& direction = *directions_[pull];
  Maze maze = direction.problem.maze;
  if (goal != kNoId) {
    (pull ? maze.boxes : maze.goals) = tree_.positions.boxes(goal);
    if (pull) maze.player = tree_.positions.player(goal);
  }
  const Problem aim(maze, quota_, pull);
  const Id best = start != kNoId && random_.chance(kNeighbourhoodPercent)
                      ? searchNeighbourhoods(direction, aim, tree_, quota_, random_, start)
                      : searchWholeLevel(direction, aim, start);
  const int gap = best == kNoId ? kNoWay : gapTo(aim, quota_, tree_.positions.boxes(best));
  if (gap == kNoWay) return std::nullopt;
  return Pair{.positions = {pull ? goal : best, pull ? best : goal}, .gap = gap};
}

Id Retargeting::searchWholeLevel(Direction& direction, const Problem& aim, Id start) {
  const Strategy strategy = retargetedStrategy(random_, aim.pull);
  const std::int64_t work = kShortest * random_.pick({1, 1, 2, 4});
  Fess fess(direction, aim, tree_, quota_, strategy,
            makePlan(aim, quota_, strategy.planRules(), strategy.seed, work / 2));
  if (start != kNoId) fess.adopt(start);
  fess.run(work);
  return fess.best();
}

Id Retargeting::pickPosition(std::list<Fess>& searches, bool pull, int thirds) {
  std::vector<Id> bests;
  if (random_.pick({false, true})) bests = reached_[pull];
  if (bests.empty())
    for (Fess& search : searches)
      if (search.pulls() == pull && search.best() != kNoId) bests.push_back(search.best());
  if (bests.empty()) return kNoId;
  // The best position itself is often lost in a way that no rule sees.
  const Id best = bests[random_.next() % bests.size()];
  return stepBack(best, 33 * static_cast<int>(random_.next() % (thirds + 1)));
}

Id Retargeting::stepBack(Id position, int percent) {
  constexpr Id kProofLimit = 400;
  std::vector<Id> way;
  for (Id at = position; at != kNoId; at = tree_.link(at).parent) way.push_back(at);
  Direction& direction = *directions_[tree_.link(position).pulled];
  return direction.retreatFromDeadlock(tree_, way[(way.size() - 1) * percent / 100], kProofLimit);
}

void Retargeting::remember(Id position) {
  auto& reached = reached_[tree_.link(position).pulled];
  if (reached.size() == kRemembered) reached.erase(reached.begin());
  reached.push_back(position);
}

bool Retargeting::promisesMore(const Pair& a, const Pair& b) {
  auto cost = [](const Pair& pair) {
    return std::int64_t{pair.gap + 4 * kGapPerBox} * (2 + pair.failures);
  };
  return cost(a) < cost(b);
}

void Retargeting::keep(const Pair& pair) {
  pairs_.push_back(pair);
  if (pairs_.size() > kMaxPairs)
    pairs_.erase(std::max_element(pairs_.begin(), pairs_.end(), promisesMore));
}

void Retargeting::announce(const Pair& pair) {
  news_.push_back({{tree_.pathTo(pair.positions[0]), tree_.pathTo(pair.positions[1])}, pair.gap});
}

void Retargeting::adopt(const SharedPair& shared) {
  Pair pair{.positions = {}, .gap = shared.gap};
  for (const bool pull : {false, true}) {
    pair.positions[pull] = directions_[pull]->enterPath(tree_, shared.paths[pull]);
    if (tree_.solution) return;
  }
  keep(pair);
}

}  // namespace sokoban
