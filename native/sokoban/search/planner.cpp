#include "planner.hpp"

#include <algorithm>
#include <functional>
#include <map>

#include "direction.hpp"

namespace sokoban {
namespace {

CellSet mainArea(const Problem& problem, Quota& quota) {
  const Maze& maze = problem.maze;
  Board board(maze, quota);
  board.load(problem.targets);
  const CellSet outside = problem.origins - problem.targets;
  std::vector<int> visitors(maze.cells);
  outside.each([&](Cell box) {
    CellSet visited = maze.none();
    for (const Stop& stop : board.routes(box, kAllSides, problem.pull, problem.liveSides.data()))
      visited.add(stop.cell);
    visited.each([&](Cell cell) { ++visitors[cell]; });
  });
  const auto hub =
      static_cast<Cell>(std::max_element(visitors.begin(), visitors.end()) - visitors.begin());
  CellSet area = maze.none();
  if (visitors[hub] > 0)
    eachSource(board, hub, problem.pull, [&](const Stop& stop) { area.add(stop.cell); });
  return area & outside;
}

// For each cell, the pushes or pulls to the nearest target.
std::vector<int> targetDistances(const Problem& problem, Quota& quota) {
  std::vector<int> nearest(problem.maze.cells, Problem::kFar);
  problem.maze.floor.each([&](Cell cell) {
    for (int target = 0; target < problem.count; ++target)
      nearest[cell] = std::min<int>(nearest[cell], problem.distances(cell)[target]);
    quota.spend(problem.count / 8);
  });
  return nearest;
}

std::vector<int> parkingCosts(const Problem& problem, const Problem& back, Quota& quota,
                              Parking parking) {
  if (parking == Parking::kNearSinks) return targetDistances(back, quota);
  constexpr int kFarEnough = 60;  // pushes; keeps the cost below the score's other terms
  std::vector<int> costs = targetDistances(problem, quota);
  for (int& cost : costs) cost = std::max(0, kFarEnough - cost);
  return costs;
}

struct Step {
  Move move;
  bool vanishes;
};

class Planner {
 public:
  Planner(const Problem& problem, Quota& quota, PlanRules rules, Word seed)
      : maze_(problem.maze),
        quota_(quota),
        once_(rules.sinks == Sinks::kEachOnce),
        seed_(seed),
        back_(maze_, quota, !problem.pull, problem.targets,
              once_ ? problem.origins - problem.targets : mainArea(problem, quota)),
        mayStay_(problem.origins),
        board_(maze_, quota),
        seen_(quota, maze_.words, 0),
        sinks_(quota, maze_.words),
        nodes_(quota),
        parkingCost_(parkingCosts(problem, back_, quota, rules.parking)) {}

  Vector<CellSet> run(std::int64_t work) {
    const std::int64_t end = quota_.work() + work;
    back_.origins.each([&](Cell target) {
      if (!back_.liveSides[target]) mayStay_.add(target);
    });
    for (Cell player : startingPlaces(maze_, back_.pull))
      if (nodes_.empty() || quota_.work() < end)
        visit(back_.origins, player, back_.targets, {kNoId, {}, 0});
    for (bool busy = true; busy;) {
      busy = false;
      for (std::size_t cell = 0; cell < queues_.size(); ++cell) {
        if (best_.first == 0 || quota_.work() > end) return stages();
        busy |= advance(cell);
      }
    }
    return stages();
  }

 private:
  struct Node {
    Id parent;
    Step step;
    int weight;
  };
  struct Option {
    std::int64_t key;
    Node node;
    bool operator>(const Option& other) const { return key > other.key; }
  };
  static constexpr std::int64_t kWeight = std::int64_t{1} << 32;
  static constexpr std::size_t kKept = 40;

  bool advance(std::size_t cell) {
    while (!queues_[cell].empty()) {
      std::pop_heap(queues_[cell].begin(), queues_[cell].end(), std::greater<>());
      const Node node = queues_[cell].back().node;
      queues_[cell].pop_back();
      const Move& move = node.step.move;
      CellSet boxes = seen_.boxes(node.parent), sinks(sinks_[node.parent], maze_.words);
      boxes.remove(move.from);
      if (!node.step.vanishes) boxes.add(move.to);
      if (node.step.vanishes && once_) sinks.remove(move.to);
      if (visit(boxes, move.to + maze_.step[move.side], sinks.empty() ? back_.targets : sinks,
                node))
        return true;
    }
    return false;
  }

  bool visit(const CellSet& boxes, Cell player, const CellSet& sinks, const Node& node) {
    quota_.spend(50 + 10 * maze_.words);
    const CellSet reach = maze_.reach(player, boxes);
    const auto [id, fresh] = seen_.insert(boxes, reach.first());
    if (!fresh) return false;
    nodes_.push_back(node);
    sinks.copyTo(sinks_.append());
    const int left = boxes.count(), unmoved = (boxes & back_.origins).count();
    if (CellSet ever = reach; node.parent != kNoId && !node.step.vanishes &&
                              !frozenBoxes(back_, boxes, ever, node.step.move.to).within(mayStay_))
      return false;
    if (left < best_.first) best_ = {left, id};
    const auto [entry, opened] = cells_.try_emplace({left, unmoved}, queues_.size());
    if (opened) queues_.emplace_back(quota_);
    listOptions(id, boxes, reach, sinks);
    auto& queue = queues_[entry->second];
    for (const Option& option : options_) {
      queue.push_back(option);
      std::push_heap(queue.begin(), queue.end(), std::greater<>());
    }
    return true;
  }

  // Removals are free, and so are the best move off the targets and the best that opens a way.
  void listOptions(Id id, const CellSet& boxes, const CellSet& reach, const CellSet& sinks) {
    options_.clear();
    board_.load(boxes);
    const int connectivity = board_.topology().connectivity, weight = nodes_[id].weight;
    std::optional<Option> leaving, opening;
    (boxes & back_.movable(reach, maze_.floor - boxes)).each([&](Cell box) {
      board_.lift(box);
      const auto& stops = board_.routes(box, maze_.sidesIn(box, reach), back_.pull,
                                        back_.liveSides.data(), INT32_MAX, &sinks);
      auto option = [&](const Stop& stop, bool vanishes, Topology shape, int cost) {
        const int unmoved = !vanishes && back_.origins.has(stop.cell);
        const std::int64_t score =
            -(std::int64_t{vanishes} << 28) + (shape.connectivity << 14) +
            (shape.roomConnectivity << 11) +
            ((unmoved - back_.origins.has(box)) << 12) * !vanishes + cost * 8 +
            (seed_ ? mix(seed_ + box * 7919 + stop.cell * !vanishes) % 48 : 0);
        const Move move{static_cast<std::uint16_t>(box), stop.cell, stop.side};
        return Option{weight * kWeight + score, {id, {move, vanishes}, weight}};
      };
      const auto sink = std::find_if(stops.begin() + 1, stops.end(),
                                     [&](const Stop& stop) { return sinks.has(stop.cell); });
      if (sink != stops.end()) {
        options_.push_back(option(*sink, true, board_.topology(), sink->length));
      } else {
        for (auto stop = stops.begin() + 1; stop != stops.end(); ++stop) {
          const Topology shape = board_.topologyWith(stop->cell);
          Option park = option(*stop, false, shape, parkingCost_[stop->cell]);
          const bool leaves = back_.origins.has(box) && !back_.origins.has(stop->cell);
          if (leaves && (!leaving || *leaving > park)) leaving = park;
          if (shape.connectivity < connectivity && (!opening || *opening > park)) opening = park;
          park.key += kWeight;
          ++park.node.weight;
          options_.push_back(park);
        }
      }
      quota_.spend(2 * static_cast<std::int64_t>(stops.size()));
      board_.putBack(box);
    });
    if (options_.size() > kKept) {
      std::nth_element(options_.begin(), options_.begin() + kKept, options_.end(),
                       [](const Option& a, const Option& b) { return b > a; });
      options_.resize(kKept);
    }
    for (const auto& advice : {leaving, opening})
      if (advice) options_.push_back(*advice);
  }

  bool playable(const std::vector<Step>& steps, Cell player) {
    CellSet boxes = back_.origins;
    for (const auto& [move, vanishes] : steps) {
      if (!boxes.has(move.from)) return false;
      const int sides = maze_.sidesIn(move.from, maze_.reach(player, boxes));
      boxes.remove(move.from);
      board_.load(boxes);
      const auto& stops = board_.routes(move.from, sides, back_.pull, board_.anywhere());
      if (std::none_of(stops.begin(), stops.end(), [&, to = move](const Stop& stop) {
            return stop.cell == to.to && (stop.sides >> to.side & 1);
          }))
        return false;
      if (!vanishes) boxes.add(move.to);
      player = move.to + maze_.step[move.side];
    }
    return true;
  }

  // Joins two moves of one box wherever the parking between them was needless.
  void tidy(std::vector<Step>& steps, Cell player) {
    const std::int64_t end = quota_.work() + 3'000'000;
    for (std::size_t i = steps.size(); i-- > 0 && quota_.work() < end;) {
      if (steps[i].vanishes) continue;
      std::size_t next = i + 1;
      while (next < steps.size() && steps[next].move.from != steps[i].move.to) ++next;
      for (std::size_t kept : {next, i}) {
        std::vector<Step> shorter = steps;
        if (next < steps.size()) {
          shorter[kept] = steps[next];
          shorter[kept].move.from = steps[i].move.from;
        } else if (kept == i) {
          break;
        }
        shorter.erase(shorter.begin() + static_cast<std::ptrdiff_t>(i + next - kept));
        if (!playable(shorter, player)) continue;
        steps.swap(shorter);
        break;
      }
    }
  }

  Vector<CellSet> stages() {
    std::vector<Step> steps;
    Id id = best_.second;
    for (; nodes_[id].parent != kNoId; id = nodes_[id].parent) steps.push_back(nodes_[id].step);
    std::reverse(steps.begin(), steps.end());
    tidy(steps, seen_.player(id));
    Vector<CellSet> stages(1, back_.origins, quota_);
    for (const auto& [move, vanishes] : steps) {
      stages.push_back(stages.back());
      stages.back().remove(move.from);
      if (!vanishes) stages.back().add(move.to);
    }
    std::reverse(stages.begin(), stages.end());
    return stages;
  }

  const Maze& maze_;
  Quota& quota_;
  bool once_;
  Word seed_;
  Problem back_;
  CellSet mayStay_;
  Board board_;
  Positions seen_;
  BlockArray<Word> sinks_;
  Vector<Node> nodes_;
  std::vector<int> parkingCost_;
  std::map<std::pair<int, int>, std::size_t> cells_;
  std::vector<Vector<Option>> queues_;
  std::vector<Option> options_;
  std::pair<int, Id> best_{INT32_MAX, kNoId};  // fewest boxes left, and where
};

}  // namespace

PackingPlan makePlan(const Problem& problem, Quota& quota, PlanRules rules, Word seed,
                     std::int64_t work) {
  if (rules.sinks == Sinks::kNone)
    return PackingPlan(problem, quota, Vector<CellSet>(1, problem.targets, quota));
  return PackingPlan(problem, quota, Planner(problem, quota, rules, seed).run(work));
}

}  // namespace sokoban
