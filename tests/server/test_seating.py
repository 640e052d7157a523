"""Latecomers, the host's tools, a shared device, chat and hints."""

import remiza
from tests.support.boards import scripted
from tests.support.positions import position, yard
from tests.support.tables import Seat, frames, refusal


def sit_down(table, **body):
    return table.spectator().send("join", name="Spóźnialska", **body)


def test_a_latecomer_takes_a_bots_seat_and_no_other(club):
    game = position(yard(hand="party"), yard(hand="veto"))
    (host,) = club.table(game.match, ["human", "normal"])
    assert refusal(sit_down(host)) == (409, "already-started")
    assert refusal(sit_down(host, seat=0)) == (409, "seat-taken")
    assert refusal(sit_down(host, seat=7))[1] == "no-such-seat"
    host.play(["play", "party"])
    late = Seat(club, **sit_down(host, seat=1).json())
    assert [card["card"] for card in late.view["hand"]] == ["veto"]
    club.wait(2)
    assert late.state["awaited"]
    club.wait(2)
    assert host.state["awaited"]  # the open window got a deadline for the newcomer


def test_a_locked_table_seats_nobody(club):
    (host,) = club.lobby(seats=["human", "normal"], settings={"locked": True})
    assert refusal(sit_down(host)) == (403, "table-locked")
    host.do("start")
    assert refusal(sit_down(host, seat=1)) == (403, "table-locked")


def test_a_removed_player_sees_no_more_of_the_hand_that_a_bot_now_plays(club):
    host, guest = club.table(position(yard(), yard(hand="veto")).match)
    socket = guest.connect()
    frames(socket)
    assert refusal(guest.send("remove-seat", target=0)) == (403, "host-only")
    assert host.do("remove-seat", target=1)["seats"][1]["bot"] == "normal"
    host.play(["end_turn"])
    seen = frames(socket)
    assert {len(frame["table"]["view"]["hand"]) for frame in seen} == {0}
    assert "drawn" not in [entry["kind"] for frame in seen for entry in frame["events"]]
    assert refusal(guest.get()) == (401, "wrong-token")
    assert refusal(host.send("remove-seat", target=0))[1] == "needs-a-host"


def test_a_new_link_ends_the_old_one_and_everybody_is_told(club):
    host, guest = club.table(position(yard(), yard(hand="veto")).match)
    assert refusal(guest.send("relink", target=0)) == (403, "host-only")
    again = Seat(club, **host.do("relink", target=1))
    assert again.view["hand"][0]["card"] == "veto"
    assert refusal(guest.get()) == (401, "wrong-token")
    assert host.spectator().get("/log").json()[-1]["kind"] == "seat_relinked"
    assert Seat(club, **host.do("relink", target=0)).do("pause")["paused"]


def test_a_shared_device_sees_one_hand_at_a_time_and_has_no_deadline(club):
    device = club.shared_table(position(yard(hand="party"), yard(hand="veto")).match)
    socket = device.connect()
    state = device.play(["play", "party"], seat=0)
    assert (state["awaited_seats"], state["countdown"]) == ([1], None)
    socket.send_json({"type": "look", "seat": 1})
    assert frames(socket)[-1]["table"]["view"]["hand"][0]["card"] == "veto"
    device.play(["pass"], seat=1)
    device.play(["end_turn"], seat=0)
    told = [entry["kind"] for frame in frames(socket) for entry in frame["events"]]
    assert "turn" in told
    assert "drawn" not in told


def test_a_socket_cannot_look_at_another_seat(club):
    me, _ = club.table(scripted())
    for viewer, code in ((me, "not-your-seat"), (me.spectator(), "no-token")):
        socket = viewer.connect()
        socket.send_json({"type": "look", "seat": 1})
        assert frames(socket)[-1]["code"] == code


def test_chat_reaches_everybody_leaves_the_step_alone_and_outlives_a_restart(club):
    me, rival, _ = club.table(scripted(players=3))
    rival.do("resign")
    watching, step = me.spectator().connect(), me.state["step"]
    frames(watching)
    rival.do("say", text=" <b>Żenada</b> ")
    assert me.do("say", reaction="ha")["step"] == step
    said = [line for frame in frames(watching) for line in frame["chat"]]
    assert [(line["text"], line["reaction"]) for line in said] == [
        ("<b>Żenada</b>", None),
        ("", "ha"),
    ]
    club.restart()
    assert frames(me.connect(since=step))[0]["chat"] == me.get("/chat").json() == said
    for text in ("", "x" * 301, "\u202eoops"):
        assert refusal(me.send("say", text=text)) == (400, "bad-line")
    assert refusal(me.spectator().send("say", text="Hi")) == (401, "no-token")


def test_a_short_line_may_be_about_a_find(club):
    me, rival = club.table(scripted(finds={0: [(0, 0)]}))
    me.do("say", text="x" * 100, about=1)
    assert refusal(me.send("say", text="x" * 101, about=1)) == (400, "bad-line")
    me.do("say", text="x" * 101)
    club.restart()
    assert [line["about"] for line in rival.get("/chat").json()] == [1, None]


def test_a_device_is_told_of_its_own_glasses_only(club):
    me, rival = club.table(scripted(glass=True))
    assert [each.state["chores"] for each in (me, rival, me.spectator())] == [[0], [1], []]
    rival.play(["empty_glass"])
    assert [each.state["chores"] for each in (me, rival)] == [[0], []]


def test_a_hint_is_the_bots_move_for_that_view(club):
    match = remiza.new_match("sim-wiocha", 2, seed=3)
    seat = match.waiting[0]
    people = club.table(match)
    expected = remiza.new_bot("normal", match.setup, seed=0).choose(match.view(seat))
    assert people[seat].get("/hint").json() == {"move": list(expected)}
    assert refusal(people[1 - seat].get("/hint"))[1] == "no-moves"
    assert refusal(people[0].spectator().get("/hint")) == (401, "no-token")
