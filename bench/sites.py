"""A site in a process of its own on loopback, and what Linux says about that process."""

import os
import re
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

import httpx

_UNLIMITED = {"SPIELKISTE_RATE_FACTOR": "0", "SPIELKISTE_SOCKET_RATE": "1000000"}


def cpu_seconds(pid: int) -> float:
    """User and system time of all its threads."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def resident_kib(pid: int) -> int:
    return (
        int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") // 1024
    )


class Site:
    def __init__(self, data: str, program: Sequence[str] = ("-m", "spielkiste")) -> None:
        flags = ["--data", data, "--host", "127.0.0.1", "--port", "0"]
        self.process = subprocess.Popen(
            [sys.executable, *program, "serve", *flags],
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | _UNLIMITED,
        )
        found = (re.search(r"http://[\d.]+:\d+", line) for line in self.process.stdout or ())
        self.url = next(filter(None, found))[0]
        self.pid = self.process.pid

    def client(self) -> httpx.Client:
        return httpx.Client(base_url=self.url, timeout=120, trust_env=False, verify=False)

    def __enter__(self) -> "Site":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.terminate()
        self.process.communicate()


def sign_up(client: httpx.Client, name: str) -> dict[str, str]:
    """The headers of a new player."""
    token = client.post("/api/players", json={"name": name}).raise_for_status().json()["token"]
    return {"Authorization": f"Bearer {token}"}
