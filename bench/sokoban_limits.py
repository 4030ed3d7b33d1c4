"""How closely the Sokoban solver keeps to its budget, on a level that it cannot solve.

The baseline is the budget itself. Processor time is given too, as other programs delay the wall.
"""

import argparse
import threading
import time
from pathlib import Path

from sokoban_runs import megabytes
from spielkiste.core.search import Budget
from spielkiste.games.sokoban import read, solve


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--level", type=int, default=1)
    parser.add_argument("--time", type=float, default=30)
    parser.add_argument("--memory", type=int, default=Budget.memory_mb)
    options = parser.parse_args()
    level = read(options.file.read_bytes()).levels[options.level - 1]

    for cause in ("time", "cancel"):
        cancel, marks = threading.Event(), list[float]()

        def at_limit(cause: str, cancel: threading.Event, marks: list[float]) -> None:
            marks += [time.perf_counter(), time.process_time()]
            if cause == "cancel":
                cancel.set()

        timer = threading.Timer(options.time, at_limit, (cause, cancel, marks))
        seconds = options.time if cause == "time" else 1e6
        timer.start()
        answer = solve(level, Budget(seconds=seconds, memory_mb=options.memory, cancel=cancel))
        ends = [time.perf_counter(), time.process_time()]
        if answer.status != "unknown":
            timer.cancel()
            raise SystemExit(f"The level is {answer.status}: choose a harder one.")
        timer.join()
        wall, cpu = (1000 * max(0, end - mark) for end, mark in zip(ends, marks, strict=True))
        print(f"{cause}: {wall:.0f} ms late, {cpu:.0f} ms of processor time")
    print(f"peak of the process: {megabytes():.0f} MB of {options.memory}")


if __name__ == "__main__":
    main()
