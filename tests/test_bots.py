"""How the bots behave. Their strength is measured with the lab: see docs/lab.md."""

from collections import Counter
from itertools import islice
from random import Random

import msgspec
import pytest

import remiza
from remiza.core import search
from tests.support.boards import DIGGER, play, scripted
from tests.support.positions import position, yard
from tests.test_contract import decisions, with_other_secrets


def choice(level, match, seat=0):
    return remiza.new_bot(level, match.setup, seed=1).choose(match.view(seat))


def turns(match, *levels):
    """Plays on, and yields each seat with its move."""
    bots = [remiza.new_bot(level, match.setup, seed=1) for level in levels]
    while match.result is None:
        seat = match.waiting[0]
        move = bots[seat].choose(match.view(seat))
        match.play(seat, move)
        yield seat, move


@pytest.fixture
def short_search(monkeypatch):
    monkeypatch.setattr(search, "BUDGET", 5000)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_move_is_the_same_when_hidden_cards_are_reshuffled(level, short_search):
    for match, seat, _ in islice(decisions("sim-wiocha", 3, {}, 1), 0, 300, 6):
        move = choice(level, match, seat)
        assert move in match.moves(seat)
        assert choice(level, with_other_secrets(match, seat, Random(0)), seat) == move


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_finds_the_winning_play_with_cards_that_no_deck_has(level):
    game = position(yard("mob1", hand="cheer", deck="mob1"), yard("hut", anger=4, jabol=20))
    assert [move[0] for _, move in islice(turns(game.match, level, "normal"), 5)][-1] == "riot"
    assert game.match.result.winners == (0,)


def test_a_card_is_judged_by_what_it_does_and_not_by_its_id():
    match = remiza.new_match("sim-wiocha", 2, seed=3, options={"edition": "first"})
    save = match.dumps()
    for card in match.setup.cards:  # the order of ids stays, since piles are sorted by them
        save = save.replace(f'"{card}"', f'"{card}-0"')
    verbs = [
        [move[0] for _, move in islice(turns(each, "normal", "normal"), 120)]
        for each in (match, remiza.loads(save))
    ]
    assert verbs[0] == verbs[1]


def test_normal_uses_the_whole_game():
    verbs = Counter()
    for seed in range(12):
        match = remiza.new_match(
            "sim-wiocha", 6, seed=seed, options={"weeks": 7, "edition": "first"}
        )
        for _, move in turns(match, *["normal"] * 6):
            verbs.update([move[0], *(event.kind for event in match.events(None))])
    wanted = {"hire", "join", "give", "use", "riot", "kick", "smash", "demolished", "cancelled"}
    assert wanted - set(verbs) == set()


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_no_bot_comes_back_to_a_position_within_a_turn(level, short_search):
    match, seen = (
        remiza.new_match("sim-wiocha", 2, seed=2, options={"weeks": 10, "edition": "first"}),
        set(),
    )
    for seat, move in turns(match, level, level):
        if move[0] in ("join", "split", "move", "hire", "recall"):
            view = match.view(seat)
            state = msgspec.json.encode((view.week, seat, view.players))
            assert state not in seen
            seen.add(state)
    assert seen


def test_hard_spends_nothing_on_a_forced_move(monkeypatch):
    monkeypatch.setattr("remiza.games.sim_wiocha.bots.levels.best_move", None)
    assert choice("hard", position(yard(), yard()).match) == ("end_turn",)


def test_hard_raids_the_leader():
    poor, rich = yard("hut", jabol=8), yard("hut", "fort", "kosciol", "blokowisko", jabol=30)
    for rivals, leader in (((poor, rich), 2), ((rich, poor), 1)):
        assert choice("hard", position(yard("mob4"), *rivals).match) == ("raid", leader)


def test_hard_buries_the_leaders_find():
    finds = {1: [(-3, 4)], 2: [(-3, 4), (5, 0)]}
    match = scripted(DIGGER, 1, players=3, finds=finds, rounds=3)
    play(match, "vote")
    assert choice("hard", match) == ("bury", 2)


def test_hard_gambles_when_only_a_gamble_can_win():
    """On the last turn it trails by 21. Microblogging scores most, and cannot win."""
    match = scripted(6, 6, finds={0: [(0, 20)]}, rounds=1)
    play(match, "pass")
    assert choice("hard", match, 1) == ("admin", "remove", 1)
