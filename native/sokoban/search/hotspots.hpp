// Pairs of cells where a box on one cuts a box on the other off from every target.
#pragma once

#include "../board/course.hpp"

namespace sokoban {

class Hotspots {
 public:
  Hotspots(const Course& course, Meter& meter) : cells_(course.maze.cells), pairs_(meter) {
    const Maze& maze = course.maze;
    if (cells_ > kMaxCells) return;
    pairs_.resize(std::size_t(cells_) * cells_);
    CellSet live = maze.none();
    (maze.floor - course.targets).each([&](Cell cell) {
      if (course.liveSides[cell]) live.add(cell);
    });
    Board board(maze, meter);
    live.each([&](Cell blocker) {
      CellSet cutOff = live;
      cutOff.remove(blocker);
      board.load(maze.only(blocker));
      // A target that leads to another adds no source of its own.
      for (CellSet todo = course.targets; !todo.empty() && !cutOff.empty();) {
        eachSource(board, todo.first(), course.pull,
                   [&](const Stop& stop) { cutOff.remove(stop.cell), todo.remove(stop.cell); });
      }
      cutOff.each([&](Cell cell) {
        pairs_[blocker * cells_ + cell] = pairs_[cell * cells_ + blocker] = 1;
      });
    });
  }

  int pair(Cell a, Cell b) const { return pairs_.empty() ? 0 : pairs_[a * cells_ + b]; }

  // For each cell, with how many of `boxes` it pairs.
  void tally(const CellSet& boxes, std::vector<std::uint8_t>& heat) const {
    heat.assign(cells_, 0);
    if (pairs_.empty()) return;
    boxes.each([sum = heat.data(), pairs = pairs_.data(), cells = cells_](Cell box) {
      for (Cell cell = 0; cell < cells; ++cell) sum[cell] += pairs[box * cells + cell];
    });
  }

 private:
  static constexpr int kMaxCells = 1200;

  int cells_;
  Vector<std::uint8_t> pairs_;
};

}  // namespace sokoban
