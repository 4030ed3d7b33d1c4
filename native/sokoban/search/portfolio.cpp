#include "portfolio.hpp"

namespace sokoban {
namespace {

constexpr std::int64_t kTurn = 400'000;  // the work that a search may do at a time
constexpr std::int64_t kLarge = 20'000;  // squares times boxes
constexpr std::size_t kQuickRounds = 3;  // which solve most levels, by feature-space search alone
constexpr int kRetargetingTurns = 4;     // for each turn of a feature-space search

// The fewer positions a level has, the more brute force is worth. Only the last thread uses it, as
// two would see the same positions.
int bruteForceTurns(const Problem& push, const Problem& pull, int thread, int threads) {
  if (thread != threads - 1) return 0;
  const double bits = placementBits(push, pull);
  const int turns = bits < 36 ? 10 : bits < 46 ? 2 : 0;
  return threads == 1 ? turns : 3 * turns;
}

}  // namespace

Portfolio::Portfolio(const Maze& maze, Quota& quota, Exchange& exchange, int thread, int threads,
                     std::function<void(Id)> tally)
    : maze_(maze),
      quota_(quota),
      push_(maze, quota, false),
      pull_(maze, quota, true),
      exchange_(exchange),
      thread_(thread),
      threads_(threads),
      nextStrategy_(thread),
      bruteForceTurns_(bruteForceTurns(push_.problem, pull_.problem, thread, threads)),
      tally_(std::move(tally)) {}

Portfolio::Epoch::Epoch(Portfolio& owner)
    : tree(owner.maze_, owner.quota_),
      retargeting(owner.push_, owner.pull_, tree, owner.quota_, owner.nextStrategy_) {
  owner.pull_.enterRoots(tree);
  owner.push_.enterRoots(tree);
}

Outcome Portfolio::run() {
  // Breadth and depth alternate: many searches share the memory, then few.
  for (bool broad = true;; broad = !broad) {
    try {
      Epoch epoch(*this);
      bool settled = giveHeadStart(epoch);
      for (std::size_t round = 1; !settled; ++round)
        settled = playRound(epoch, round, broad ? 64 : 3);
      if (!epoch.tree.solution) return {Status::kImpossible, ""};
      return {Status::kSolved, spell(maze_, quota_, carryOut(maze_, quota_, *epoch.tree.solution))};
    } catch (const std::bad_alloc&) {
      bruteForceTurns_ = 0;  // It would only see the same positions again.
      quota_.spend(kTurn);
    }
  }
}

bool Portfolio::giveHeadStart(Epoch& epoch) {
  const std::int64_t size = maze_.floor.count() * push_.problem.count;
  if (size <= kLarge) return false;
  Fess& search =
      epoch.searches.emplace_back(push_, push_.problem, epoch.tree, quota_, kShortMoves,
                                  makePlan(push_.problem, quota_, kShortMoves.planRules(), 0, 0));
  for (std::int64_t work = 100 * size; work > 0; work -= kTurn)
    if (giveTurn(epoch, search)) return true;
  return false;
}

bool Portfolio::playRound(Epoch& epoch, std::size_t round, std::size_t maxSearches) {
  if (std::has_single_bit(round) && push_.startIsLost(static_cast<Id>(200 * round))) return true;
  for (Fess& search : epoch.searches)
    if (giveTurn(epoch, search)) return true;
  if (round > kQuickRounds) {
    const std::int64_t work = std::ssize(epoch.searches) * kTurn;
    if (giveBruteForceTurn(epoch, bruteForceTurns_ * work)) return true;
    for (int turn = 0; turn < kRetargetingTurns && !epoch.tree.solution; ++turn) {
      epoch.retargeting.run(epoch.searches, work);
      sharePairs(epoch.retargeting);
    }
    if (epoch.tree.solution) return true;
  }
  while (epoch.searches.size() < std::min(maxSearches, 3 + round / 5)) {
    const Strategy strategy = strategyNumber(nextStrategy_);
    nextStrategy_ += threads_;
    Direction& direction = strategy.pull ? pull_ : push_;
    const auto planWork = static_cast<std::int64_t>(8 + round / 2) * kTurn;
    Fess& search = epoch.searches.emplace_back(
        direction, direction.problem, epoch.tree, quota_, strategy,
        makePlan(direction.problem, quota_, strategy.planRules(), strategy.seed, planWork));
    if (giveTurn(epoch, search)) return true;
  }
  return false;
}

bool Portfolio::giveTurn(Epoch& epoch, Fess& search) {
  const bool dry = !search.run(kTurn);
  const Id positions = epoch.tree.positions.size();
  tally_(positions - epoch.counted);
  epoch.counted = positions;
  // Pulling cannot tell a level that starts solved from one that has been solved again.
  if (epoch.tree.solution || (dry && !(search.pulls() && maze_.boxes == maze_.goals))) return true;
  sharePatterns();
  return false;
}

bool Portfolio::giveBruteForceTurn(Epoch& epoch, std::int64_t work) {
  if (work == 0) return false;
  if (!epoch.bruteForce)
    epoch.bruteForce =
        BruteForce::make(push_, pull_, epoch.tree, quota_, quota_.freeBytes() / 3 * 2);
  const auto state = epoch.bruteForce ? epoch.bruteForce->run(work) : BruteForce::State::kFull;
  if (state == BruteForce::State::kFull) {
    epoch.bruteForce.reset();
    bruteForceTurns_ = 0;
  }
  return epoch.tree.solution || state == BruteForce::State::kDry;
}

void Portfolio::sharePairs(Retargeting& retargeting) {
  std::vector<SharedPair> news = retargeting.takeNews();
  if (threads_ == 1) return;
  for (SharedPair& pair : news) exchange_.pairs.send(thread_, std::move(pair));
  for (const SharedPair& pair : exchange_.pairs.receive(thread_, nextPair_))
    retargeting.adopt(pair);
}

void Portfolio::sharePatterns() {
  if (threads_ == 1) return;
  for (const bool pull : {false, true}) {
    const Patterns& patterns = (pull ? pull_ : push_).patterns;
    for (Id id = patternsSent_[pull]; id < patterns.size(); ++id)
      exchange_.patterns.send(thread_, {pull, patterns.boxes(id), patterns.reach(id)});
  }
  for (const auto& [pull, boxes, reach] : exchange_.patterns.receive(thread_, nextPattern_)) {
    Patterns& patterns = (pull ? pull_ : push_).patterns;
    if (patterns.find(boxes, reach.first(), boxes.first()) == kNoId) patterns.add(boxes, reach);
  }
  patternsSent_ = {push_.patterns.size(), pull_.patterns.size()};
}

}  // namespace sokoban
