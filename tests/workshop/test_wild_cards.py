"""Whatever cards a pack may hold, a game with them ends, and can be saved at every move."""

import json

import pytest

import remiza
from tests.support.wild_cards import (
    PACKS_FOR_ALL_WORDS,
    VOCABULARY,
    pack_match,
    wild_match,
    wild_pack,
)

SEEDS = range(PACKS_FOR_ALL_WORDS)


def play_out(match, level):
    bot = remiza.new_bot(level, match.setup, seed=1)
    for count in range(20_000):
        if count % 100 == 0 or match.result:
            match = remiza.loads(match.dumps())
        if match.result:
            return match
        match.play(match.waiting[0], bot.choose(match.view(match.waiting[0])))
    raise AssertionError("The game does not end")


def test_the_random_cards_draw_on_the_whole_vocabulary():
    written = json.dumps([wild_pack(seed) for seed in SEEDS])
    assert [word for word in VOCABULARY if word not in written] == []


@pytest.mark.parametrize("level", ["random", "normal"])
@pytest.mark.parametrize("seed", SEEDS)
def test_a_game_of_random_valid_cards_ends(seed, level):
    assert play_out(wild_match(seed, 3, seed, weeks=6), level).result.winners


def test_money_that_would_grow_without_bound_is_cut_short():
    mint = {"timing": "week", "effects": [{"do": "gain", "amount": 99, "per": {}}] * 6}
    cards = {"mint": {"type": "crowd", "name": "Mint", "abilities": [mint] * 4}}
    pack = {"cards": cards, "decks": {"wild": {"name": "W", "yard": "city", "cards": {"mint": 40}}}}
    end = play_out(pack_match(pack, 3, 1, weeks=5), "normal").view(None)
    assert max(player.jabol for player in end.players) == 1_000_000
