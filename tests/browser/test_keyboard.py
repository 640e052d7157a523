"""A whole game of each, with Tab and Enter alone."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import play_to_the_end, sim_wiocha_click, wykoppp_click


@pytest.mark.parametrize(
    ("game", "click"), [("sim-wiocha", sim_wiocha_click), ("wykoppp", wykoppp_click)]
)
def test_a_game_by_keyboard(visitor, game, click):
    me = visitor().visit("")
    me.by_keyboard = True
    me.activate(me(f".poster.{game} [name=learn]"))
    play_to_the_end([me], click)
    expect(me(".game-over h2")).to_contain_text("wins!")
