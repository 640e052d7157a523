"""Ranks and totals come from the engine, so that a client works nothing out."""

from random import Random

import pytest

import remiza
from tests.support.boards import JANITOR, play, scripted


def test_of_equal_scores_the_first_to_get_there_ranks_higher():
    match = scripted(JANITOR, 2, JANITOR, 4, JANITOR, 4, players=4)
    assert match.view(None).ranks == (1, 1, 1, 1)
    assert play(match, "microblog").ranks == (1, 2, 2, 2)
    assert play(match, "microblog", "microblog").ranks == (3, 1, 2, 4)
    match.resign(1)
    assert match.view(None).ranks == (2, 4, 1, 3)


@pytest.mark.parametrize("seed", range(4))
def test_the_events_alone_keep_the_scores_and_finds_right(seed):
    match = remiza.new_match("wykoppp", 3, seed=seed, options={"rounds": 30})
    luck, bot = Random(seed), remiza.new_bot("normal", match.setup, seed=seed)
    scores, finds = [0, 0, 0], {}
    while match.result is None:
        view = match.view(seat := match.waiting[0])
        match.play(seat, bot.choose(view) if luck.random() < 0.5 else luck.choice(view.moves))
        for event in match.events(None):
            data = event.data
            if "score" in data:
                scores[data.get("owner", event.seat)] = data["score"]
            finds |= dict.fromkeys(data.get("finds", ()), (0, 0))
            if "votes" in data:
                finds[data["find"]] = (data["votes"], data["comments"])
            if event.kind == "buried" or ("find" in data and data.get("verdict") == "granted"):
                del finds[data["find"]]
        boards = match.view(None).players
        assert scores == [board.score for board in boards]
        assert finds == {f.id: (f.votes, f.comments) for board in boards for f in board.finds}
    ranks = match.view(None).ranks
    assert match.result.winners == tuple(seat for seat in range(3) if ranks[seat] == 1)
