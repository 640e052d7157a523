from contextlib import closing

import pytest

from tests.support.forking import fork_workers
from tests.support.programs import Postgres

fork_workers()


@pytest.fixture(scope="session")
def postgres():
    with closing(Postgres()) as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def either_database(request, tmp_path):
    if request.param == "sqlite":
        return tmp_path / "remiza.sqlite3"
    return request.getfixturevalue("postgres").new_database()
