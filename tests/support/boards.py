"""Scripted games of Wykoppp!."""

import remiza
from remiza.games.wykoppp import rules
from remiza.games.wykoppp.state import Find

DRUNK, FINDER, DIGGER, COMMENTATOR, MICROBLOGGER, JANITOR = range(1, 7)


def scripted(*dice, players=2, finds=None, **options):
    """The first die is seat 0's mood. Once the dice run out, everybody is a Janitor.

    `finds` maps a seat to its finds, as (votes, comments); they get ids from 1.
    """
    match = remiza.new_match("wykoppp", players, options=options, dice=[*dice, *[JANITOR] * 200])
    state = match._engine.state
    for seat, given in (finds or {}).items():
        for votes, comments in given:
            state.finds_made += 1
            find = Find(state.finds_made, votes, comments, votes == 5)
            state.players[seat].finds += (find,)
            state.players[seat].score += rules.worth(match.setup.options, find)
    return match


def play(match, *moves):
    """Each move is a verb, or a tuple, by whoever is awaited."""
    for move in moves:
        match.play(match.waiting[0], (move,) if isinstance(move, str) else move)
    return match.view(None)
