"""Whatever cards a pack may hold, a game with them ends, and can be saved at every move."""

from random import Random
from typing import get_args

import pytest

import remiza
from remiza.games.sim_wiocha.abilities.checks import TYPES_WITH
from remiza.games.sim_wiocha.model import abilities
from remiza.games.sim_wiocha.packs.loading import built_in
from remiza.games.sim_wiocha.packs.merging import Pack, merge
from remiza.games.sim_wiocha.packs.workshop import CardWorkshop
from remiza.games.sim_wiocha.text.faces import face_of

VERBS = [*get_args(abilities.PlayerVerb), *get_args(abilities.CardVerb)]


def wild_ability(luck, kind):
    pick = luck.choice
    timing = "play" if kind in ("event", "special") else pick(get_args(abilities.Timing)[1:])
    target = {
        "kind": pick(["player", "group", "place", "announced", "self"]),
        "side": pick(["any", "own", "rival"]),
        "role": pick([None, None, pick(get_args(abilities.Role))]),
        "every": pick([False, True]),
    }
    effects = [
        {"do": pick(VERBS), "amount": pick([0, 0, 1, 99, -99]), "per": pick([None, {}])}
        for _ in range(pick([1, 1, 2]))
    ]
    return {"timing": timing, "target": pick([None, target, target]), "effects": effects}


def wild_pack(luck):
    cards = {}
    while len(cards) < 30:
        kind = luck.choice(get_args(cards.CardType))
        card = {"type": kind, "name": "Wild", "abilities": [wild_ability(luck, kind)]}
        for name in ("strength", "resistance", "income", "jobs"):
            card[name] = luck.choice([0, 1, 99]) * (kind in TYPES_WITH[name])
        key = f"wild-{len(cards)}"
        merged = merge(built_in(), trial := Pack({key: card}))
        is_suicide = any(e["do"] in ("anger", "pay") for e in card["abilities"][0]["effects"])
        if not trial.faults and not is_suicide:
            assert face_of(merged.cards[key], merged.cards).rules.pl
            cards[key] = card
    deck = {"name": "Wild", "yard": "city", "cards": dict.fromkeys(cards, 2)}
    return {"cards": cards, "decks": {"wild": deck}}


def play_out(pack, seed, level, tmp_path, weeks):
    (file := tmp_path / "wild.toml").write_bytes(CardWorkshop().write_pack(pack, "toml", "en"))
    match = remiza.new_match(
        "sim-wiocha", 3, seed=seed, packs=[file], decks=["wild"] * 3, options={"weeks": weeks}
    )
    bot = remiza.new_bot(level, match.setup, seed=seed)
    for count in range(20_000):
        if count % 40 == 0 or match.result:
            match = remiza.loads(match.dumps())
        if match.result:
            return match
        match.play(match.waiting[0], bot.choose(match.view(match.waiting[0])))
    raise AssertionError("The game does not end")


@pytest.mark.parametrize("level", ["random", "normal"])
@pytest.mark.parametrize("seed", range(6))
def test_a_game_of_random_valid_cards_ends(seed, level, tmp_path):
    assert play_out(wild_pack(Random(seed)), seed, level, tmp_path, weeks=6).result.winners


def test_money_that_would_grow_without_bound_is_cut_short(tmp_path):
    mint = {"timing": "week", "effects": [{"do": "gain", "amount": 99, "per": {}}] * 6}
    cards = {"mint": {"type": "crowd", "name": "Mint", "abilities": [mint] * 4}}
    pack = {"cards": cards, "decks": {"wild": {"name": "W", "yard": "city", "cards": {"mint": 40}}}}
    end = play_out(pack, 1, "normal", tmp_path, weeks=5).view(None)
    assert max(player.jabol for player in end.players) == 1_000_000
