import asyncio
import os
import signal
import time

import pytest

from spielkiste.core.errors import BadInput, TooMany, Unavailable
from spielkiste.play.names import clean_name
from spielkiste.play.workers import WorkerPool
from tests.loops import run


def with_pool(scenario, max_waiting=5, niceness=0):
    async def main():
        pool = WorkerPool(1, niceness=niceness, max_waiting=max_waiting)
        try:
            return await scenario(pool)
        finally:
            await pool.close()

    return run(main())


def test_a_worker_is_reused_even_after_a_refusal():
    async def scenario(pool):
        first = await pool.run(os.getpid)
        with pytest.raises(BadInput, match="enter a name"):
            await pool.run(clean_name, " ")
        assert await pool.run(os.getpid) == first != os.getpid()

    with_pool(scenario)


def test_a_worker_yields_to_the_server_and_leaves_ctrl_c_to_it():
    async def scenario(pool):
        worker = await pool.run(os.getpid)
        # Niceness only counts within a session.
        assert os.getsid(worker) == os.getsid(0)
        assert await pool.run(os.nice, 0) == 19
        os.kill(worker, signal.SIGINT)
        assert await pool.run(os.getpid) == worker

    with_pool(scenario, niceness=19)


def test_a_crash_or_an_overrun_costs_one_job():
    async def scenario(pool):
        with pytest.raises(Unavailable):
            await pool.run(os._exit, 3)
        with pytest.raises(Unavailable):
            await pool.run(time.sleep, 1000, kill_after=0.1)
        assert await pool.run(pow, 2, 5) == 32

    with_pool(scenario)


def test_a_full_pool_refuses_and_cancelling_frees_it():
    async def scenario(pool):
        first = await pool.run(os.getpid)
        endless = asyncio.create_task(pool.run(time.sleep, 1000))
        await asyncio.sleep(0)
        with pytest.raises(TooMany):
            await pool.run(os.getpid)
        endless.cancel()
        await asyncio.gather(endless, return_exceptions=True)
        assert await pool.run(os.getpid) != first

    with_pool(scenario, max_waiting=0)
