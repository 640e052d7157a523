"""The browser's ids are random, so whatever is said about its work goes by names."""

import pytest

from remiza import RemizaError
from remiza.games import GAMES

WORKSHOP = GAMES["sim-wiocha"].workshop
ID = "bcdfghjkmn"
GOATS = {"type": "crowd", "name": "Kozy", "cost": 1}
HERD = {"name": {"pl": "Stado", "en": "Stado"}, "yard": "village", "cards": {ID: 40}}


def pack(cards=None, decks=None):
    return {"edition": "second", "cards": cards or {}, "decks": decks or {}}


@pytest.mark.parametrize(
    "job",
    [
        WORKSHOP.card_pool,
        WORKSHOP.own_cards,
        lambda work: WORKSHOP.write_pack(work, "csv", "en"),
        lambda work: WORKSHOP.card_form(work, ID, "en"),
    ],
)
def test_a_faulty_card_goes_by_its_name(job):
    with pytest.raises(RemizaError) as refusal:
        job(pack({ID: GOATS | {"cost": -1}}))
    assert refusal.value.message("pl").startswith("Do poprawienia:\n  Kozy: -1 ")


def test_a_card_that_is_gone_is_not_called_by_its_id():
    deck = HERD | {"id": "x"}
    with pytest.raises(RemizaError) as refusal:
        WORKSHOP.own_deck(WORKSHOP.card_pool(None), deck)
    told = [
        str(refusal.value),
        *WORKSHOP.review(pack(decks={"x": HERD}), "en").faults["decks.x"],
        *WORKSHOP.carry_deck(WORKSHOP.card_pool(None), deck, None, "en").cuts,
        WORKSHOP.write_deck(pack(), deck, "en"),
    ]
    assert len(told) == 4
    assert [text for text in told if ID in text] == []


@pytest.mark.parametrize("language", ["pl", "en"])
def test_namesakes_in_a_deck_list_are_told_apart_in_words_and_read_back(language):
    names = ["Kozy", "Kozy", "Kozy", "Kozy", "Rolnicy", "Koza #1", "---"]
    cards = {f"{ID}{n}": GOATS | {"name": name} for n, name in enumerate(names)}
    counts = {key: n for n, key in enumerate([*cards, "rolnicy"], 1)}
    text = WORKSHOP.write_deck(pack(cards), HERD | {"id": "x", "cards": counts}, language)
    assert ID not in text
    assert {"pl": "1 Kozy (tłum za 1)", "en": "1 Kozy (crowd costing 1)"}[language] in text
    assert WORKSHOP.read_deck(pack(cards), text, "", "en").deck.cards == counts


def test_a_carried_deck_brings_the_cards_that_its_cards_name():
    source = {"edition": "first", "cards": {ID: GOATS | {"trade": "shed"}, "shed": GOATS}}
    carried = WORKSHOP.carry_deck(WORKSHOP.card_pool(None), HERD | {"id": "x"}, source, "en")
    assert carried.cards.keys() == {ID, "shed"}
