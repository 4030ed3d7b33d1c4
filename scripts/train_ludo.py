"""Trains the value of Ludo's `strong` bot from scratch, and writes games/ludo/weights.json."""

import argparse
import ctypes
import json
import time
from random import Random

from spielkiste.core import native
from spielkiste.games.ludo.lookahead import WEIGHTS

ROW = 32
ROUNDS = 20
FIRST_RATE, LAST_RATE = 0.004, 0.0002


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()

    core, rng = native.load("ludo"), Random(arguments.seed)
    count = core.ludo_weight_count()
    spreads = [0.05] * (count - ROW) + [0.3] * ROW
    weights = (ctypes.c_float * count)(*(rng.gauss(0, spread) for spread in spreads))
    games = max(1, arguments.games // ROUNDS)
    for number in range(ROUNDS):
        rate = FIRST_RATE * (LAST_RATE / FIRST_RATE) ** (number / (ROUNDS - 1))
        wins = core.ludo_train(weights, games, ctypes.c_float(rate), rng.getrandbits(31))
        print(f"{wins / games:.1%} won after {time.process_time():.0f} CPU seconds", flush=True)
    rows = [[round(w, 4) for w in weights[at : at + ROW]] for at in range(0, count, ROW)]
    lines = ",\n".join(json.dumps(row, separators=(",", ":"))[1:-1] for row in rows)
    WEIGHTS.write_text(f"[\n{lines}\n]\n", encoding="utf-8")


if __name__ == "__main__":
    main()
