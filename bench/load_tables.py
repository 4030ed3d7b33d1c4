"""Many tables of four-player Ludo at a steady rate: latency, CPU time a move, and memory.

Each table moves at fixed intervals, from a random start. A latency runs from sending the move
until the last of the four sockets has read the new view, so it includes the clients' own delay.
Linux only.
"""

import argparse
import asyncio
import gc
import random
import resource
import statistics
import tempfile
import time

import uvloop

from load_clients import Party, new_players, open_parties
from load_searches import SEARCHES, searching
from sites import Site, cpu_seconds, resident_kib

SEATS = 4


async def measure(
    site: Site, parties: list[Party], rate: float, seconds: float, label: str
) -> None:
    interval, latencies = len(parties) / rate, []
    began, cpu = time.monotonic(), cpu_seconds(site.pid)

    async def play(party: Party) -> None:
        due = began + random.random() * interval
        while due < began + seconds:
            await asyncio.sleep(due - time.monotonic())
            if (latency := await party.move()) is not None:
                latencies.append(1000 * latency)
            due += interval

    await asyncio.gather(*map(play, parties))
    percentile = statistics.quantiles(latencies, n=100)
    print(
        f"{label}: {len(latencies) / (time.monotonic() - began):.0f} moves/s,",
        f"p50 {percentile[49]:.1f} ms, p99 {percentile[98]:.1f} ms, max {max(latencies):.0f} ms,",
        f"{1000 * (cpu_seconds(site.pid) - cpu) / len(latencies):.3f} CPU-ms a move,",
        f"{resident_kib(site.pid) / 1024:.1f} MiB",
        flush=True,
    )


async def run(site: Site, options: argparse.Namespace) -> None:
    players = new_players(site, SEATS * options.tables)
    empty = resident_kib(site.pid)
    few = SEATS * (options.tables // 10)
    parties = await open_parties(site, players[:few], SEATS)
    gc.disable()  # the clients' own pauses are not the subject
    await measure(site, parties, options.rate, 20, f"{len(parties)} tables")
    parties += await open_parties(site, players[few:], SEATS)
    for minute in range(options.minutes):
        await measure(
            site, parties, options.rate, 60, f"{len(parties)} tables, minute {minute + 1}"
        )
    grown = resident_kib(site.pid) - empty
    print(f"{grown / len(players):.1f} KiB a socket, its share of the table included")
    for name, search in SEARCHES.items():
        with searching(site, name, search) as ended:
            await measure(site, parties, options.rate, 30, f"with {name}")
        print(f"{len(ended)} rounds of that search ended")
    await asyncio.gather(*(party.close() for party in parties))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--rate", type=float, default=500, help="moves a second")
    parser.add_argument("--minutes", type=int, default=10)
    options = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with tempfile.TemporaryDirectory() as data, Site(data) as site:
        uvloop.run(run(site, options))


if __name__ == "__main__":
    main()
