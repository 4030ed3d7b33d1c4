// Learns the value by TD(λ), from games against random players and copies of itself.
#include <random>
#include <vector>

#include "common/export.hpp"
#include "ludo/search.hpp"

namespace ludo {
namespace {

constexpr float kLambda = 0.8f;
using Chances = std::array<float, kSeats>;

// One step down the cross-entropy to `target`. Returns the chances before the step.
Chances learn(Weights& weights, const Game& game, int viewer, const Chances& target, float rate) {
  const Estimate estimate(weights, game, viewer);
  Chances chances{};
  for (int seat = 0; seat < kSeats; ++seat) {
    const Rating& rating = estimate.seats[seat];
    chances[seat] = rating.chance;
    const float step = rate * (target[seat] - rating.chance);
    Row change{};
    for (int unit = 0; unit < kHidden; ++unit) {
      if (rating.sums[unit] <= 0) continue;
      change[unit] = step * weights.output[unit];
      weights.output[unit] += 0.2f * step * rating.sums[unit];
    }
    change[kHidden] = step;
    for (int i = 0; i < rating.count; ++i)
      for (int unit = 0; unit < kRow; ++unit)
        weights.rows[rating.features[i]][unit] += change[unit];
  }
  return chances;
}

// A game up to the first finisher. The deck is taken to be endless.
class Match {
 public:
  Match(Weights& weights, std::mt19937& rng) : weights_(weights), rng_(rng) {
    const int absent[] = {below(4) ? kNone : 1 + below(3), below(8) ? kNone : 1 + below(3)};
    const bool all_random = below(5) == 0;
    for (int seat = 0; seat < kSeats; ++seat) {
      game_.playing[seat] = seat != absent[0] && seat != absent[1];
      game_.shields[seat] = kNone;
      std::ranges::fill(game_.pieces[seat], kWaiting);
      is_random_[seat] = seat != 0 && (all_random || below(8) == 0);
      if (!game_.playing[seat]) continue;
      game_.pieces[seat][0] = 0;
      draw(seat);
    }
    game_.turn = below(kSeats);
    game_.go_on();
  }

  int play_and_learn(float rate) {
    std::array<std::vector<Game>, kSeats> seen;
    while (!step()) {
      for (int seat = 0; seat < kSeats; ++seat)
        if (game_.playing[seat] && !is_random_[seat]) seen[seat].push_back(view(seat));
    }
    for (int viewer = 0; viewer < kSeats; ++viewer) {
      Chances target{};
      target[game_.turn] = 1;
      for (auto at = seen[viewer].rbegin(); at != seen[viewer].rend(); ++at) {
        const Chances chances = learn(weights_, *at, viewer, target, rate);
        for (int seat = 0; seat < kSeats; ++seat)
          target[seat] = kLambda * target[seat] + (1 - kLambda) * chances[seat];
      }
    }
    return game_.turn;
  }

 private:
  int below(int limit) { return static_cast<int>(rng_() % limit); }

  void draw(int seat) {
    const int tenth = below(10);
    ++hands_[seat][tenth < 4 ? kTurbo : tenth < 7 ? kShield : kSwap];
    ++game_.hand_sizes[seat];
  }

  Game view(int seat) const {
    Game game = game_;
    std::ranges::copy(hands_[seat], game.hand);
    return game;
  }

  Move pick_card(int seat) {
    const Moves moves = game_.card_moves(hands_[seat]);
    if (moves.count == 0) return {};
    if (!is_random_[seat]) return Search(weights_, seat).best_card(view(seat), 1, 1).move;
    for (;;) {
      const int kind = below(4);
      if (kind == kRoll) return {};
      if (std::ranges::none_of(moves, [&](Move move) { return move.kind == kind; })) continue;
      for (;;)
        if (const Move move = moves.items[below(moves.count)]; move.kind == kind) return move;
    }
  }

  int pick_piece(int seat, unsigned movable) {
    if (!is_random_[seat] && !std::has_single_bit(movable))
      return Search(weights_, seat).best_piece(view(seat), 1).move.piece;
    for (;;)
      if (const int piece = below(kPieces); movable >> piece & 1) return piece;
  }

  // Plays one roll, with its card and move. Returns whether the mover has finished.
  bool step() {
    const int seat = game_.turn;
    if (const Move card = game_.phase == kBeforeCard ? pick_card(seat) : Move{};
        card.kind != kRoll) {
      --hands_[seat][card.kind];
      game_.play_card(card);
    }
    game_.roll(1 + below(6), game_.turbo ? std::min(below(5), 2) : 1);
    if (const unsigned movable = game_.movable())
      if (game_.advance(pick_piece(seat, movable))) draw(seat);
    if (game_.is_home(seat)) return true;
    game_.go_on();
    return false;
  }

  Weights& weights_;
  std::mt19937& rng_;
  Game game_{};
  int32_t hands_[kSeats][3]{};
  bool is_random_[kSeats]{};
};

}  // namespace
}  // namespace ludo

// Returns how many of the games seat 0, which always plays by the value, has won.
SPIELKISTE_EXPORT int32_t ludo_train(ludo::Weights* weights, int32_t games, float rate,
                                     uint32_t seed) {
  std::mt19937 rng(seed);
  int wins = 0;
  while (games-- > 0) wins += ludo::Match(*weights, rng).play_and_learn(rate) == 0;
  return wins;
}
