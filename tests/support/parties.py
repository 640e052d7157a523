"""Wykoppp!'s party, brought to a given phase."""

import remiza


def party(players, moods=None, seed=1, **options):
    """Unless `moods` says otherwise, every die is a 6."""
    dice = [*(moods or ()), *[6] * 200]
    options = {"rules": "party", **options}
    return remiza.new_match("wykoppp", players, seed=seed, options=options, dice=dice)


def finish_phase(match):
    """Everybody who is busy runs out of time."""
    phase = match.view(None).phase
    while match.waiting and match.view(None).phase == phase:
        match.play(match.waiting[0], match.moves(match.waiting[0])[-1])
    return match


def post_all(match, action="microblog"):
    for seat in match.waiting:
        match.play(seat, match.moves(seat)[0])
        match.play(seat, (action,))
    return finish_phase(match) if action == "search" else match


def mine(match, seat):
    """The id of the seat's latest find."""
    return match.view(seat).players[seat].finds[-1].id


def vote(match, ballots):
    """Each ballot lists the seats whose finds it digs, and with a minus those that it buries."""
    for seat, targets in ballots.items():
        for target in targets:
            find = mine(match, abs(target))
            match.play(seat, ("bury", find, "spam") if target < 0 else ("dig", find))
    return finish_phase(match)
