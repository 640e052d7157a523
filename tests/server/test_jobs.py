"""The worker processes behind the workshop and the replays."""

import asyncio
import multiprocessing
import os
import signal
import subprocess
import sys

import pytest

from remiza import RemizaError
from remiza.server.jobs import worker
from remiza.server.jobs.pool import JobPool
from remiza.server.jobs.worker import NICENESS
from remiza.server.limits import Limits


def with_pool(scene, **limits):
    async def run():
        pool = JobPool(Limits(**limits))
        try:
            async with asyncio.timeout(120):
                await scene(pool)
        finally:
            await pool.stop()

    asyncio.run(run())


def is_alive(pid):
    return pid in [child.pid for child in multiprocessing.active_children()]


async def until(condition):
    while not condition():
        await asyncio.sleep(0.01)


@pytest.mark.parametrize("job", [(signal.pause,), (os._exit, 1)], ids=["endless", "fatal"])
def test_a_bad_job_costs_its_worker_but_not_the_job_that_waits_behind_it(job):
    async def scene(pool):
        first, fault, second = await asyncio.gather(
            pool.run(os.getpid), pool.run(*job), pool.run(os.getpid), return_exceptions=True
        )
        assert fault.code == "job-too-long"
        assert (is_alive(first), is_alive(second)) == (False, True)
        assert await pool.run(os.nice, 0) == min(os.nice(0) + NICENESS, 19)

    with_pool(scene, job_seconds=2)


def test_a_worker_that_is_killed_between_jobs_is_replaced():
    async def scene(pool):
        os.kill(killed := await pool.run(os.getpid), signal.SIGKILL)
        await until(lambda: not pool._shared._pool.active)
        assert await pool.run(os.getpid) != killed

    with_pool(scene)


def test_a_job_whose_worker_dies_under_it_is_run_again(tmp_path):
    once = "import os\nif not os.path.isdir(mark): os.mkdir(mark); os._exit(1)"

    async def scene(pool):
        assert await pool.run(exec, once, {"mark": tmp_path / "died"}) is None
        assert (tmp_path / "died").exists()

    with_pool(scene)


def test_an_address_that_fills_the_queue_neither_shuts_out_nor_holds_up_another():
    async def scene(pool):
        done = []

        async def ask(address):
            done.append(await pool.run(str, address, address=address))

        *_, refused, _ = await asyncio.gather(*map(ask, "aaaab"), return_exceptions=True)
        assert (refused.code, done) == ("workshop-busy", list("abaa"))

    with_pool(scene, jobs=3)


def test_a_trial_has_a_worker_of_its_own_for_as_long_as_it_lasts():
    async def scene(pool):
        async with pool.own_worker() as trial:
            own = await pool.run_in(trial, os.getpid)
            assert own != await pool.run(os.getpid)
            with pytest.raises(RemizaError, match="too many jobs"):
                pool.check_room_for_a_trial()
        pool.check_room_for_a_trial()
        await until(lambda: not is_alive(own))

    with_pool(scene, trials=1)


BUSY_PARENT = """
import time
from remiza.core.workers import worker_with_deadlines
job = "import time; print('busy', flush=True); time.sleep(120)"
worker_with_deadlines(0).schedule(exec, (job,))
time.sleep(120)
"""


def test_a_busy_worker_does_not_outlive_a_parent_that_is_killed():
    with subprocess.Popen([sys.executable, "-c", BUSY_PARENT], stdout=subprocess.PIPE) as parent:
        assert parent.stdout.readline().strip() == b"busy"
        parent.kill()
        # The worker shares the pipe, which therefore ends only when it has gone too.
        assert parent.communicate(timeout=60)[0] == b""


def test_an_unwanted_job_is_killed_unless_it_soon_ends_by_itself(tmp_path, monkeypatch):
    wait_for = "import os, time\nos.mkdir(begun)\nwhile not os.path.isdir(end): time.sleep(0.01)"

    async def abandon(pool, begun, end):
        job = asyncio.create_task(pool.run(exec, wait_for, {"begun": begun, "end": end}))
        await until(begun.exists)
        job.cancel()
        await asyncio.wait([job])

    async def scene(pool):
        first = await pool.run(os.getpid)
        monkeypatch.setattr(worker, "GRACE_SECONDS", 100)
        await abandon(pool, tmp_path / "short", tmp_path / "end")
        (tmp_path / "end").mkdir()
        assert await pool.run(os.getpid) == first
        monkeypatch.setattr(worker, "GRACE_SECONDS", 0)
        await abandon(pool, tmp_path / "endless", tmp_path / "never")
        await until(lambda: not is_alive(first))
        assert await pool.run(os.getpid) != first

    with_pool(scene, job_seconds=1000)
