"""A game that has gone on without its only person."""

import remiza


def ousted_editor(players=3):
    """The first seeded game in which seat 0 falls first, and is asked to choose a headline."""
    for seed in range(50):
        match = remiza.new_match("sim-wiocha", players, seed=seed, options={"news": True})
        bot = remiza.new_bot("normal", match.setup, seed=1)
        while match.waiting and (view := match.view(match.waiting[0])).prompt != "news":
            match.play(view.seat, view.moves[-1] if view.seat == 0 else bot.choose(view))
        if match.waiting == (0,):
            return match
    raise AssertionError("No game got there")
