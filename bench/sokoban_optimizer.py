"""How much the Sokoban optimiser shortens the solver's solutions, beside the best known pushes.

Each level's result goes to standard error.
"""

import sys
from functools import partial
from pathlib import Path

from sokoban_runs import Limit, levels_of, megabytes, parser_for
from spielkiste.games.sokoban import optimize, replay, solve


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("file")
    parser.add_argument("--best", type=Path, help="a heading, then lines of level and best pushes")
    parser.add_argument("--time", type=float, default=10, help="seconds to optimise each level")
    parser.add_argument("--solve-time", type=float, default=5)
    parser.add_argument("--for", dest="objective", choices=["moves", "pushes"], default="pushes")
    options = parser.parse_args()
    lines = options.best.read_text().splitlines()[1:] if options.best else []
    records = {int(line.split()[0]): int(line.split()[1]) for line in lines}

    results = {}
    for number, level in levels_of(options.file, options).items():
        answer, _ = Limit(options.solve_time, options.cpu).spend(partial(solve, level))
        if answer.status == "solved":
            shorten = partial(optimize, level, answer.solution, objective=options.objective)
            after, _ = Limit(options.time, options.cpu).spend(shorten)
            results[number] = (replay(level, answer.solution), after)
            counts = (f"{one.moves}/{one.pushes}" for one in results[number])
            print(number, *counts, records.get(number, ""), sep="\t", file=sys.stderr)

    print(f"{len(results)} levels solved; peak memory {megabytes():.0f} MB")
    for index, name in enumerate(("Solver", "Optimised")):
        pushes = {number: pair[index].pushes for number, pair in results.items()}
        moves = sum(pair[index].moves for pair in results.values())
        print(f"{name}: {moves} moves, {sum(pushes.values())} pushes")
        if ratios := [pushes[number] / records[number] for number in pushes if number in records]:
            known = pushes.keys() & records.keys()
            total = sum(pushes[n] for n in known) / sum(records[n] for n in known)
            print(
                f"  {total - 1:.1%} over the best known, at worst {max(ratios) - 1:.1%};"
                f" {sum(ratio <= 1 for ratio in ratios)} levels equal it,"
                f" {sum(ratio <= 1.05 for ratio in ratios)} are within 5%"
            )


if __name__ == "__main__":
    main()
