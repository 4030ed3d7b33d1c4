#include "style.hpp"

namespace sokoban {
namespace {

constexpr int kStrict = 1'000'000;  // a detour that no difference in features outweighs
constexpr Features kPacking{4000, 4000, 1000, 300, 100, 30};
constexpr Features kLoose{300, 4000, 1000, 300, 100, 30};
constexpr Features kSpreading{4000, 4000, 1000, 300, 100, -10};  // makes room before it packs
constexpr Features kGreedy{300, 4000, 1000, 300, 100, 400};

constexpr Style kOpeners[] = {
    {.unpack = true},
    {.pull = true, .sinks = Sinks::kMainArea, .grid = Grid::kNet, .inherit = true, .fresh = true},
    {.sinks = Sinks::kMainArea, .grid = Grid::kNet, .fresh = true},
    {.sinks = Sinks::kNone, .grid = Grid::kFine, .weights = kGreedy, .detour = 0, .eager = false},
    {.pull = true, .grid = Grid::kNetAndHeat, .weights = kGreedy, .detour = 1000, .noise = 200},
    {.grid = Grid::kNetAndHeat, .weights = kSpreading, .detour = 1000, .clearing = 20},
    {.grid = Grid::kNetAndDistance, .detour = 1000, .noise = 200, .fresh = true},
    {.sinks = Sinks::kNone, .grid = Grid::kNet, .weights = kLoose, .detour = 1000, .inherit = true},
    {.grid = Grid::kDistance, .detour = kStrict},
};

}  // namespace

GridKey project(Grid grid, const Features& f) {
  const int net = f.strays - f.packed;
  switch (grid) {
    case Grid::kFine:
      return {f.strays, -f.packed, f.regions, f.bridges};
    case Grid::kCoarse:
      return {-f.packed, f.regions, 0, 0};
    case Grid::kNet:
      return {net, f.regions, f.bridges, 0};
    case Grid::kNetAndDistance:
      return {net, f.regions, f.distance / 4, 0};
    case Grid::kNetAndHeat:
      return {net, f.regions, f.heat / 4, 0};
    case Grid::kDistance:
      break;
  }
  return {f.distance / 8, f.regions, f.bridges, 0};
}

Style styleNumber(int number) {
  if (number < static_cast<int>(std::size(kOpeners))) return kOpeners[number];
  Dice dice(static_cast<Word>(number));
  Style style;
  style.pull = dice.pick({false, false, true});
  style.sinks = dice.pick({Sinks::kEachOnce, Sinks::kEachOnce, Sinks::kMainArea,
                           style.pull ? Sinks::kMainArea : Sinks::kNone});
  style.grid = dice.pick({Grid::kFine, Grid::kCoarse, Grid::kNet, Grid::kNetAndDistance,
                          Grid::kNetAndHeat, Grid::kDistance});
  style.weights = dice.pick({kPacking, kPacking, kLoose});
  style.weights.distance = dice.pick({-100, -20, 10, 30, 30, 30, 100, 400});
  style.weights.heat = dice.pick({20, 100, 100, 300});
  style.detour = dice.pick({0, 1000, 4000, 4000, kStrict});
  style.clearing = dice.pick({0, 0, 0, 0, 10, 20});
  style.noise = dice.pick({8, 50, 200});
  style.inherit = dice.pick({false, false, true});
  style.eager = dice.pick({false, true, true, true});
  style.unpack = dice.pick({false, true});
  style.fresh = dice.pick({false, true});
  style.seed = dice.roll();
  return style;
}

Style sortieStyle(Dice& dice, bool pull) {
  Style style = styleNumber(static_cast<int>(std::size(kOpeners) + dice.roll() % 1'000'000));
  style.pull = pull, style.eager = true, style.clearing = 0;
  style.sinks = dice.pick({Sinks::kEachOnce, Sinks::kEachOnce, Sinks::kMainArea, Sinks::kNone});
  style.weights.distance = dice.pick({10, 30, 30, 100, 400});
  return style;
}

}  // namespace sokoban
