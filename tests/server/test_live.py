from functools import reduce
from operator import getitem

import pytest
from starlette.websockets import WebSocketDisconnect

import remiza
from tests.support.boards import scripted
from tests.support.positions import position, yard
from tests.support.tables import Seat, frames


def kinds(frame):
    return [event["kind"] for event in frame["events"]]


def test_the_socket_pushes_the_same_state_and_takes_the_same_commands(club):
    first, second = club.table(scripted())
    mine, theirs = first.connect(), second.connect()
    (hello,) = frames(mine)
    assert hello["table"] == first.state
    frames(theirs)
    command = {"type": "moves", "id": "a", "step": hello["table"]["step"], "moves": [["microblog"]]}
    mine.send_json(command)
    pushed, ack = frames(mine)
    assert (pushed["table"], ack) == (first.state, {"type": "ack", "id": "a", "repeated": False})
    assert [kinds(frame) for frame in frames(theirs)] == [["microblog", "mood"]]
    mine.send_json(command)
    assert frames(mine) == [{"type": "ack", "id": "a", "repeated": True}]


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        ("sim-wiocha", 2, {"weeks": 4, "news": True}),
        ("wykoppp", 2, {"rounds": 5}),
        ("wykoppp", 3, {"rules": "party", "rounds": 2}),
    ],
)
def test_edits_rebuild_the_very_frames_that_others_get_whole(club, game, players, options):
    people = club.table(remiza.new_match(game, players, seed=4, options=options))
    for person in people:  # their views share parts with the one that is checked
        frames(person.connect(edits=True))
    plain, brief = people[0].connect(), people[0].connect(edits=True)
    (first,) = frames(brief)
    assert frames(plain) == [first]
    while waiting := [person for person in people if person.state["awaited"]]:
        waiting[0].play(waiting[0].get("/hint").json()["move"])
    people[1].do("say", text="Brawo")
    table, pairs = first["table"], list(zip(frames(plain), frames(brief), strict=True))
    for number, (whole, frame) in enumerate(pairs, 1):
        for edit in frame.pop("edits"):
            *parents, last = edit["at"]
            reduce(getitem, parents, table)[last] = edit["to"]
        assert table == whole.pop("table")
        assert frame == whole | {"type": "edits", "number": number}
    assert table["status"] == "over"


def test_a_socket_resumes_from_a_step(club):
    first, second = club.table(scripted())
    step = first.play(["microblog"])["step"]
    second.play(["pass"])
    assert kinds(frames(first.connect(since=step))[0]) == ["pass", "round", "mood"]
    assert kinds(frames(first.connect())[0])[0] == "microblog"


def test_a_bad_frame_gets_an_error_and_the_socket_lives_on(club):
    first, _ = club.table(scripted())
    socket = first.connect(lang="pl")
    frames(socket)
    socket.send_text("{")
    socket.send_json({"type": "moves", "id": "a"})
    socket.send_json({"type": "moves", "id": "b", "step": 0, "moves": [["pass"]]})
    errors = frames(socket)
    assert [(error["id"], error["code"]) for error in errors] == [
        (None, "malformed-request"),
        ("a", "malformed-request"),
        ("b", "stale-step"),
    ]
    assert errors[2]["message"].startswith("Ktoś był szybszy")


def test_a_spectator_cannot_act(club):
    socket = club.table(scripted())[0].spectator().connect()
    socket.send_json({"type": "resign"})
    assert [frame.get("code") for frame in frames(socket)] == [None, "no-token"]


@pytest.mark.parametrize(("table", "code"), [(None, "wrong-token"), ("NOPE22", "no-such-table")])
def test_a_bad_hello_is_told_why_and_closed(club, table, code):
    socket = Seat(club, table or club.lobby()[0].code, token="guess").connect()
    assert socket.receive_json()["code"] == code
    with pytest.raises(WebSocketDisconnect):
        socket.receive_json()


def test_games_that_differ_only_in_secrets_send_other_viewers_the_same_bytes(club):
    def seen(hand, deck):
        me, rival = club.table(position(yard(hand="mob1"), yard(hand=hand, deck=deck)).match)
        viewers = [me, me.spectator()]
        sockets = [viewer.connect() for viewer in viewers]
        for socket in sockets:
            frames(socket)
        me.play(["end_turn"], ["done"])
        rival.play(["end_turn"], ["set_aside", hand], ["done"])
        told = [frames(socket) for socket in sockets] + [frames(v.connect()) for v in viewers]
        told += [viewer.get(route).text for viewer in viewers for route in ("", "/log", "/cards")]
        told.append(me.try_moves(["play", "veto"]).text)
        return repr(told).replace(me.code, "")

    assert seen("veto", "hut fort") == seen("fort", "veto hut")


def test_no_key_or_deck_order_is_ever_sent(club):
    host, _ = club.lobby("sim-wiocha")
    host.do("start")
    told = repr([host.state, host.get("/setup").json(), frames(host.connect())])
    assert not any(
        f"'{word}'" in told for word in ("key", "chance", "counter", "bot_seed", "owner")
    )
    assert "'deck': [" not in told


def test_a_cancelled_card_reveals_nothing_that_it_would_have_drawn(club):
    seen = []
    for top in ("hut", "gun"):
        game = position(yard(hand="peek"), yard(hand="veto"))
        game.match._engine.players[0].deck = [top]
        me, rival = club.table(game.match)
        socket = me.connect()
        me.play(["play", "peek"])
        rival.play(rival.view["moves"][0])
        club.wait(30)
        assert me.view["prompt"] == "deeds"
        seen.append(str(frames(socket)).replace(me.code, ""))
        club.clock.time -= 30
    assert "cancelled" in seen[0]
    assert seen[0] == seen[1]
