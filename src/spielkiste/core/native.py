"""Loads the C++ search cores, and calls them so that they can be cancelled."""

import ctypes
import functools
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from typing import TypeVar

from spielkiste.core.errors import Unavailable
from spielkiste.core.search import Budget

T = TypeVar("T")

BUILT = Path(__file__).parent.parent / "_built"
_SUFFIX = {"win32": ".dll", "darwin": ".dylib"}.get(sys.platform, ".so")
_POLL_SECONDS = 0.02


@functools.cache
def load(name: str) -> ctypes.CDLL:
    try:
        return ctypes.CDLL(str(BUILT / "native" / (name + _SUFFIX)))
    except OSError as error:
        raise Unavailable("core.native_missing", name=name, cause=str(error)) from error


def call_cancellable(
    search: Callable[[ctypes.c_int32], T], budget: Budget, poll: Callable[[], None] | None = None
) -> T:
    """Runs `search(stop)` beside this thread, and sets `stop` to 1 on Ctrl-C or `budget.cancel`.

    `poll` is called on this thread while the search runs, to report progress.
    """
    stop = ctypes.c_int32(budget.is_cancelled)
    with ThreadPoolExecutor(1) as pool:
        answer = pool.submit(search, stop)
        try:
            while not wait([answer], _POLL_SECONDS).done:
                stop.value = budget.is_cancelled
                if poll:
                    poll()
        finally:
            stop.value = 1
        return answer.result()
