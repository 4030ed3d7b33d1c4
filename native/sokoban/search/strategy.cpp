#include "strategy.hpp"

namespace sokoban {
namespace {

constexpr int kStrict = 1'000'000;  // a weight that no difference in features outweighs
constexpr Features kPacking{.packed = 4000,
                            .outOfPlan = 4000,
                            .connectivity = 1000,
                            .roomConnectivity = 300,
                            .hotspots = 100,
                            .distance = 30};
constexpr Features kLoose{.packed = 300,
                          .outOfPlan = 4000,
                          .connectivity = 1000,
                          .roomConnectivity = 300,
                          .hotspots = 100,
                          .distance = 30};
constexpr Features kSpreading{.packed = 4000,
                              .outOfPlan = 4000,
                              .connectivity = 1000,
                              .roomConnectivity = 300,
                              .hotspots = 100,
                              .distance = -10};  // makes room before it packs
constexpr Features kGreedy{.packed = 300,
                           .outOfPlan = 4000,
                           .connectivity = 1000,
                           .roomConnectivity = 300,
                           .hotspots = 100,
                           .distance = 400};

constexpr Strategy kFirstStrategies[] = {
    {.unpack = true},
    {.pull = true,
     .sinks = Sinks::kMainArea,
     .featureSpace = FeatureSpace::kNet,
     .inherit = true,
     .fresh = true},
    {.sinks = Sinks::kMainArea,
     .parking = Parking::kFarFromTargets,
     .featureSpace = FeatureSpace::kNet,
     .fresh = true},
    {.sinks = Sinks::kNone,
     .featureSpace = FeatureSpace::kFine,
     .weights = kGreedy,
     .weightCost = 0,
     .eager = false},
    {.pull = true,
     .featureSpace = FeatureSpace::kNetAndHotspots,
     .weights = kGreedy,
     .weightCost = 1000,
     .noise = 200},
    {.featureSpace = FeatureSpace::kNetAndHotspots,
     .weights = kSpreading,
     .weightCost = 1000,
     .clearing = 20},
    {.featureSpace = FeatureSpace::kNetAndDistance,
     .weightCost = 1000,
     .noise = 200,
     .fresh = true},
    {.sinks = Sinks::kNone,
     .featureSpace = FeatureSpace::kNet,
     .weights = kLoose,
     .weightCost = 1000,
     .inherit = true},
    {.featureSpace = FeatureSpace::kDistance, .weightCost = kStrict},
};

}  // namespace

CellKey project(FeatureSpace featureSpace, const Features& f) {
  const int net = f.outOfPlan - f.packed;
  switch (featureSpace) {
    case FeatureSpace::kFine:
      return {f.outOfPlan, -f.packed, f.connectivity, f.roomConnectivity};
    case FeatureSpace::kCoarse:
      return {-f.packed, f.connectivity, 0, 0};
    case FeatureSpace::kNet:
      return {net, f.connectivity, f.roomConnectivity, 0};
    case FeatureSpace::kNetAndDistance:
      return {net, f.connectivity, f.distance / 4, 0};
    case FeatureSpace::kNetAndHotspots:
      return {net, f.connectivity, f.hotspots / 4, 0};
    case FeatureSpace::kDistance:
      break;
  }
  return {f.distance / 8, f.connectivity, f.roomConnectivity, 0};
}

Strategy strategyNumber(int number) {
  if (number < static_cast<int>(std::size(kFirstStrategies))) return kFirstStrategies[number];
  Random random(static_cast<Word>(number));
  Strategy strategy;
  strategy.pull = random.pick({false, false, true});
  strategy.sinks = random.pick({Sinks::kEachOnce, Sinks::kEachOnce, Sinks::kMainArea,
                                strategy.pull ? Sinks::kMainArea : Sinks::kNone});
  strategy.featureSpace = random.pick({FeatureSpace::kFine, FeatureSpace::kCoarse,
                                       FeatureSpace::kNet, FeatureSpace::kNetAndDistance,
                                       FeatureSpace::kNetAndHotspots, FeatureSpace::kDistance});
  strategy.weights = random.pick({kPacking, kPacking, kLoose});
  strategy.weights.distance = random.pick({-100, -20, 10, 30, 30, 30, 100, 400});
  strategy.weights.hotspots = random.pick({20, 100, 100, 300});
  strategy.weightCost = random.pick({0, 1000, 4000, 4000, kStrict});
  strategy.clearing = random.pick({0, 0, 0, 0, 10, 20});
  strategy.noise = random.pick({8, 50, 200});
  strategy.inherit = random.pick({false, false, true});
  strategy.eager = random.pick({false, true, true, true});
  strategy.unpack = random.pick({false, true});
  strategy.fresh = random.pick({false, true});
  strategy.seed = random.next();
  strategy.noveltyCost = random.pick({0, 0, 1000, 4000});
  strategy.localityCost = random.pick({0, 0, 100, 500});
  strategy.parking = random.pick({Parking::kNearSinks, Parking::kFarFromTargets});
  return strategy;
}

Strategy retargetedStrategy(Random& random, bool pull) {
  Strategy strategy =
      strategyNumber(static_cast<int>(std::size(kFirstStrategies) + random.next() % 1'000'000));
  strategy.pull = pull;
  strategy.eager = true;
  strategy.clearing = 0;
  strategy.sinks =
      random.pick({Sinks::kEachOnce, Sinks::kEachOnce, Sinks::kMainArea, Sinks::kNone});
  strategy.weights.distance = random.pick({10, 30, 30, 100, 400});
  return strategy;
}

Strategy neighbourhoodStrategy(Random& random, bool pull) {
  Strategy strategy = retargetedStrategy(random, pull);
  strategy.weights.outOfPlan = 0;
  strategy.weights.packed = random.pick({300, 1000});
  strategy.weights.distance = random.pick({100, 400});
  return strategy;
}

}  // namespace sokoban
