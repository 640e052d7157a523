"""A whole game of each, with Tab and Enter alone."""

import pytest
from playwright.sync_api import expect

import remiza
from tests.browser.playing import play_to_the_end, sim_wiocha_click, wykoppp_click


@pytest.mark.parametrize(
    ("game", "options", "click"),
    [("sim-wiocha", {"weeks": 3}, sim_wiocha_click), ("wykoppp", {"rounds": 5}, wykoppp_click)],
)
def test_a_game_by_keyboard(arranged, game, options, click):
    match = remiza.new_match(game, 2, seed=2, options=options)
    (me,) = arranged(match, ["human", "easy"], bots="instant")
    me.by_keyboard = True
    play_to_the_end([me], click)
    me.activate(me("dialog [name=rematch]"))
    me.activate(me(".bar [name=start]"))
    expect(me(".table.is-playing")).to_be_visible()
