"""Who wrote a queued find, and whether they typed it, changes no byte that anybody else gets."""

from collections import Counter
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

import remiza
from remiza.core.match import secrets_of
from remiza.games.wykoppp.party.state import Turn
from tests.support.parties import mine, party, post_all
from tests.test_contract import decisions

encode = msgspec.json.encode


def with_other_authors(match, viewer, luck):
    twin = match.copy()
    state = secrets_of(twin)
    others = [seat for seat in range(len(state.players)) if seat != viewer]
    for find in state.at("queue"):
        if find.author != viewer:
            state.put(replace(find, author=luck.choice(others), ending=luck.randrange(3)))
    return twin


@pytest.mark.parametrize("players", [3, 7])
def test_other_authors_and_other_choices_give_the_same_bytes(players):
    luck, compared = Random(0), 0
    for match, seat, move in decisions("wykoppp", players, {"rules": "party"}, 1):
        viewer = luck.choice([None, *range(players)])
        twin = with_other_authors(match, viewer, luck)
        blank = twin.copy()
        for other, player in enumerate(secrets_of(blank).players):
            player.turn = player.turn if other == viewer else Turn()
        assert encode(blank.view(viewer)) == encode(match.view(viewer))
        if move in twin.moves(seat):
            after = match.copy()
            after.play(seat, move)
            twin.play(seat, move)
            # Authors are named by the count and the verdicts, and nowhere else.
            if not any(
                event.data.get("phase") in ("reveal", "verdict") for event in after.events(None)
            ):
                compared += 1
                assert encode(twin.events(viewer)) == encode(after.events(viewer))
                assert encode(twin.view(viewer)) == encode(after.view(viewer))
    assert compared > 100


def test_the_count_tells_nothing_of_the_finds_that_stay():
    match = post_all(party(5))
    for seat in (0, 2):
        match.play(seat, ("dig", mine(match, 1)))
    twin = match.copy()
    state, third, fourth = secrets_of(twin), mine(match, 3), mine(match, 4)
    state.put(replace(state.find(third), author=4))
    state.put(replace(state.find(fourth), author=3))
    for each in (match, twin):
        for seat in each.waiting:
            each.play(seat, ("done",))
    for viewer in (None, 0, 1, 2):
        assert encode((twin.view(viewer), twin.events(viewer))) == encode(
            (match.view(viewer), match.events(viewer))
        )


def test_a_seats_find_is_as_likely_to_be_anywhere_in_the_queue():
    places = Counter()
    for seed in range(200):
        match = post_all(party(4, seed=seed))
        places[[find.id for find in match.view(None).queue].index(mine(match, 0))] += 1
    assert min(places[place] for place in range(4)) > 30


def test_a_leaver_takes_no_find_out_of_the_queue():
    match = post_all(party(4))
    queue = match.view(None).queue
    match.resign(1)
    assert remiza.loads(match.dumps()).view(None).queue == queue
