// Shortens a solution by turns of solving it anew and of vicinity search.
#pragma once

#include <functional>

#include "vicinity.hpp"

namespace sokoban {

using Improved = std::function<void(int moves, int pushes)>;

// `lurd` has capitals for pushes. Never gives a worse solution than `lurd`, and calls `improved`
// with each better one. Ends early if the solution is proved optimal. Throws std::invalid_argument
// if `lurd` is no solution.
std::string optimize(const Maze& maze, const spielkiste::Budget& budget, std::string_view lurd,
                     Objective objective, const Improved& improved);

}  // namespace sokoban
