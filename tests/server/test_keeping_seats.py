"""Nobody loses a seat unawares, gains one by a trick, or is mistaken for somebody else."""

import pytest

from tests.support.boards import scripted
from tests.support.positions import position, yard
from tests.support.tables import Seat, refusal


def names(seat):
    return [each["name"] for each in seat.state["seats"]]


def why_lost(seat):
    reply = seat.get()
    assert refusal(reply) == (401, "wrong-token")
    return reply.json()["details"]["why"]


def test_a_link_moves_one_seat_once_it_is_opened_and_leaves_the_role_behind(club):
    device = club.shared_table(position(yard(), yard(hand="veto"), yard()).match)
    unused = Seat(club, **device.do("relink", target=1, when_used=True))
    phone = Seat(club, **device.do("relink", target=1, when_used=True))
    assert device.state["my_seats"] == [0, 1, 2]
    club.restart()
    assert (phone.state["my_seats"], phone.view["hand"][0]["card"]) == ([1], "veto")
    assert (device.state["my_seats"], device.state["host"]) == ([0, 2], 0)
    assert refusal(phone.send("pause")) == (403, "host-only")
    assert refusal(unused.get()) == (401, "wrong-token")


def test_a_host_who_moves_their_only_seat_takes_the_role_along(club):
    host, _ = club.table(scripted())
    assert Seat(club, **host.do("relink", target=0, when_used=True)).do("pause")["paused"]
    assert why_lost(host) == "moved"


def test_an_unopened_link_goes_with_its_removed_player(club):
    host, guest = club.table(scripted())
    spare = Seat(club, **guest.do("relink", target=1, when_used=True))
    host.do("remove-seat", target=1)
    assert refusal(spare.get()) == (401, "wrong-token")


@pytest.mark.parametrize("when_used", [False, True])
def test_a_relinked_token_ends_at_the_rematch_too(club, when_used):
    host, guest = club.table(scripted())
    guest.do("resign")
    code = host.do("rematch")["rematch"]
    Seat(club, code, token=host.token).do("move-seat", target=1, to=0)
    new = Seat(club, **host.do("relink", target=1, when_used=when_used))
    assert new.state["seat"] == 1
    assert Seat(club, code, token=new.token).state["seat"] == 0
    assert why_lost(Seat(club, code, token=guest.token)) == "relinked"


@pytest.mark.parametrize("has_started", [False, True])
def test_a_removed_player_is_told_and_waits_ten_minutes(club, has_started):
    host, guest, third = (
        club.table(scripted(players=3)) if has_started else club.lobby(seats=["human"] * 3)
    )
    third.do("remove-seat", target=2)
    host.do("remove-seat", target=1)
    assert (why_lost(guest), why_lost(third)) == ("removed", "left")
    door = host.spectator()
    door.do("join", name="Trzecia", seat=2, former=third.token)
    again = {"name": "Natręt", "seat": 1, "former": guest.token}
    assert refusal(door.send("join", **again)) == (403, "just-removed")
    club.wait(600)
    door.do("join", **again)


def test_a_player_takes_a_bots_hand_only_once_out_of_the_game(club):
    game = position(yard(), yard(hand="veto"), yard())
    host, _ = club.table(game.match, ["human", "normal", "human"])
    assert refusal(host.send("join", name="Szpieg", seat=1)) == (409, "already-seated")
    host.do("resign")
    assert host.do("join", name="Znowu ja", seat=1)["seat"] == 1


def test_a_stand_in_cannot_shut_the_host_out(club):
    host, guest = club.table(scripted())
    guest.connect().receive_json()
    club.wait(90)
    assert guest.state["host"] == 1
    assert refusal(guest.send("remove-seat", target=0)) == (403, "host-stays")
    borrowed = Seat(club, **guest.do("relink", target=0))
    assert borrowed.state["seat"] == 0
    assert host.do("pause")["host"] == 0
    assert why_lost(borrowed) == "moved"


def test_namesakes_are_numbered_and_a_bot_gives_up_its_name(club):
    (host,) = club.lobby(seats=["human", "easy"], name="zenek")
    for name in ("Ola", "OLA", "O\u200bla", "x" * 24, "x" * 24, "Halina"):
        host.invite(name)
    host.do("add-seat", player="easy")
    assert names(host) == [
        *("zenek", "Rudolf", "Ola", "OLA 2", "O\u200bla 3"),
        *("x" * 24, "x" * 22 + " 2", "Halina", "Krycha"),
    ]


@pytest.mark.parametrize("name", ["\u3164", "\u2800 \u2800", "\uffa0\u200d", "\ufe0f", "\u0301"])
def test_a_name_that_looks_blank_is_refused(club, name):
    (host,) = club.lobby(seats=["human"])
    assert refusal(host.spectator().send("join", name=name)) == (400, "bad-name")
    assert refusal(host.send("rename", target=0, name=name)) == (400, "bad-name")


def test_people_rename_themselves_and_a_games_log_keeps_the_old_name(club):
    host, guest = club.lobby(seats=["human", "human", "easy"])
    assert refusal(guest.send("rename", target=0, name="Gbur")) == (403, "host-only")
    assert refusal(host.send("rename", target=2, name="Gbur"))[1] == "not-a-person"
    host.do("rename", target=1, name="Ola")
    host.do("start")
    guest.do("rename", target=1, name="Zenek")
    assert names(host)[1:] == ["Zenek 2", "Zenek"]
    told = host.get("/log").json()[-1]
    assert (told["kind"], told["seat"], told["data"]) == ("seat_renamed", 1, {"name": "Ola"})


def test_the_bot_that_replaced_somebody_has_its_own_name_at_the_rematch(club):
    host, _ = club.table(scripted())
    host.do("remove-seat", target=1)
    host.do("resign")
    assert names(Seat(club, host.do("rematch")["rematch"])) == ["Żaneta Łęcka", "Zenek"]
