"""How long the MobGer solver takes, on one thread, in CPU seconds. Needs a Unix.

Each board is solved for a target that random clicks lead to, and for one that twice as many lead
to, which takes the whole search. The baseline is brute force on the same core: one round for each
sequence, at the measured cost of a round.
"""

import argparse
import resource
import statistics
import sys
import time
from random import Random

from spielkiste.games.mobger import Board, Budget, Wall, core, deal, play, solve
from spielkiste.games.mobger.grid import grid_of

#: Side, fill and clicks.
BOARDS = ((5, 60, 6), (10, 80, 6), (20, 80, 4), (20, 50, 6), (20, 80, 5), (20, 80, 6))


def brute_force_seconds(start: Board, clicks: int) -> float:
    grid, count = grid_of(start), len(start.arrows)
    position, rounds, began = grid.pack(start), 0, time.process_time()
    while rounds < 20_000:
        rounds += len(core.click_all(grid, position))
    sequences: int = sum(count**length for length in range(1, clicks + 1))
    return (time.process_time() - began) / rounds * sequences


def measure(side: int, fill: int, clicks: int, seeds: int) -> str:
    times: dict[str, list[float]] = {"deal": [], "solved": [], "impossible": []}
    for wall in Wall:
        for seed in range(seeds):
            began = time.process_time()
            start, rng = deal(side, side, fill, wall, clicks, seed=seed).start, Random(seed)
            times["deal"].append(time.process_time() - began)
            for length in (clicks, 2 * clicks):
                target = play(start, [rng.randint(1, len(start.arrows)) for _ in range(length)])
                began = time.process_time()
                answer = solve(start, target, Budget(seconds=300), clicks=clicks)
                times.setdefault(answer.status, []).append(time.process_time() - began)
    spreads = [
        f"{len(each)} {name} {statistics.median(each):.2f} s, worst {max(each):.2f} s"
        for name, each in times.items()
        if each
    ]
    return "; ".join([*spreads, f"brute force {brute_force_seconds(start, clicks):.1g} s"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=3, help="boards for each wall mode")
    seeds = parser.parse_args().seeds
    for side, fill, clicks in BOARDS:
        figures = measure(side, fill, clicks, seeds)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        megabytes = peak >> (20 if sys.platform == "darwin" else 10)
        print(f"{side} x {side}, {fill}%, {clicks} clicks: {figures}; {megabytes} MB", flush=True)


if __name__ == "__main__":
    main()
