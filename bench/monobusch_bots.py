"""Each Monobusch bot against the level below, in pairs of games with the sides exchanged.

The gardens take turns among the eight kinds. Level 0 is the baseline, and moves at random.
"""

import argparse
import time
from collections import defaultdict
from random import Random

from spielkiste.games.monobusch import Garden, GardenKind, Side, legal_moves, plant, start
from spielkiste.games.monobusch.engine import LEVELS, choose_move
from spielkiste.games.monobusch.rules import apply


def play(garden: Garden, levels: dict[Side, int], rng: Random, slowest: dict[int, float]) -> int:
    """The level that wins."""
    position = start(garden)
    while position.to_move:
        level, began = levels[position.to_move], time.process_time()
        if level:
            move = choose_move(position, level, rng.getrandbits(32))
        else:
            move = rng.choice(legal_moves(position))
        slowest[level] = max(slowest[level], time.process_time() - began)
        position = apply(position, move)
    assert position.winner
    return levels[position.winner]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--levels", type=int, nargs="+", default=LEVELS)
    options = parser.parse_args()
    kinds = list(GardenKind)
    slowest: dict[int, float] = defaultdict(float)
    for level in options.levels:
        rng, wins = Random(options.seed), dict.fromkeys(Side, 0)
        for pair in range(options.pairs):
            garden = plant(kinds[pair % len(kinds)], rng.getrandbits(32))
            for side in Side:
                winner = play(garden, {side: level, side.other: level - 1}, rng, slowest)
                wins[side] += winner == level
        print(
            f"Level {level} beats {level - 1} in {sum(wins.values()) / options.pairs / 2:.1%} "
            f"({wins[Side.WHITE]} as white, {wins[Side.BLACK]} as black, of {options.pairs} each); "
            f"slowest move {slowest[level]:.2f} CPU seconds",
            flush=True,
        )


if __name__ == "__main__":
    main()
