"""Kills a site with SIGKILL during play, again and again, and looks for all that it acknowledged.

Three clients play as fast as they can: moves at a table, Sokoban solutions, and Mosaik scores.
Each restart checks the last round's work, and the last one checks everything. Exits with 1 if
anything is lost.
"""

import argparse
import contextlib
import random
import sys
import tempfile
import time
from abc import ABC, abstractmethod
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import httpx

from sites import Site, sign_up
from spielkiste.games.mosaik import Board, pairs


def post(client: httpx.Client, path: str, **body: Any) -> Any:
    return client.post(f"/api/{path}", json=body).raise_for_status().json()


def get(client: httpx.Client, path: str) -> Any:
    return client.get(f"/api/{path}").raise_for_status().json()


class Work(ABC):
    def __init__(self) -> None:
        self.acknowledged: list[Any] = []

    def prepare(self, client: httpx.Client) -> None:  # noqa: B027
        """Runs in peace before each round."""

    @abstractmethod
    def step(self, client: httpx.Client) -> None: ...

    @abstractmethod
    def count_lost(self, client: httpx.Client, wanted: list[Any]) -> int: ...


class Moves(Work):
    view: Any = None

    def prepare(self, client: httpx.Client) -> None:
        self.view = self.view and get(client, f"tables/{self.view['code']}")

    def step(self, client: httpx.Client) -> None:
        if not self.view or self.view["status"] == "over":
            others = [{"kind": "companion"}]
            new = post(client, "tables", game="ludo", others=others, start=True, rules={"pace": 0})
            self.view = get(client, f"tables/{new['code']}")
        code, move = self.view["code"], random.choice(self.view["legal"])
        self.view = post(client, f"tables/{code}/moves", seq=self.view["seq"], move=move)
        self.acknowledged.append((code, len(self.view["moves"]), move))

    def count_lost(self, client: httpx.Client, wanted: list[Any]) -> int:
        moves = {
            code: get(client, f"tables/{code}")["moves"] for code in {one[0] for one in wanted}
        }
        return sum(moves[code][number - 1 : number] != [move] for code, number, move in wanted)


class Solutions(Work):
    """Each has a detour less than the one before, so that each is a record and must be kept."""

    board, detours, width = "", 0, 0

    def prepare(self, client: httpx.Client) -> None:
        if not self.detours:
            self.detours, self.width = 100, self.width + 1
            row = f"#{' ' * self.width}@$.#"
            level = "\n".join(["#" * len(row), row, "#" * len(row)])
            added = client.post("/api/sokoban/collections", content=level).raise_for_status().json()
            path = "sokoban/collections/{collection}/levels/{number}".format(**added["place"])
            self.board = get(client, path)["board"]

    def step(self, client: httpx.Client) -> None:
        if not self.detours:
            return time.sleep(0.01)
        self.detours -= 1
        lurd = "lr" * self.detours + "R"
        accepted = post(client, f"sokoban/boards/{self.board}/solutions", lurd=lurd)
        return self.acknowledged.append((accepted["standing"]["mine"]["id"], lurd))

    def count_lost(self, client: httpx.Client, wanted: list[Any]) -> int:
        found = (client.get(f"/api/sokoban/solutions/{number}").json() for number, _ in wanted)
        return sum(one.get("lurd") != lurd for one, (_, lurd) in zip(found, wanted, strict=True))


class Scores(Work):
    def __init__(self, deals_at_once: int) -> None:
        super().__init__()
        self._dealt: list[str] = []
        self._deals_at_once = deals_at_once

    def prepare(self, client: httpx.Client) -> None:
        # Dealing starts a worker, which would take longer than a round.
        for _ in range(self._deals_at_once if len(self._dealt) < 5 else 0):
            self._dealt.append(post(client, "attempts", game="mosaik")["id"])

    def step(self, client: httpx.Client) -> None:
        if not self._dealt:
            return time.sleep(0.01)
        path = f"attempts/{self._dealt.pop()}"
        view = post(client, f"{path}/moves", seq=0, move={"type": "start"})["view"]
        rows, ids = [["."] * view["width"] for _ in range(view["height"])], {}
        for stone in view["stones"]:
            rows[stone["y"]][stone["x"]] = chr(0x100 + stone["symbol"])
            ids[stone["x"], stone["y"]] = stone["id"]
        a, b = (ids[cell] for cell in pairs(Board(tuple(map("".join, rows))))[0])
        post(client, f"{path}/moves", seq=1, move={"type": "take", "a": a, "b": b})
        view = post(client, f"{path}/moves", seq=2, move={"type": "abort"})["view"]
        return self.acknowledged.append((path, view["phase"], view["score"]))

    def count_lost(self, client: httpx.Client, wanted: list[Any]) -> int:
        views = {path: get(client, path)["view"] for path, _, _ in wanted}
        return sum([views[path]["phase"], views[path]["score"]] != rest for path, *rest in wanted)


def play_until_killed(site: Site, headers: dict[str, str], works: list[Work]) -> None:
    def repeat(work: Work) -> None:
        with site.client() as client, contextlib.suppress(httpx.TransportError):
            client.headers.update(headers)
            while site.process.returncode is None:
                work.step(client)

    counts = [len(work.acknowledged) for work in works]
    with ThreadPoolExecutor(len(works)) as pool:
        running = [pool.submit(repeat, work) for work in works]
        while not any(one.done() for one in running) and any(
            len(work.acknowledged) == count for work, count in zip(works, counts, strict=True)
        ):
            time.sleep(0.005)
        time.sleep(random.random() / 20)
        site.process.kill()
        site.process.wait()
        for one in running:
            one.result()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    kills = parser.parse_args().kills
    works = [Moves(), Solutions(), Scores(deals_at_once=min(60, 5 * kills))]
    headers: dict[str, str] = {}
    checked, lost = [0] * len(works), 0
    with tempfile.TemporaryDirectory() as data:
        for done in range(kills + 1):
            with Site(data) as site, site.client() as client:
                headers = headers or sign_up(client, "Player")
                client.headers.update(headers)
                for work, first in zip(works, checked, strict=True):
                    lost += work.count_lost(client, work.acknowledged[first * (done < kills) :])
                    work.prepare(client)
                checked = [len(work.acknowledged) for work in works]
                print(
                    "{} kills: {} moves, {} solutions, {} scores acknowledged, {} lost".format(
                        done, *checked, lost
                    ),
                    flush=True,
                )
                if done < kills:
                    play_until_killed(site, headers, works)
    sys.exit(1 if lost else 0)


if __name__ == "__main__":
    main()
