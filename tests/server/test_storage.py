import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from remiza import RemizaError
from remiza.store.database import default_path, open_database
from remiza.store.schema import metadata
from tests.support.boards import scripted
from tests.support.tables import Club, frames, refusal


def sql(database, statement, *values):
    with closing(sqlite3.connect(database)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def test_the_migrations_build_the_schema_with_full_durability(tmp_path):
    engine = open_database(f"sqlite:///{tmp_path / 'db'}")
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
    engine.dispose()


def test_by_default_the_database_is_in_the_users_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    open_database(None).dispose()
    assert default_path().is_relative_to(tmp_path)
    assert default_path().stat().st_size > 0


def test_a_newer_or_foreign_file_is_refused_untouched(tmp_path):
    newer, foreign = tmp_path / "newer", tmp_path / "notes.txt"
    open_database(newer).dispose()
    sql(newer, "UPDATE alembic_version SET version_num = '9999'")
    foreign.write_text("Milk, eggs, a new roof for the fire hall.\n" * 50)
    for file, cause in ((newer, "newer release"), (foreign, "not a database")):
        before = file.read_bytes()
        with pytest.raises(RemizaError, match=cause):
            open_database(file)
        assert file.read_bytes() == before


def test_a_move_that_cannot_be_stored_is_refused_and_told_to_nobody(club):
    first, second = club.table(scripted())
    socket, before = second.connect(), first.state
    frames(socket)
    full = "CREATE TRIGGER full BEFORE INSERT ON changes BEGIN SELECT RAISE(FAIL, 'disk full'); END"
    sql(club.database, full)
    assert refusal(first.try_moves(["microblog"], id="a")) == (503, "store-unavailable")
    assert (first.state, frames(socket)) == (before, [])
    sql(club.database, "DROP TRIGGER full")
    assert first.play(["microblog"], id="a")["view"]["players"][0]["followers"] == 6


def test_a_write_on_an_old_revision_loses_to_the_one_that_came_first(club):
    first, _ = club.table(scripted())
    step = first.state["step"]
    with closing(Club(club.database)) as other:
        body = {"id": "there", "step": step, "moves": [["microblog"]]}
        assert other.http.post(f"{first.url}/moves", json=body, headers=first.headers).is_success
    assert refusal(first.try_moves(["pass"], step=step)) == (409, "try-again")
    assert first.view["players"][0]["followers"] == 6


def test_bots_carry_on_after_a_restart_at_a_pace_that_can_be_followed(club):
    (me,) = club.table(scripted(players=3), ["normal", "normal", "human"])
    club.restart()
    club.wait(1)
    assert me.view["active"] == 1
    me.do("configure", settings={"bots": "instant"})
    club.wait(1)
    assert me.state["awaited"]


def test_a_damaged_table_names_its_cause_and_harms_no_other(club):
    (damaged,), (sound,) = (club.table(scripted(), ["normal", "human"]) for _ in range(2))
    club.close()
    sql(club.database, "UPDATE tables SET snapshot = ? WHERE code = ?", b'{"code":', damaged.code)
    club.open()
    club.wait(1)
    assert refusal(damaged.get()) == (409, "damaged-save")
    assert sound.state["awaited"]


def test_an_idle_table_leaves_memory_and_comes_back(club):
    idle, watched = club.table(scripted())[0], club.table(scripted())[0]
    before = idle.state
    frames(watched.connect())
    club.wait(400)
    assert set(club.hall.runners) == {watched.code}
    assert idle.state == before


def test_tokens_are_stored_only_as_hashes(club):
    host, _ = club.lobby()
    assert host.token.encode() not in sql(club.database, "SELECT snapshot FROM tables")[0][0]
