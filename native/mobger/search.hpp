// Meets in the middle. Two trees grow towards each other until two clicks are left between them.
// The last layer on each side, which is by far the largest, is never stored: one side's
// fingerprints go into a filter, and the other side's are looked up in it.
#pragma once

#include "common/budget.hpp"
#include "mobger/fan.hpp"
#include "mobger/filter.hpp"
#include "mobger/tree.hpp"

namespace mobger {

inline constexpr int kMostClicks = 1000;

// Work is counted in single arrow moves, so a limit on it ends a search alike on every machine.
struct Question {
  std::int32_t clicks;       // sequences up to this length are searched for
  std::int32_t answers;      // 1, or 2 to learn whether there is a second shortest sequence
  std::uint64_t work;        // the most for that
  std::uint64_t extra_work;  // the most for longer sequences
};

struct Report {
  std::uint64_t work;
  std::int32_t answers;    // how many shortest sequences were found, up to 2
  std::int32_t ruled_out;  // no sequence has this length or less; -1 if there is none at all
};

class Search {
 public:
  Search(Poses step, Poses start, Poses target, const spielkiste::Budget& budget)
      : forward_(step, false),
        backward_(step, true),
        ahead_(forward_, start),
        behind_(backward_, target),
        fan_(static_cast<int>(step.size() / 8), static_cast<int>(start.size())),
        arrows_(start.size()),
        budget_(budget) {}

  void run(const Question& question) {
    wanted_ = question.answers;
    work_limit_ = question.work;
    if (!grow(ahead_) || !search_to(question.clicks)) return;
    work_limit_ = report.work + question.extra_work;
    while (is_open() && report.ruled_out < kMostClicks && search_to(report.ruled_out + 1)) continue;
  }

  Report report{};
  std::vector<int> solution;

 private:
  // What a fan costs for each arrow, measured against a single move.
  static constexpr std::uint64_t kFanWork = 6;

  bool is_open() const { return !report.answers && report.ruled_out >= 0; }
  int depth() const { return ahead_.depth() + behind_.depth(); }
  std::size_t bytes() const { return ahead_.bytes() + behind_.bytes(); }

  bool afford(std::uint64_t work) {
    if (report.work + work > work_limit_ || budget_.exhausted()) return false;
    report.work += work;
    return true;
  }

  // These return false if a limit ended them.
  bool search_to(int clicks) {
    while (is_open() && report.ruled_out < clicks) {
      const bool is_ahead_smaller = ahead_.leaves() < behind_.leaves();
      Tree& small = is_ahead_smaller ? ahead_ : behind_;
      Tree& large = is_ahead_smaller ? behind_ : ahead_;
      if (!(depth() + 2 == clicks ? leap(small, large) : grow(small))) return false;
    }
    return true;
  }

  bool grow(Tree& tree) {
    if (!afford(tree.growth_work())) return false;
    if (!tree.grow([&] {
          return bytes() < budget_.bytes() && tree.size() < 1u << 31 && !budget_.exhausted();
        }))
      return false;
    if (!tree.leaves()) {
      report.ruled_out = -1;
      return true;
    }
    if (depth() <= report.ruled_out) return true;
    const bool is_ahead_smaller = ahead_.leaves() < behind_.leaves();
    Tree& small = is_ahead_smaller ? ahead_ : behind_;
    Tree& large = is_ahead_smaller ? behind_ : ahead_;
    for (auto leaf = small.first_leaf(); leaf < small.size() && report.answers < wanted_; ++leaf) {
      if (leaf % 1024 == 1023 && budget_.exhausted()) return false;
      const std::uint32_t met = large.find_leaf(small.at(leaf));
      if (met != Tree::kNone) join(small, leaf, {}, large, met);
    }
    if (is_open()) report.ruled_out = depth();
    return true;
  }

  // Looks for one click between the trees' leaves, and then for two.
  bool leap(Tree& near, Tree& far) {
    if (!afford((near.leaves() + far.leaves()) * (arrows_ + 16) * kFanWork)) return false;
    if (bytes() >= budget_.bytes()) return false;
    Filter filter(
        std::min(near.leaves() * arrows_ * Filter::kBytesAnEntry, budget_.bytes() - bytes()));
    for (auto leaf = near.first_leaf(); leaf < near.size(); ++leaf) {
      if (budget_.exhausted()) return false;
      filter.add(fan_.spread(near.course, near.at(leaf)));
    }
    for (auto leaf = far.first_leaf(); leaf < far.size() && report.answers < wanted_; ++leaf) {
      if (budget_.exhausted()) return false;
      const std::uint64_t print = fan_.fingerprint(far.at(leaf));
      filter.match({&print, 1}, [&](int) { confirm(far, leaf, {}, far.at(leaf), near); });
    }
    if (!is_open()) return true;
    report.ruled_out = depth() + 1;
    for (auto leaf = far.first_leaf(); leaf < far.size() && report.answers < wanted_; ++leaf) {
      if (budget_.exhausted() || report.work > work_limit_) return false;
      filter.match(fan_.spread(far.course, far.at(leaf)), [&](int click) {
        if (report.answers >= wanted_) return;
        Pose middle[kMostCells];
        far.course.click(far.at(leaf), click, middle);
        confirm(far, leaf, {click}, {middle, arrows_}, near);
      });
    }
    if (is_open()) report.ruled_out = depth() + 2;
    return true;
  }

  // The filter may be wrong: does any click really lead from `middle` to a leaf of `other`?
  void confirm(const Tree& tree, std::uint32_t leaf, std::vector<int> between, Poses middle,
               Tree& other) {
    report.work += arrows_ * arrows_;
    between.push_back(0);
    for (int& click = between.back(); click < std::ssize(middle); ++click) {
      Pose reached[kMostCells];
      tree.course.click(middle, click, reached);
      const std::uint32_t met = other.find_leaf({reached, arrows_});
      if (met != Tree::kNone) join(tree, leaf, between, other, met);
    }
  }

  // Counts the sequences that run from one root to the other through these leaves.
  void join(const Tree& tree, std::uint32_t leaf, const std::vector<int>& between,
            const Tree& other, std::uint32_t met) {
    report.answers = std::min(2, report.answers + tree.ways(leaf) * other.ways(met));
    if (!solution.empty()) return;
    tree.trace(leaf, solution);
    std::ranges::reverse(solution);
    solution.insert(solution.end(), between.begin(), between.end());
    other.trace(met, solution);
    if (tree.course.is_backward) std::ranges::reverse(solution);
  }

  const Course forward_, backward_;
  Tree ahead_, behind_;
  Fan fan_;
  const std::size_t arrows_;
  const spielkiste::Budget& budget_;
  int wanted_ = 1;
  std::uint64_t work_limit_ = 0;
};

}  // namespace mobger
