"""Plays random Ludo games, and checks the accounts at every step and the odds at the end."""

import argparse
import math
import time
from random import Random

from spielkiste.games.ludo import Rules, State
from spielkiste.games.ludo.events import Rolled
from spielkiste.games.ludo.simulation import play_out

# Chi-squared is above these once in 1,000 fair runs, with five and with two degrees of freedom.
DICE_LIMIT, TURBO_LIMIT = 20.52, 13.82
STEP_LIMIT = 100_000


def check(state: State) -> None:
    piles = (*state.hands, state.deck, state.discards)
    assert tuple(map(sum, zip(*piles, strict=True))) == (16, 12, 12), state
    assert min(map(min, piles)) >= 0, state
    waiting, spots = 0, set()
    for seat, pieces in enumerate(state.position.pieces):
        waiting += pieces.count(-1)
        for place in pieces:
            if 0 <= place < 44:
                spots.add((10 * seat + place) % 40 if place < 40 else 4 * seat + place)
    assert waiting + len(spots) == 16, state


def chi_squared(counts: list[int], odds: list[float]) -> float:
    total = sum(counts)
    return math.fsum((n - total * p) ** 2 / (total * p) for n, p in zip(counts, odds, strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    rng, bots = Random(arguments.seed), dict.fromkeys(range(4), "random")
    dice, turbo, lengths = [0] * 6, [0] * 3, []
    for _ in range(arguments.games):
        for step, (state, events) in enumerate(play_out(bots, Rules(), rng)):
            check(state)
            assert step < STEP_LIMIT, "a game does not end"
            if events and isinstance(roll := events[0], Rolled):
                dice[roll.die - 1] += 1
                if roll.factor is not None:
                    turbo[roll.factor] += 1
        assert sorted(state.position.ranking) == [0, 1, 2, 3]
        lengths.append(step)
    print(f"{len(lengths)} games ended: {sum(lengths)} steps, at most {max(lengths)} in one")
    print(f"{time.process_time():.0f} CPU seconds")
    for name, counts, odds, limit in (
        ("dice", dice, [1 / 6] * 6, DICE_LIMIT),
        ("turbo", turbo, [0.2, 0.2, 0.6], TURBO_LIMIT),
    ):
        fit = chi_squared(counts, odds)
        print(f"{name}: {counts}, chi-squared {fit:.2f} (limit {limit})")
        assert fit < limit


if __name__ == "__main__":
    main()
