// The learned value: the viewer's chance to be the next to finish.
//
// One small network rates each player from a few dozen facts about them, and a softmax turns the
// ratings into chances. Sharing it between the seats makes every game teach four times as much.
#pragma once

#include <bit>
#include <cmath>

#include "ludo/game.hpp"

namespace ludo {

constexpr int kHidden = 31;
// A feature's row: its weights into the hidden units, and last its own share of the rating.
constexpr int kRow = kHidden + 1;
using Row = std::array<float, kRow>;

// Where each group of features begins.
namespace feature {
constexpr int kPlace = 0;                   // 45 places
constexpr int kThreat = kPlace + 45;        // 8 stretches × 4 levels of threat
constexpr int kShielded = kThreat + 32;     // 8 stretches
constexpr int kExposed = kShielded + 8;     // 8 stretches × 3 levels of swaps against it
constexpr int kHome = kExposed + 24;        // 16 patterns of filled slots
constexpr int kEntry = kHome + 16;          // 6 counts of rolls that would take a piece home
constexpr int kWait = kEntry + 6;           // 4 distances to the turn, and a roll without card
constexpr int kOwnCards = kWait + 5;        // 3 kinds × 4 counts
constexpr int kHandSize = kOwnCards + 12;   // 5 counts
constexpr int kSwapGain = kHandSize + 5;    // 8 gains × 4 kinds of hand
constexpr int kCounts = kSwapGain + 32;     // 5 counts waiting × 5 counts at home
constexpr int kRole = kCounts + 25;         // the viewer or not × 3 counts of players
constexpr int kBonusNear = kRole + 6;       // 5 counts of rolls that would earn a card
constexpr int kRivalsOut = kBonusNear + 5;  // 6 counts of opposing pieces on the track
constexpr int kCount = kRivalsOut + 6;
}  // namespace feature

struct Weights {
  Row rows[feature::kCount];
  Row output;
};

struct Rating {
  std::array<int16_t, 48> features;
  int count = 0;
  Row sums{};
  float chance = 0;

  void add(int index) { features[count++] = static_cast<int16_t>(index); }
};

// Each seat's pieces on the track, a bit a place.
using Tracks = std::array<uint64_t, kSeats>;

inline uint64_t rotated(uint64_t track, int to, int from) {
  const int by = seen_from(to, from, 0);
  return (track << by | track >> (kTrack - by)) & ((uint64_t{1} << kTrack) - 1);
}

inline void describe_piece(const Game& game, const Tracks& tracks, int viewer, int seat, int piece,
                           Rating& rating) {
  const int place = game.pieces[seat][piece], stretch = place / 5;
  int threats = 0, swappers = 0;
  for (int rival = 0; rival < kSeats; ++rival) {
    if (rival == seat || !game.playing[rival]) continue;
    const int there = seen_from(rival, seat, place);
    threats += std::popcount(tracks[rival] << 6 >> there & 63);
    threats += there == 0 && game.has(rival, kWaiting);
    const bool may_swap = rival == viewer ? game.hand[kSwap] : game.hand_sizes[rival];
    swappers += may_swap && tracks[rival] && there - std::countr_zero(tracks[rival]) >= 12;
  }
  if (game.is_protected(seat, piece))
    rating.add(feature::kShielded + stretch);
  else if (threats)
    rating.add(feature::kThreat + 4 * stretch + (seat == game.turn ? 0 : std::min(threats, 3)));
  if (swappers) rating.add(feature::kExposed + 3 * stretch + swappers - 1);
}

inline void describe(const Game& game, const Tracks& tracks, int viewer, int seat, Rating& rating) {
  unsigned home = 0;
  int waiting = 0, players = 0, wait = 0;
  for (int piece = 0; piece < kPieces; ++piece) {
    const int place = game.pieces[seat][piece];
    rating.add(feature::kPlace + place + 1);
    waiting += place == kWaiting;
    if (place >= kTrack) home |= 1u << (place - kTrack);
    if (on_track(place)) describe_piece(game, tracks, viewer, seat, piece, rating);
  }
  uint64_t rivals = 0, reach = 0;
  for (int other = 0; other < kSeats; ++other) {
    players += game.playing[other];
    if (other != seat) rivals |= rotated(tracks[other], seat, other);
  }
  for (int at = game.turn; at != seat; at = (at + 1) % kSeats) wait += game.playing[at];
  for (int die = 1; die <= 6; ++die) reach |= tracks[seat] << die;
  constexpr uint64_t kBonusFields = 1ull << 4 | 1ull << 14 | 1ull << 24 | 1ull << 34;
  const unsigned open_slots = (1u << std::countr_zero(home | 16u)) - 1;

  rating.add(feature::kHome + home);
  rating.add(feature::kEntry + std::popcount(reach >> kTrack & open_slots));
  rating.add(feature::kWait + (wait == 0 && game.phase != kBeforeCard ? 4 : wait));
  rating.add(feature::kCounts + 5 * waiting + std::popcount(home));
  rating.add(feature::kRole + 3 * (seat == viewer) + players - 2);
  rating.add(feature::kBonusNear + std::popcount(reach & kBonusFields));
  rating.add(feature::kRivalsOut + std::min(std::popcount(rivals), 5));
  if (seat == viewer) {
    for (int kind = 0; kind < 3; ++kind)
      for (int held = 0; held < std::min(game.hand[kind], 4); ++held)
        rating.add(feature::kOwnCards + 4 * kind + held);
  } else {
    for (int held = 0; held < std::min(game.hand_sizes[seat], 5); ++held)
      rating.add(feature::kHandSize + held);
  }
  const int cards = std::min(seat == viewer ? game.hand[kSwap] : game.hand_sizes[seat], 2);
  const int gain = 63 - std::countl_zero(rivals) - std::countr_zero(tracks[seat]);
  if (cards && gain > 0)
    rating.add(feature::kSwapGain + 4 * (gain / 5) + 2 * (seat == viewer) + cards - 1);
}

struct Estimate {
  std::array<Rating, kSeats> seats;

  Estimate(const Weights& weights, const Game& game, int viewer) {
    Tracks tracks{};
    for (int seat = 0; seat < kSeats; ++seat)
      for (int place : game.pieces[seat])
        if (on_track(place)) tracks[seat] |= uint64_t{1} << place;
    float total = 0;
    for (int seat = 0; seat < kSeats; ++seat) {
      if (!game.playing[seat]) continue;
      Rating& rating = seats[seat];
      describe(game, tracks, viewer, seat, rating);
      Row sums{};
      for (int i = 0; i < rating.count; ++i)
        for (int unit = 0; unit < kRow; ++unit)
          sums[unit] += weights.rows[rating.features[i]][unit];
      rating.sums = sums;
      float score = sums[kHidden];
      for (int unit = 0; unit < kRow; ++unit)
        sums[unit] = std::max(sums[unit], 0.f) * weights.output[unit];
      for (int unit = 0; unit < kHidden; ++unit) score += sums[unit];
      total += rating.chance = std::exp(std::clamp(score, -30.f, 30.f));
    }
    for (Rating& rating : seats) rating.chance /= total;
  }
};

}  // namespace ludo
