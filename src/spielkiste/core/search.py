"""What every search is given and what it answers."""

import math
import threading
from dataclasses import dataclass
from typing import Literal

from spielkiste.core.errors import BadInput

Status = Literal["solved", "impossible", "unknown"]

MAX_THREADS = 64


@dataclass(frozen=True, kw_only=True)
class Budget:
    """Limits for one search. Setting `cancel` from another thread ends it early."""

    seconds: float = 10.0
    memory_mb: int = 512
    threads: int = 1
    cancel: threading.Event | None = None

    def __post_init__(self) -> None:
        if not (math.isfinite(self.seconds) and self.seconds >= 0):
            raise BadInput("core.bad_seconds", value=self.seconds)
        if not 16 <= self.memory_mb <= 1 << 20:
            raise BadInput(
                "core.out_of_range", name="memory", value=self.memory_mb, low=16, high=1 << 20
            )
        if not 1 <= self.threads <= MAX_THREADS:
            raise BadInput(
                "core.out_of_range", name="threads", value=self.threads, low=1, high=MAX_THREADS
            )

    @property
    def is_cancelled(self) -> bool:
        return self.cancel is not None and self.cancel.is_set()
