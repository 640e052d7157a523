"""With the news, a person who is out has a say, but cannot hold the table up."""

from remiza.server.room.turn_clock import ONLOOKER_SECONDS
from tests.support.positions import yard
from tests.support.scenes import table


def editing(club):
    game = table(yard(hand="slander"), yard(anger=4), yard(), news=True)
    people = club.table(game.play("slander", at=1).match)
    people[0].play(["end_turn"])
    return people


def test_an_editor_is_awaited_and_chooses(club):
    _, editor, other = editing(club)
    offers = editor.view["editing"]["offers"]
    assert editor.state["awaited"]
    assert editor.play(["choose", 2])["view"]["news"]["coming"] == offers[2]
    assert (other.state["awaited"], other.state["countdown"]) == (True, None)


def test_a_bot_chooses_for_an_editor_who_has_gone_though_the_table_has_no_clock(club):
    _, editor, other = editing(club)
    countdown = editor.state["countdown"]
    assert countdown["ends_at"] - countdown["now"] == ONLOOKER_SECONDS
    club.wait(ONLOOKER_SECONDS - 1)
    assert not other.state["awaited"]
    club.wait(15)
    assert other.state["awaited"]
