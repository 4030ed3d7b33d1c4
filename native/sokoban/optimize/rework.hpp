// Saves pushes by solving the level again, with a price on every push that the matching calls
// needless, from all the positions of the known solution at once.
#pragma once

#include "../search/front.hpp"
#include "../search/style.hpp"

namespace sokoban {

// Gives a solution with no more pushes than `solution`. `dice` pick the style of the search.
Pushes rework(Front& front, Meter& meter, const Pushes& solution, Dice& dice, std::int64_t work);

}  // namespace sokoban
