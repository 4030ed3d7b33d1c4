"""One worker: runs the pickled jobs that the server writes to its standard input."""

import os
import pickle
import queue
import signal
import struct
import sys
import threading
import traceback
from typing import Any

from spielkiste.core.errors import SpielkisteError

LENGTH = struct.Struct("<Q")


def frame(value: Any) -> bytes:
    data = pickle.dumps(value)
    return LENGTH.pack(len(data)) + data


def _receive(jobs: "queue.SimpleQueue[bytes]") -> None:
    while header := sys.stdin.buffer.read(LENGTH.size):
        jobs.put(sys.stdin.buffer.read(LENGTH.unpack(header)[0]))
    os._exit(0)  # the server is gone; a running search must not outlive it


def main(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the terminal's Ctrl-C is the server's to act on
    if sys.platform != "win32":
        os.nice(niceness)
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # a stray print must not corrupt the answers

    def send(kind: str, value: Any) -> None:
        answers.write(frame((kind, value)))
        answers.flush()

    jobs: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_receive, args=(jobs,), daemon=True).start()
    while True:
        try:
            function, arguments, reports = pickle.loads(jobs.get())
            extra = {"progress": lambda value: send("progress", value)} if reports else {}
            send("done", function(*arguments, **extra))
        except SpielkisteError as error:
            send("refused", error)
        except Exception:
            send("failed", traceback.format_exc())


if __name__ == "__main__":
    main(int(sys.argv[1]))
