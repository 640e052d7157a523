"""Whatever comes in, the answer is a clear refusal or a sound result: never a crash."""

import copy
import json
from contextlib import closing, suppress
from functools import cache
from typing import get_args

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import remiza
from remiza.games.sim_wiocha.model.cards import CardSet
from remiza.games.sim_wiocha.packs.export import export
from remiza.games.sim_wiocha.packs.loading import apply_pack, built_in
from remiza.server import messages
from remiza.server.jobs import workshop
from remiza.server.jobs.replays import read_replay
from tests.server.test_replays import finished
from tests.support.tables import Club, frames

seeded = settings(
    max_examples=250,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
scalars = st.one_of(
    st.sampled_from(
        [None, True, -1, 0, 1, 2, 99, 2**31, 2**63, -(2**70), 0.5, "", "\x00", "\ud800"]
    ),
    st.sampled_from(["human", "hard", "rola", "pass", "raid", "city", "wykoppp", "none", "1/x"]),
    st.text(max_size=8),
)
junk = st.recursive(
    scalars,
    lambda parts: (
        st.lists(parts, max_size=3) | st.dictionaries(st.text(max_size=5), parts, max_size=3)
    ),
    max_leaves=6,
)
DECK = {"id": "d", "name": {"pl": "D", "en": "D"}, "yard": "city", "cards": {"zule": 40}}
SOUND = {
    "digest": "0",
    "allow": True,
    "id": "x",
    "step": 2,
    "seat": 0,
    "moves": [["raid", 1]],
    "target": 1,
    "to": 0,
    "player": "easy",
    "about": "all",
    "deck": DECK,
    "options": {"weeks": 3},
    "settings": {"clock": 60, "pace": "fair"},
    "paused": False,
    "text": "Hej",
    "reaction": "ha",
    "line": "ending-100",
    "name": "Ola",
}


def paths(value, at=()):
    yield at
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from paths(value[key], (*at, key))


def damaged(data, document, places=None):
    """As JSON, with one value replaced or removed."""
    root = {"": copy.deepcopy(document)}
    *parents, last = "", *data.draw(st.sampled_from(places or list(paths(document))))
    holder = root
    for key in parents:
        holder = holder[key]
    if parents and data.draw(st.integers(0, 4)) == 0:
        del holder[last]
    else:
        holder[last] = data.draw(junk)
    return json.dumps(root[""])


def spliced(data, content):
    start = data.draw(st.integers(0, len(content)))
    insert = data.draw(st.binary(max_size=6) | st.sampled_from([b'"', b",", b"\n", b"[", b"-"]))
    return content[:start] + insert + content[start + data.draw(st.integers(0, 12)) :]


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    roomy = {"guesses_per_minute": 10**6, "chat_per_minute": 10**6, "tables_per_hour": 10**6}
    with closing(Club(tmp_path_factory.mktemp("junk") / "db", **roomy)) as club:
        yield club


def command_for(data):
    kind = data.draw(st.sampled_from(get_args(messages.AnyCommand)))
    return kind.__struct_config__.tag, {name: SOUND[name] for name in kind.__struct_fields__}


def seat_for(club, data):
    me, _ = club.lobby("sim-wiocha")
    if data.draw(st.booleans()):
        me.do("start")
    return me


def check(reply):
    assert reply.status_code < 500
    assert reply.is_success or {"code", "message"} < set(reply.json())


@seeded
@given(st.data())
def test_commands_over_http(club, data):
    me = seat_for(club, data)
    others = [("join", {"name": "A", "seat": 1}), ("relink", {"target": 1})]
    name, body = data.draw(st.sampled_from([command_for(data), command_for(data), *others]))
    check(club.http.post(f"{me.url}/{name}", content=damaged(data, body), headers=me.headers))
    check(me.get())


@seeded
@given(st.data())
def test_new_tables_and_addresses(club, data):
    body = {
        "game": "wykoppp",
        "name": "A",
        "seats": ["human"],
        "options": {"rounds": 3},
        "settings": {},
    }
    check(club.http.post("/api/tables", content=damaged(data, body)))
    word = data.draw(
        st.text(max_size=8).map(lambda text: "".join(f"%{b:02X}" for b in text.encode()))
    )
    routes = [
        "tables/{}",
        "replays/{}",
        "games/{}/cards",
        "workshop/{}",
        "tables/A/log?since={}",
        "tables/A?seat={}",
    ]
    check(club.http.get("/api/" + data.draw(st.sampled_from(routes)).format(word)))


@settings(seeded, max_examples=120)
@given(st.data())
def test_frames_on_the_socket(club, data):
    me = seat_for(club, data)
    name, body = command_for(data)
    with club.http.websocket_connect(f"{me.url}/live") as socket:
        socket.send_text(damaged(data, {"type": "hello", "token": me.token, "seat": 0, "since": 0}))
        assert socket.receive_json()["type"] in ("state", "error")
    with club.http.websocket_connect(f"{me.url}/live") as socket:
        socket.send_json({"type": "hello", "token": me.token})
        socket.send_bytes(spliced(data, json.dumps({"type": name, **body}).encode()))
        socket.send_text(damaged(data, {"type": name, **body}))
        assert sum(frame["type"] in ("ack", "error") for frame in frames(socket)) == 2


@pytest.fixture(scope="module")
def saves():
    found = []
    for game, options, moves in (
        ("wykoppp", {}, 25),
        ("sim-wiocha", {"edition": "first"}, 70),
        ("sim-wiocha", {"edition": "first"}, 110),
    ):
        match = remiza.new_match(game, 3, seed=2, options=options)
        bot = remiza.new_bot("normal", match.setup, seed=1)
        for _ in range(moves):
            match.play(match.waiting[0], bot.choose(match.view(match.waiting[0])))
        save = json.loads(match.dumps())
        # The cards and the piles would otherwise be nearly all that is ever damaged.
        found.append(
            (save, [at for at in paths(save) if "cards" not in at and "deck" not in at[:-1]])
        )
    return found


@settings(seeded, max_examples=500)
@given(st.data())
def test_a_damaged_save_is_refused_or_plays_on(saves, data):
    try:
        match = remiza.loads(damaged(data, *saves[data.draw(st.integers(0, 2))]))
    except remiza.RemizaError:
        return
    bot = remiza.new_bot("random", match.setup, seed=1)
    for _ in range(30):
        if match.result is None:
            match.play(match.waiting[0], bot.choose(match.view(match.waiting[0])))
    assert remiza.loads(match.dumps()).view(None) == match.view(None)


@pytest.fixture(scope="module")
def replay(club):
    whole = club.http.get(f"/api/replays/{finished(club)[0]}").json()
    return whole | {"cards": whole["cards"][:2], "moments": whole["moments"][:8]}


@seeded
@given(st.data())
def test_a_damaged_replay_is_refused_or_reads_the_same_again(replay, data):
    with suppress(remiza.RemizaError):
        checked = read_replay(damaged(data, replay).encode())
        assert read_replay(checked) == checked


@cache
def small_pack(kind):
    cards = {key: built_in("first").cards[key] for key in ("remiza", "mecz-ligowy", "ksiadz")}
    return export(CardSet(cards, {}), kind, "en")


@pytest.mark.parametrize("kind", ["toml", "csv", "xlsx"])
@seeded
@given(st.data())
def test_a_damaged_pack_is_refused_in_words_or_read(kind, data):
    try:
        read = apply_pack(built_in("first"), spliced(data, small_pack(kind)), f"p.{kind}")
    except remiza.RemizaError as error:
        assert error.message("pl") != error.message("en")  # noqa: PT017
    else:
        assert read.cards.keys() >= built_in("first").cards.keys()


@seeded
@given(st.data())
def test_the_workshops_jobs(data):
    remiza_card = json.loads(
        workshop.read_pack("sim-wiocha", b"cards.remiza.cost = 9", "p.toml", b"", "pl")
    )
    del remiza_card["warnings"]
    body = {
        "pack": remiza_card | {"decks": {"d": DECK}},
        "deck": DECK,
        "text": "3 Zule",
        "card": "remiza",
        "format": "csv",
    }
    job = data.draw(
        st.sampled_from(["review", "write_pack", "read_deck", "write_deck", "card_form"])
    )
    with suppress(remiza.RemizaError):
        assert getattr(workshop, job)("sim-wiocha", damaged(data, body).encode(), "pl")
