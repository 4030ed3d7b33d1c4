"""Keeps a site's workers searching, while another benchmark measures what its players notice."""

import json
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx

from sites import Site, sign_up

Search = Callable[[httpx.Client], object]

# Too many boxes to prove a solution the shortest.
_HALL = ["#" * 33, "#@" + " " * 30 + "#", *["#" + " .$  " * 6 + " #", "#" + " " * 31 + "#"] * 8]


def _monobusch_game(client: httpx.Client) -> None:
    request = {"game": "monobusch", "rules": {"pace": 0}, "sit": False}
    request["others"] = [{"kind": "bot", "level": "5"}] * 2
    code = client.post("/api/tables", json=request).raise_for_status().json()["code"]
    while client.get(f"/api/tables/{code}").json()["status"] != "over":
        time.sleep(0.2)


def _sokoban_solution(client: httpx.Client) -> None:
    request = {"rows": "\n".join([*_HALL, _HALL[0]]), "seconds": 10, "lurd": ""}
    for goal in "solve", "moves":
        answer = client.post("/api/sokoban/search", json=request | {"goal": goal})
        request["lurd"] = json.loads(answer.raise_for_status().text.splitlines()[-1])["lurd"]


SEARCHES: dict[str, Search] = {
    "two Monobusch bots of level 5": _monobusch_game,
    "Sokoban's solver and optimiser": _sokoban_solution,
}


@contextmanager
def searching(site: Site, name: str, search: Search) -> Iterator[list[object]]:
    """Repeats `search` without pause, and yields a list that grows with each one that ends."""
    is_over, ended = threading.Event(), list[object]()

    def repeat() -> None:
        with site.client() as client:
            client.headers.update(sign_up(client, name))
            while not is_over.is_set():
                ended.append(search(client))

    with ThreadPoolExecutor(1) as thread:
        repeating = thread.submit(repeat)
        try:
            yield ended
        finally:
            is_over.set()
            repeating.result()
