#include "solver.hpp"

#include <functional>
#include <list>
#include <mutex>
#include <system_error>
#include <thread>

#include "sorties.hpp"

namespace sokoban {
namespace {

constexpr std::int64_t kTurn = 400'000;   // the work that a lane may do at a time
constexpr std::int64_t kLarge = 20'000;   // squares times boxes
constexpr std::size_t kFirstSorties = 4;  // the round; most levels are solved before
constexpr std::size_t kBytesPerThread = 12 << 20;

// Turns the boxes that are frozen from the start into walls. False if that makes the level
// hopeless.
bool wallInFrozenBoxes(Maze& maze, Meter& meter) {
  const Course course(maze, meter, false);
  CellSet ever = maze.reach(maze.player, maze.boxes);
  const CellSet frozen = frozenBoxes(course, maze.boxes, ever);
  if (frozen != maze.goals - ever || frozen == maze.boxes) return false;
  maze.floor = ever, maze.boxes -= frozen, maze.goals -= frozen;
  return true;
}

// One thread's search. Learned deadlocks stay; all else is dropped when the memory is full, and the
// search begins again with styles that it has not tried.
class Portfolio {
 public:
  Portfolio(const Maze& maze, Meter& meter, int firstStyle, int styleStep,
            std::function<void(Id)> tally)
      : maze_(maze),
        meter_(meter),
        push_(maze, meter, false),
        pull_(maze, meter, true),
        nextStyle_(firstStyle),
        styleStep_(styleStep),
        tally_(std::move(tally)) {}

  Outcome run() {
    for (int epoch = 0;; ++epoch) {
      try {
        // Breadth and depth alternate: many lanes share the memory, then few.
        const auto hauls = search(epoch % 2 == 0 ? 64 : 3);
        if (!hauls) return {Status::kImpossible, ""};
        return {Status::kSolved, spell(maze_, meter_, carryOut(maze_, meter_, *hauls))};
      } catch (const std::bad_alloc&) {
        meter_.spend(kTurn);
      }
    }
  }

 private:
  std::optional<std::vector<Haul>> search(std::size_t maxLanes) {
    Space space(maze_, meter_);
    pull_.enterRoots(space), push_.enterRoots(space);
    std::list<Lane> lanes;
    Sorties sorties(push_, pull_, space, meter_, static_cast<Word>(nextStyle_));
    Id counted = 0;
    // True once the answer is known.
    auto settles = [&](Lane& lane) {
      const bool dry = !lane.run(kTurn);
      tally_(space.positions.size() - std::exchange(counted, space.positions.size()));
      // Pulling cannot tell a level that starts solved from one that has been solved again.
      return space.solution || (dry && !(lane.pulls() && maze_.boxes == maze_.goals));
    };
    if (const std::int64_t size = maze_.floor.count() * push_.course.count; size > kLarge) {
      lanes.emplace_back(push_, push_.course, space, meter_, kNearsighted,
                         makePlan(push_.course, meter_, Sinks::kNone, 0, 0));
      for (std::int64_t headStart = 100 * size; headStart > 0; headStart -= kTurn)
        if (settles(lanes.back())) return space.solution;
    }
    for (std::size_t round = 1;; ++round) {
      if (std::has_single_bit(round) && push_.startIsLost(static_cast<Id>(200 * round)))
        return std::nullopt;
      for (Lane& lane : lanes)
        if (settles(lane)) return space.solution;
      if (round >= kFirstSorties) sorties.run(lanes, std::ssize(lanes) * kTurn);
      if (space.solution) return space.solution;
      while (lanes.size() < std::min(maxLanes, 3 + round / 5)) {
        const Style style = styleNumber(std::exchange(nextStyle_, nextStyle_ + styleStep_));
        Front& front = style.pull ? pull_ : push_;
        const auto planWork = static_cast<std::int64_t>(8 + round / 2) * kTurn;
        lanes.emplace_back(front, front.course, space, meter_, style,
                           makePlan(front.course, meter_, style.sinks, style.seed, planWork));
        if (settles(lanes.back())) return space.solution;
      }
    }
  }

  const Maze& maze_;
  Meter& meter_;
  Front push_, pull_;
  int nextStyle_, styleStep_;
  std::function<void(Id)> tally_;
};

}  // namespace

Outcome solve(const Maze& level, spielkiste::Budget& budget, int threads,
              volatile std::int64_t& positions) {
  if (level.walledOff) return {Status::kImpossible, ""};
  const std::size_t bytes = Meter::usable(budget);
  const auto affordable = static_cast<int>(std::min<std::size_t>(bytes / kBytesPerThread, 1024));
  threads = std::max(1, std::min(threads, affordable));

  std::mutex mutex;
  Outcome outcome;
  std::exception_ptr failure;
  auto tally = [&](Id more) {
    const std::lock_guard lock(mutex);
    positions = positions + more;
  };
  auto work = [&](int index) {
    try {
      Meter meter(budget, bytes / threads);
      Maze maze = level;
      Outcome found = wallInFrozenBoxes(maze, meter)
                          ? Portfolio(maze, meter, index, threads, tally).run()
                          : Outcome{Status::kImpossible, ""};
      const std::lock_guard lock(mutex);
      outcome = std::move(found);
    } catch (const Stopped&) {
    } catch (const std::bad_alloc&) {  // Not even the level's tables fit.
    } catch (...) {
      const std::lock_guard lock(mutex);
      failure = std::current_exception();
    }
    budget.stop();
  };

  std::vector<std::thread> others;
  others.reserve(threads);
  try {
    for (int index = 1; index < threads; ++index) others.emplace_back(work, index);
  } catch (const std::system_error&) {  // Those that did start will have to do.
  }
  work(0);
  for (std::thread& other : others) other.join();
  if (failure) std::rethrow_exception(failure);
  return outcome;
}

}  // namespace sokoban
