// What Python calls while playing.
#include "common/export.hpp"
#include "ludo/search.hpp"

using namespace ludo;

constexpr int kRollsAhead = 2, kTargetsTried = 4;

SPIELKISTE_EXPORT int32_t ludo_weight_count() { return sizeof(Weights) / sizeof(float); }

SPIELKISTE_EXPORT void ludo_choose(const Weights* weights, const Game* game, Move* move) {
  const Search search(*weights, game->turn);
  *move = game->phase == kBeforeMove ? search.best_piece(*game, kRollsAhead).move
                                     : search.best_card(*game, kRollsAhead, kTargetsTried).move;
}

// The two below let the tests compare these rules with the Python ones.

SPIELKISTE_EXPORT int32_t ludo_moves(const Game* game, Move* out) {
  Moves moves;
  if (game->phase == kBeforeCard) moves = game->card_moves(game->hand);
  if (game->phase != kBeforeMove) moves.add({kRoll});
  for (int piece = 0; piece < kPieces && game->phase == kBeforeMove; ++piece)
    if (game->movable() >> piece & 1) moves.add({kMove, piece});
  std::ranges::copy(moves, out);
  return moves.count;
}

SPIELKISTE_EXPORT void ludo_apply(Game* game, const Move* move, int32_t die, int32_t factor) {
  if (move->kind == kRoll) {
    game->roll(die, factor);
    if (!game->movable()) game->go_on();
  } else if (move->kind == kMove) {
    if (game->advance(move->piece)) ++game->hand_sizes[game->turn];
    game->go_on();
  } else {
    game->play_card(*move);
  }
}
