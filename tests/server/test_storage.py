"""The store. Where a test takes `club`, it runs on SQLite and on PostgreSQL."""

import asyncio
from contextlib import closing, contextmanager

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import text

from remiza import RemizaError
from remiza.server.runtime import receipts
from remiza.store.backup import back_up, restore
from remiza.store.database import connect, default_path, is_postgres, locate, open_database
from remiza.store.queries import Conflict, Store
from remiza.store.schema import metadata
from remiza.store.writes import Change
from tests.support.boards import scripted
from tests.support.tables import Club, Seat, frames, refusal

DAY = 86_400


@pytest.fixture
def club(either_database):
    with closing(Club(either_database)) as club:
        yield club


@contextmanager
def transaction(database):
    engine = connect(locate(database))
    with engine.begin() as connection:
        yield connection
    engine.dispose()


def sql(database, statement, **values):
    with transaction(database) as connection:
        result = connection.execute(text(statement), values)
        return result.all() if result.returns_rows else None


def test_the_migrations_build_the_schema(either_database):
    open_database(either_database).dispose()
    with transaction(either_database) as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        if not is_postgres(connection):
            assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
            assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
            assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1


def test_by_default_the_database_is_in_the_users_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    open_database(None).dispose()
    assert default_path().is_relative_to(tmp_path)
    assert default_path().stat().st_size > 0


def test_a_database_from_a_newer_release_is_refused(either_database):
    open_database(either_database).dispose()
    sql(either_database, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(RemizaError, match="newer release"):
        open_database(either_database)
    assert sql(either_database, "SELECT * FROM alembic_version") == [("9999",)]


def test_a_newer_or_foreign_file_is_left_untouched(tmp_path):
    newer, foreign = tmp_path / "newer", tmp_path / "notes.txt"
    open_database(newer).dispose()
    sql(newer, "UPDATE alembic_version SET version_num = '9999'")
    foreign.write_text("Milk, eggs, a new roof for the fire server.\n" * 50)
    for file, cause in ((newer, "newer release"), (foreign, "not a database")):
        before = file.read_bytes()
        with pytest.raises(RemizaError, match=cause):
            open_database(file)
        assert file.read_bytes() == before


def refused_until_it_is_back(club, outage):
    first, second = club.table(scripted())
    socket, step = second.connect(), first.state["step"]
    frames(socket)
    move = {"id": "a", "step": step, "moves": [["microblog"]]}
    with outage():
        reply = first.send("moves", **move)
        assert refusal(reply) == (503, "store-unavailable")
        assert frames(socket) == []
    club.until(lambda: first.send("moves", **move).is_success)
    assert [frame["table"]["view"]["players"][0]["followers"] for frame in frames(socket)] == [6]
    return reply.json()["message"]


def test_a_locked_database_refuses_a_move_until_it_is_free(club):
    @contextmanager
    def locked():
        with transaction(club.database) as connection:
            connection.execute(text("UPDATE tables SET status = status"))
            yield

    refused_until_it_is_back(club, locked)


def test_a_full_disk_refuses_a_move_until_there_is_room(tmp_path):
    with closing(Club(tmp_path / "db")) as club:

        @contextmanager
        def full():
            # SQLite's own limit on pages fails a write just as a full disk does.
            ballast = "UPDATE changes SET chat = zeroblob(1000000) WHERE rowid = new.rowid"
            sql(club.database, f"CREATE TRIGGER fill AFTER INSERT ON changes BEGIN {ballast}; END")
            with club.server.store.engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA max_page_count = 1")
            yield
            sql(club.database, "DROP TRIGGER fill")
            with club.server.store.engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA max_page_count = 100000")

        assert "disk is full" in refused_until_it_is_back(club, full)


def test_a_lost_connection_refuses_a_move_until_postgresql_is_back(postgres):
    @contextmanager
    def down():
        postgres.stop()
        try:
            yield
        finally:
            postgres.start()

    with closing(Club(postgres.new_database())) as club:
        assert "127.0.0.1" not in refused_until_it_is_back(club, down)


def test_a_move_that_landed_though_its_answer_was_lost_is_not_made_twice(club, monkeypatch):
    first, _ = club.table(scripted())
    move, commit = {"id": "a", "step": 2, "moves": [["microblog"]]}, club.server.store.commit

    async def cut_off(change):
        await commit(change)
        raise RemizaError("store-unavailable", cause="cut")

    with monkeypatch.context() as patch:
        patch.setattr(club.server.store, "commit", cut_off)
        assert first.send("moves", **move).status_code == 503
    assert first.send("moves", **move).headers["Idempotent-Replayed"] == "true"
    assert first.view["players"][0]["followers"] == 6


def test_a_write_on_an_old_revision_loses_to_the_one_that_came_first(club):
    first, _ = club.table(scripted())
    step = first.state["step"]
    with closing(Club(club.database)) as other:
        Seat(other, first.code, 0, first.token).play(["microblog"])
    assert refusal(first.send("moves", id="b", step=step, moves=[["pass"]])) == (409, "stale-step")
    assert first.view["players"][0]["followers"] == 6


def test_an_id_is_known_long_after_it_has_left_memory(club, monkeypatch):
    monkeypatch.setattr(receipts, "KEPT", 2)
    people = club.table(scripted())
    move = {"id": "old", "step": people[0].state["step"], "moves": [["microblog"]]}
    people[0].do("moves", **move)
    for turn in range(1, 6):
        people[turn % 2].play(["pass"])
    assert people[0].send("moves", **move).headers["Idempotent-Replayed"] == "true"


def test_bots_carry_on_after_a_restart_at_a_pace_that_can_be_followed(club):
    (me,) = club.table(scripted(players=3), ["normal", "normal", "human"])
    club.restart()
    club.wait(1)
    assert me.view["active"] == 1
    me.do("configure", settings={"bots": "instant"})
    club.wait(2)  # the last turn's two dice are still being shown
    assert me.state["awaited"]


def test_a_distant_deadline_fires_although_its_table_has_left_memory(club):
    me, _ = club.table(scripted(), clock=500)
    club.wait(400)
    assert club.server.runners == {}
    club.wait(101)
    assert me.state["seats"][0]["covered"]


def test_a_damaged_table_names_its_cause_and_harms_no_other(club):
    (damaged,), (sound,) = (club.table(scripted(), ["normal", "human"]) for _ in range(2))
    club.close()
    damage = "UPDATE tables SET snapshot = :junk WHERE code = :code"
    sql(club.database, damage, junk=b'{"code":', code=damaged.code)
    club.open()
    club.wait(1)
    assert refusal(damaged.get()) == (409, "damaged-save")
    assert sound.state["awaited"]


def test_an_idle_table_leaves_memory_and_comes_back(club):
    idle, watched = club.table(scripted())[0], club.table(scripted())[0]
    before = idle.state
    frames(watched.connect())
    club.wait(400)
    assert set(club.server.runners) == {watched.code}
    assert idle.state == before


def test_tokens_are_stored_only_as_hashes(club):
    host, _ = club.lobby()
    assert host.token.encode() not in sql(club.database, "SELECT snapshot FROM tables")[0][0]


def test_lobbies_expire_and_finished_games_only_with_a_retention(club):
    lobby, playing, over = (
        club.lobby()[0],
        club.table(scripted())[0],
        club.table(scripted(rounds=3))[0],
    )
    over.do("resign")

    def left_after(days, **settings):
        club.clock.time += days * DAY
        club.settings |= settings
        club.restart()
        return [each.get().is_success for each in (lobby, playing, over)]

    assert left_after(6) == [True, True, True]
    assert left_after(400) == [False, True, True]
    assert left_after(0, keep_days=365) == [False, True, False]
    assert sql(club.database, "SELECT DISTINCT code FROM changes") == [(playing.code,)]
    assert len(sql(club.database, "SELECT id FROM setups")) == 1
    assert left_after(0, abandoned_days=500) == [False, True, False]
    assert left_after(0, abandoned_days=365) == [False, False, False]


def test_a_pack_that_a_lobby_has_replaced_is_deleted(club):
    host, _ = club.lobby("sim-wiocha")
    for cost in (1, 2):
        pack = f"format = 1\n[cards.zule]\ncost = {cost}"
        club.http.post(f"{host.url}/pack", content=pack, headers=host.headers).raise_for_status()
    club.restart()
    assert sql(club.database, "SELECT id FROM setups") == [(host.state["pack"]["id"],)]


@pytest.mark.parametrize("is_killed", [False, True])
def test_downtime_counts_against_no_clock(club, monkeypatch, is_killed):
    me, _ = club.table(scripted(), clock=30)
    club.wait(10)
    if is_killed:  # so it says no last word
        monkeypatch.setattr(club.server.store, "beat", lambda now: asyncio.sleep(0))
    for _ in range(2):
        club.close()
        club.clock.time += 3600
        club.open()
        assert me.state["countdown"]["ends_at"] == club.clock.time + 20
    club.wait(20)
    assert me.state["seats"][0]["covered"]


def test_a_backup_made_while_serving_restores_into_either_database(club, postgres, tmp_path):
    first, second = club.table(scripted())
    first.play(["microblog"])
    first.do("say", text="Żółć")
    file = tmp_path / "backup.sqlite3"
    assert back_up(str(club.database), file) == 1
    state, log = second.state, second.get("/log").json()
    second.play(["microblog"])
    for target in (str(tmp_path / "new.sqlite3"), postgres.new_database()):
        restore(file, target)
        with closing(Club(target)) as restored:
            again = Seat(restored, second.code, 1, second.token)
            assert (again.state, again.get("/log").json()) == (state, log)
            assert again.get("/chat").json()[0]["text"] == "Żółć"
            again.play(["search"])
    for attempt, cause in (
        (lambda: restore(file, str(club.database)), "already holds games"),
        (lambda: back_up(str(club.database), file), "already exists"),
        (lambda: back_up(str(tmp_path / "typo"), tmp_path / "other"), "no Remiza database"),
    ):
        with pytest.raises(RemizaError, match=cause):
            attempt()


@pytest.mark.parametrize("last", [1, 2, 0], ids=["sound", "stale", "new"])
def test_each_change_of_a_batch_lands_or_not_by_itself(either_database, last):
    def change(code, revision):
        text = f"{code}{revision}".encode()
        return Change(code, revision, revision, "playing", 1.0, None, text, events=text)

    async def scene():
        store = Store(open_database(either_database))
        await asyncio.gather(*(store.commit(change(code, 0)) for code in "ABC"))
        batch = (change("B", 1), change("A", 1), change("C", last))
        outcomes = await asyncio.gather(*map(store.commit, batch), return_exceptions=True)
        stored = [(await store.load(code), await store.events(code, 0, 9, 9)) for code in "ABC"]
        await store.close()
        return [isinstance(each, Conflict) for each in outcomes], stored

    conflicts, (a, b, c) = asyncio.run(scene())
    assert conflicts == [False, False, last != 1]
    assert (a, b) == (((1, b"A1"), [(1, b"A1")]), ((1, b"B1"), [(1, b"B1")]))
    assert c == (((1, b"C1"), [(1, b"C1")]) if last == 1 else ((0, b"C0"), []))
