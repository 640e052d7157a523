"""`remiza play`, from arranged positions."""

import re

import pytest
from typer.testing import CliRunner

from remiza.cli import app
from tests.server import test_choices, test_cut_ins
from tests.support.positions import position, yard


@pytest.fixture
def play(monkeypatch):
    def run(game, bots, *typed):
        monkeypatch.setattr("remiza.cli.play.new_match", lambda *_, **__: game.match)
        arguments = ["play", "sim-wiocha", "--lang", "en", "--bots", bots]
        result = CliRunner().invoke(app, arguments, input="".join(f"{each}\n" for each in typed))
        assert result.exit_code == 0, result.output
        return result.output

    return run


def test_a_bot_with_a_character_cuts_in_on_the_players_turn(play):
    game = position(yard("mob2", hand="gun"), yard(hand="jab"), cards=test_cut_ins.CARDS)
    gift = [move[0] for move in game.match.moves(0)].index("give") + 1
    output = play(game, "normal:vengeful", gift)
    assert re.search(r"Bot 1 \(vengeful\) plays .*jab", output)
    assert (game.view.active, game.hand(1)) == (0, [])


@pytest.mark.parametrize(("typed", "after"), [(1, (4, 0)), (2, (9, 1))])
def test_a_cards_choice_is_answered_by_its_number(play, typed, after):
    me, rival = yard(hand="mob1", jabol=9), yard(hand="bottle")
    game = position(me, rival, cards=test_choices.CARDS, active=1).play("bottle", at=0)
    output = play(game, "normal", typed)
    assert re.search(r"  1\. .*5.*\n  2\. .*anger", output)
    assert (game.jabol(0), game.anger(0)) == after
