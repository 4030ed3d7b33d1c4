"""Times Mosaik's dealer, replays every deal, and compares it with a plain shuffle of its stones."""

import argparse
import time
from itertools import pairwise
from random import Random
from statistics import mean, median

from spielkiste.games.mosaik import Board, Deal, Gravity, deal, pairs, remove

LEVELS = (1, 3, 9, 21, 22, 26, 27, 28, 29)


def neighbours(board: Board) -> int:
    """How often two equal stones share an edge."""
    lines = (*board.rows, *zip(*board.rows, strict=True))
    return sum(a == b for line in lines for a, b in pairwise(line))


def shuffled(board: Board, rng: Random) -> Board:
    stones = list("".join(board.rows))
    rng.shuffle(stones)
    starts = range(0, len(stones), board.width)
    return Board(tuple("".join(stones[start : start + board.width]) for start in starts))


def clears(dealt: Deal) -> bool:
    board = dealt.board
    for a, b in dealt.solution:
        board = remove(board, a, b, dealt.level.gravity)
    return not board.stones


def cleared_at_random(board: Board, gravity: Gravity, rng: Random) -> bool:
    while moves := pairs(board):
        board = remove(board, *rng.choice(moves), gravity)
    return not board.stones


def measure(number: int, count: int, played: int) -> list[str]:
    deals, milliseconds = [], []
    for seed in range(count):
        began = time.process_time()
        deals.append(deal(number, seed=seed))
        milliseconds.append((time.process_time() - began) * 1000)
    rng, level = Random(0), deals[0].level
    ours = [dealt.board for dealt in deals]
    both = ours, [shuffled(board, rng) for board in ours]
    row = [
        f"{number}: {level.width} × {level.height}, {level.gravity}",
        f"{sum(map(clears, deals))}",
        f"{median(milliseconds):.1f} / {max(milliseconds):.1f}",
        " / ".join(f"{mean(map(neighbours, boards)):.1f}" for boards in both),
        " / ".join(f"{mean(len(pairs(board)) for board in boards):.1f}" for boards in both),
    ]
    if played:
        wins = (sum(cleared_at_random(b, level.gravity, rng) for b in bs[:played]) for bs in both)
        row.append(" / ".join(map(str, wins)))
    return row


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100, help="for each level")
    parser.add_argument("--played", type=int, default=0, help="how many to play at random")
    parser.add_argument("levels", type=int, nargs="*", default=LEVELS)
    arguments = parser.parse_args()
    compared = "neighbours | opening moves" + (" | won at random" if arguments.played else "")
    print("level | cleared | CPU ms: median / worst | ours / shuffled:", compared)
    for number in arguments.levels:
        print("|", " | ".join(measure(number, arguments.deals, arguments.played)), "|", flush=True)


if __name__ == "__main__":
    main()
