// First proof numbers for a position that has not been searched.
#pragma once

#include "monobusch/knowledge.hpp"
#include "monobusch/position.hpp"

namespace monobusch {

inline void guess(const Garden&, const Position& position, Squares safe, Knowledge& known) {
  known.need[position.side] = 4;
  known.need[position.side ^ 1] = 4 * std::popcount(safe);
}

}  // namespace monobusch
