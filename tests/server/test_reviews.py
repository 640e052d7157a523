"""The review of a finished table, and trying again from one of its moments."""

import gzip
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from remiza.games.sim_wiocha.review.history import History
from remiza.games.sim_wiocha.review.moments import Judge
from remiza.server.jobs import reviews as jobs
from tests.released.record_views import people_at
from tests.support.positions import position, yard
from tests.support.tables import Club, Seat, refusal

RELEASED = Path(__file__).parents[1] / "released" / "1"


def review_of(person):
    while (review := person.get("/review").json())["progress"] < 1:
        pass
    return review


def moves_of(person):
    """The lines that the review takes to be that person's."""
    club = person.club
    runner = club.run(club.server.open, person.code)
    records = club.run(club.server.reviews._records, runner, person.seat)
    history = History(Judge(runner.match.setup, person.seat), jobs._witnessed(records, person.seat))
    return [list(map(list, decision.made)) for decision in history.decisions()]


def retry(person, at):
    reply = person.send(f"review/retry?at={at}")
    assert reply.status_code == 200, reply.text
    return Seat(person.club, **reply.json())


def spared(club, secret="gift", seed=0):
    """Seat 1 smashes where a riot would have won, and resigns. Seat 0 has a secret card."""
    rival = yard("hut", hand="gift", deck="trip mob6 hut", anger=4, jabol=30)
    table = position(rival, yard("mob4", anger=3), active=1)
    piles = table.engine.players[0]
    piles.deck.append(piles.hand.pop())
    piles.hand.append(piles.deck.pop(piles.deck.index(secret)))
    Random(seed).shuffle(piles.deck)
    table.engine.chance.counter += seed
    rival, me = club.table(table.match)
    mob = table.number("mob4")
    me.play(["raid", 0], ["attack", mob], ["done"])
    rival.play(["pass"])
    me.play(["smash", mob])
    assert refusal(me.get("/review")) == (409, "not-over")
    assert refusal(me.send("review/retry?at=1.0")) == (409, "not-over")
    me.do("resign")
    return rival, me


def test_a_reloaded_page_gets_what_there_is_without_waiting_for_more(club):
    _, me = spared(club)
    begun = me.get("/review?at_once=true").json()
    assert begun["progress"] < 1
    assert me.get("/review?at_once=true").json() == begun
    assert me.get("/review").json()["progress"] > begun["progress"]


def test_only_a_seats_own_token_gets_its_review_and_a_reload_costs_nothing(club, monkeypatch):
    rival, me = spared(club)
    review = review_of(me)
    (mistake,) = review["mistakes"]
    assert [mistake[side][0]["move"][0] for side in ("made", "better")] == ["smash", "riot"]
    assert (mistake["view"]["seat"], review["final"], review_of(rival)["final"]) == (1, 0, 1)
    assert "gift" not in me.get("/review").text
    assert refusal(me.spectator().get("/review")) == (401, "no-token")
    assert refusal(rival.get("/review?seat=1")) == (403, "not-your-seat")
    assert refusal(rival.send(f"review/retry?seat=1&at={mistake['at']}"))[1] == "not-your-seat"
    assert refusal(me.send("review/retry?at=99.0")) == (404, "no-such-moment")
    (dice, _) = club.lobby("wykoppp")
    assert refusal(dice.get("/review")) == (404, "no-review")

    # Another hand, another order of the deck and other luck for the rival change nothing.
    assert review_of(spared(club, secret="trip", seed=7)[1]) == review
    monkeypatch.setattr(club.server.jobs, "run", lambda *_, **__: pytest.fail("It was made again."))
    assert me.get("/review").json() == review


def test_trying_again_keeps_the_seat_and_the_names_and_deals_the_secrets_afresh(club):
    _, me = spared(club)
    (mistake,) = review_of(me)["mistakes"]
    tries = [retry(me, mistake["at"]) for _ in range(2)]
    keys = {club.server.runners[each.code].match._engine.chance.key for each in (me, *tries)}
    assert len(keys) == 3
    club.restart()
    state = (again := tries[0]).state
    assert (again.seat, state["view"], state["scenario"]["kind"]) == (1, mistake["view"], "retry")
    seats = [(seat["name"], seat["bot"]) for seat in state["seats"]]
    assert seats == [("Żaneta Łęcka", "normal"), ("Gość 1", None)]
    assert again.play(mistake["better"][0]["move"])["view"]["result"]["winners"] == [1]
    assert review_of(again)["mistakes"] == []


def test_trying_a_chapter_again_keeps_its_goal_and_rivals_and_is_no_chapter(club):
    request = {"game": "sim-wiocha", "name": "Ja", "scenario": "powodz"}
    me = Seat(club, **club.http.post("/api/scenarios", json=request).json())
    while not me.state["awaited"]:
        club.wait(5)
    before = me.state
    me.do("resign")
    again = retry(me, review_of(me)["chart"][0]["at"])
    state = again.state
    assert state["scenario"] == before["scenario"] | {"kind": "retry", "rewards": []}
    assert [(s["name"], s["bot"]) for s in state["seats"]] == [
        (s["name"], s["bot"]) for s in before["seats"]
    ]
    old, new = (club.server.runners[each.code].match.setup for each in (me, again))
    assert old == new


def test_trying_again_in_others_window_waits_for_the_player(club):
    table = position(yard(hand="veto"), yard(hand="gift veto"), yard(hand="veto"), active=1)
    me, rival, third = club.table(table.match)
    rival.play(["play", "gift"])
    view = me.view
    me.play(["pass"])
    for person in (rival, third):
        person.do("resign")
    again = retry(me, "2.0")
    club.wait(600)
    assert (again.view, again.state["awaited"]) == (view, True)


def test_what_was_undone_or_done_by_a_clock_or_a_bot_is_not_the_players(club):
    table = position(
        yard(hand="hut mob2 veto gift"), yard(hand="gift gift veto"), yard(hand="veto")
    )
    me, rival, third = club.table(table.match)
    me.play(["organise", "mob2"])
    me.undo()
    me.play(["organise", "hut"])
    for passes in (True, False):
        rival.play(["play", "gift"])
        third.play(["pass"])
        me.play(["pass"]) if passes else club.wait(30)
    me.do("cover", target=0)
    club.wait(5)
    assert any(event["kind"] == "play" and event["seat"] == 0 for event in me.get("/log").json())
    for person in (rival, third):
        person.do("resign")
    assert moves_of(me) == [[["organise", "hut"]], [["pass"]]]
    assert moves_of(rival) == [[["play", "gift"]]] * 2


def test_a_game_that_the_first_release_stored_is_reviewed_and_tried_again(tmp_path):
    (database := tmp_path / "db").write_bytes(
        gzip.decompress((RELEASED / "database.sqlite3.gz").read_bytes())
    )
    with closing(Club(database)) as club:
        me, _ = people_at(club, RELEASED)["over"]
        me = Seat(club, me.code, 0, me.token)
        deeds = [move for line in moves_of(me) for move in line if move[0] == "organise"]
        logged = [e for e in me.get("/log").json() if (e["kind"], e["seat"]) == ("organise", 0)]
        assert [move[1] for move in deeds] == [event["data"]["card"] for event in logged] != []
        point = me.get("/review").json()["chart"][-1]
        assert retry(me, point["at"]).view == point["view"]
