import gc
from contextlib import closing

import pytest

from remiza.core.workers import all_cores
from tests.support.forking import fork_workers
from tests.support.programs import Postgres

fork_workers()


def pytest_collection_finish():
    """As the server does, so that the collector does not keep walking all that was imported."""
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_xdist_auto_num_workers():
    """One more than the cores, since a test often waits for a page or for another process."""
    return min(all_cores() + 1, 8)


@pytest.fixture(scope="session")
def postgres():
    with closing(Postgres()) as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def either_database(request, tmp_path):
    if request.param == "sqlite":
        return tmp_path / "remiza.sqlite3"
    return request.getfixturevalue("postgres").new_database()
