#include "lane.hpp"

namespace sokoban {
namespace {
constexpr int kFirstBatch = 8;
}

Lane::Lane(Front& front, const Course& aim, Space& space, Meter& meter, const Style& style,
           Plan plan, Ledger* ledger)
    : front_(front),
      headsForEnd_(&aim == &front.course),
      space_(space),
      meter_(meter),
      style_(style),
      plan_(std::move(plan)),
      ledger_(ledger),
      appraiser_(front, meter, style_, plan_),
      matching_(aim, meter),
      nodes_(meter),
      matchings_(meter, front.course.count),
      moves_(meter),
      expanded_(meter),
      cells_(meter),
      cellIds_(meter),
      dice_(style.seed) {
  if (!matching_.assign(front.course.origins)) return;
  for (Id root : ledger ? ledger->milestones() : front.enterRoots(space)) {
    if (ledger) matching_.assign(space.positions.boxes(root));
    expand(root, 0, kNoId, {});
  }
}

void Lane::adopt(Id position) {
  if (space_.link(position).dead || isExpanded(position)) return;
  if (matching_.assign(space_.positions.boxes(position))) expand(position, 0, kNoId, {});
}

bool Lane::run(std::int64_t work) {
  const std::int64_t end = meter_.work() + work - debt_;
  while (tickets_ > 0 && !space_.solution && meter_.work() < end) advance(nextCell());
  debt_ = std::max<std::int64_t>(0, meter_.work() - end);
  return tickets_ > 0 || space_.solution;
}

Id Lane::nextCell() {
  if (const Word roll = dice_.roll(); style_.eager && roll >> 63) {
    int rank = 3 * std::countr_zero(roll) + static_cast<int>((roll >> 32) % 3);
    for (const auto& [key, cell] : cellIds_) {
      meter_.spend(1);
      if (!cells_[cell].tickets.empty() && rank-- == 0) return cell;
    }
  }
  for (;; meter_.spend(1)) {
    if (turn_ >= cells_.size()) turn_ = 0;
    if (!cells_[turn_++].tickets.empty()) return static_cast<Id>(turn_ - 1);
  }
}

// Tries the cell's moves until one leads somewhere new.
void Lane::advance(Id cell) {
  for (int tries = 0; tries < 64 && !cells_[cell].tickets.empty() && !space_.solution; ++tries) {
    auto& tickets = cells_[cell].tickets;
    std::pop_heap(tickets.begin(), tickets.end());
    const Id id = tickets.back().node;
    tickets.pop_back(), --tickets_;
    meter_.spend(25);
    Node& node = *nodes_[id];
    if (space_.link(node.position).dead) continue;
    if (node.next == node.end) {
      matching_.load(matchings_[id]);
      appraise(node.position, {});
      std::erase_if(appraiser_.moves, [&](Rated move) { return move <= node.last; });
      batch_.clear();
      listMoves(id);
      continue;
    }
    const Rated move = *moves_[node.next++];
    enqueue(id);
    const Id child = front_.enter(space_, node.position, move.move());
    if (child == kNoId || !admits(id, move, child)) continue;
    const bool stale = style_.fresh && move.detour();
    return expand(child, node.detours + move.detour(), cell,
                  stale ? node.interests.after(move.move()) : Advisors::Interests{});
  }
}

// Whether `child` is worth expanding; if so, the matching is now its own.
bool Lane::admits(Id node, Rated rated, Id child) {
  if (!ledger_ && isExpanded(child)) return false;
  const Move move = rated.move();
  matching_.load(matchings_[node]);
  if (!matching_.move(move.from, move.to)) return space_.link(child).dead |= headsForEnd_, false;
  return !ledger_ ||
         ledger_->offer(nodes_[node]->position, move, rated.length(), child, matching_.cost());
}

Word& Lane::expandedWord(Id position) {
  while (expanded_.size() <= position / 64) *expanded_.append() = 0;
  return *expanded_[position / 64];
}

void Lane::appraise(Id position, const Advisors::Interests& stale) {
  appraiser_.advisors.reset(stale);
  appraiser_.appraise(space_, position, matching_,
                      ledger_ ? ledger_->record() - ledger_->pushes(position) : INT32_MAX);
}

void Lane::expand(Id position, int detours, Id parentCell, const Advisors::Interests& stale) {
  expandedWord(position) |= Word{1} << position % 64;
  appraise(position, stale);
  if (appraiser_.moves.empty()) return;
  std::int64_t score = style_.score(appraiser_.features);
  if (ledger_) score += std::int64_t{style_.pushPrice} * ledger_->pushes(position);
  best_ = std::min(best_, {score, position});
  const Id cell = cellFor(appraiser_.features, parentCell);
  matching_.save(matchings_.append());
  *nodes_.append() = {
      position, cell, 0, 0, {}, score, detours, kFirstBatch, appraiser_.advisors.interests};
  listAdvice(position);
  listMoves(nodes_.size() - 1);
}

Id Lane::cellFor(const Features& features, Id parentCell) {
  const GridKey key = project(style_.grid, features);
  if (parentCell != kNoId &&
      (style_.inherit ? key >= cells_[parentCell].key : key == cells_[parentCell].key))
    return parentCell;
  const auto [entry, fresh] = cellIds_.try_emplace(key, static_cast<Id>(cells_.size()));
  if (fresh) cells_.push_back({key, Vector<Ticket>(meter_)});
  return entry->second;
}

void Lane::listAdvice(Id position) {
  batch_.clear();
  for (const auto& [moves, count] : appraiser_.advisors.advice) {
    for (int i = 0; i < count; ++i) {
      if (std::find(batch_.begin(), batch_.end(), moves[i]) != batch_.end()) break;
      if (front_.enter(space_, position, moves[i].move()) == kNoId) continue;
      batch_.push_back(moves[i]);
      break;
    }
  }
}

// Adds the best of the appraiser's moves to the advice in the batch, and hands that to the node.
void Lane::listMoves(Id id) {
  Node& node = *nodes_[id];
  auto& moves = appraiser_.moves;
  const auto count = std::min<std::ptrdiff_t>(std::ssize(moves), node.batch);
  std::partial_sort(moves.begin(), moves.begin() + count, moves.end());
  meter_.spend(10 + std::ssize(moves) / 2 + 2 * count);
  node.last = count < std::ssize(moves) ? moves[count - 1] : Rated();
  node.batch = std::min(4 * node.batch, 1 << 14);
  const auto advised = std::ssize(batch_);
  for (auto move = moves.begin(); move != moves.begin() + count; ++move)
    if (std::count(batch_.begin(), batch_.begin() + advised, *move) == 0)
      batch_.push_back(move->asDetour());
  auto rank = [&](Rated move) {
    return std::pair(move.detour() * style_.detour + move.score(), move);
  };
  std::sort(batch_.begin(), batch_.end(), [&](Rated a, Rated b) { return rank(a) < rank(b); });
  node.next = moves_.size();
  for (Rated move : batch_) *moves_.append() = move;
  node.end = moves_.size();
  enqueue(id);
}

void Lane::enqueue(Id id) {
  const Node& node = *nodes_[id];
  const bool listed = node.next < node.end;
  if (!listed && node.last == Rated()) return;
  const Rated move = listed ? *moves_[node.next] : node.last.asDetour();
  const std::int64_t detours = node.detours + move.detour();
  auto& tickets = cells_[node.cell].tickets;
  tickets.push_back({detours * style_.detour + node.score + move.score(), id});
  std::push_heap(tickets.begin(), tickets.end());
  ++tickets_;
}

}  // namespace sokoban
