// Expectimax over the mover's own cards, dice and moves.
#pragma once

#include "ludo/value.hpp"

namespace ludo {

constexpr float kCardOdds[3] = {0.4f, 0.3f, 0.3f};
constexpr float kTurboOdds[3] = {0.2f, 0.2f, 0.6f};

struct Choice {
  Move move;
  float value = -1;

  void consider(Move other, float its_value) {
    if (its_value > value) *this = {other, its_value};
  }
};

// The viewer is the seat to move. `rolls` is how many of its rolls to look through: a six leads to
// the next.
class Search {
 public:
  Search(const Weights& weights, int viewer) : weights_(weights), viewer_(viewer) {}

  Choice best_piece(const Game& game, int rolls) const {
    Choice best;
    const unsigned movable = game.movable();
    for (int piece = 0; piece < kPieces; ++piece)
      if (movable >> piece & 1) best.consider({kMove, piece}, after_move(game, piece, rolls));
    return best;
  }

  // Looks through the dice for the `width` shields and the `width` swaps that seem best at once.
  Choice best_card(const Game& game, int rolls, int width) const {
    Choice best{{kRoll}, before_roll(game, rolls)};
    const Moves moves = game.card_moves(game.hand);
    for (int kind : {kTurbo, kShield, kSwap}) {
      std::array<Choice, 48> found;
      int count = 0;
      for (Move move : moves)
        if (move.kind == kind) found[count++] = {move, value(after_card(game, move))};
      std::stable_sort(found.begin(), found.begin() + count,
                       [](const Choice& a, const Choice& b) { return a.value > b.value; });
      for (int i = 0; i < std::min(count, width); ++i)
        best.consider(found[i].move, before_roll(after_card(game, found[i].move), rolls));
    }
    return best;
  }

 private:
  float value(const Game& game) const {
    return Estimate(weights_, game, viewer_).seats[viewer_].chance;
  }

  static Game after_card(Game game, Move move) {
    --game.hand[move.kind];
    game.play_card(move);
    return game;
  }

  float before_roll(const Game& game, int rolls) const {
    float total = 0;
    for (int factor = 0; factor <= 2; ++factor) {
      if (!game.turbo && factor != 1) continue;
      for (int die = 1; die <= 6; ++die) {
        Game next = game;
        next.roll(die, factor);
        const float result = next.movable() ? best_piece(next, rolls).value : settle(next, rolls);
        total += result * (game.turbo ? kTurboOdds[factor] : 1);
      }
    }
    return total / 6;
  }

  float after_move(Game game, int piece, int rolls) const {
    const bool draws = game.advance(piece);
    if (game.is_home(viewer_)) return 1;
    if (!draws) return settle(game, rolls);
    ++game.hand_sizes[viewer_];
    float total = 0;
    for (int kind = 0; kind < 3; ++kind) {
      ++game.hand[kind];
      total += kCardOdds[kind] * settle(game, rolls);
      --game.hand[kind];
    }
    return total;
  }

  float settle(Game game, int rolls) const {
    game.go_on();
    return game.turn == viewer_ && rolls > 1 ? before_roll(game, rolls - 1) : value(game);
  }

  const Weights& weights_;
  int viewer_;
};

}  // namespace ludo
