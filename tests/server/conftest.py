import pytest

from tests.support.tables import Club


@pytest.fixture
def club(tmp_path):
    club = Club(tmp_path / "remiza.sqlite3")
    yield club
    club.close()
