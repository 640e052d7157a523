"""The shipped cards and decks. card_trials.toml holds what each card must do."""

import json
import re
import tomllib
from collections import Counter
from pathlib import Path

import msgspec
import pytest

from remiza.core.assets import STATIC
from remiza.games.sim_wiocha.packs.loading import built_in
from tests.support.card_trials import trial

CARDS, DECKS = built_in("first").cards.values(), built_in("first").decks.values()
EXPECTED = tomllib.loads(Path(__file__).with_name("card_trials.toml").read_text())


def repeated(items):
    return [item for item, count in Counter(items).items() if count > 1]


@pytest.mark.parametrize("card", built_in("first").cards)
def test_what_the_card_does(card):
    assert trial(card) == EXPECTED.get(card)
    # Or the scene does not show what the card is for.
    assert not re.search(r": (jabol -\d+, )?hand_size -1$", EXPECTED[card][-1])


def test_the_set_has_every_type_yard_and_kind_of_limit():
    assert len(CARDS) >= 100
    assert len({card.type for card in CARDS}) == 6
    assert {card.yard for card in CARDS} == {None, "village", "city"}
    assert {re.sub(r"\d\d", "n", card.limit) for card in CARDS} == {"1", "1/n", "1/x", "BO"}


def test_each_card_has_its_own_names_joke_and_icon():
    assert repeated(card.icon for card in CARDS) == []
    assert {card.icon for card in CARDS} <= set(json.loads((STATIC / "icons.json").read_bytes()))
    for language in ("pl", "en"):
        texts = [getattr(text, language) for card in CARDS for text in (card.name, card.flavour)]
        assert all(texts)
        assert repeated(texts) == []


def test_no_card_is_another_with_one_number_changed():
    def parts(card):
        fields = msgspec.to_builtins(card)
        for name in ("id", "name", "flavour", "icon", "limit", "yard", "tags"):
            fields.pop(name, None)
        numbers = [fields.pop(name, 0) for name in card.__struct_fields__ if is_number(card, name)]
        text = json.dumps(fields)
        return re.sub(r"-?\d+", "#", text), numbers + re.findall(r"-?\d+", text)

    def is_number(card, name):
        return type(getattr(card, name)) is int

    shapes = {card.id: parts(card) for card in CARDS}
    twins = [
        (one, other)
        for one, (shape, numbers) in shapes.items()
        for other, (other_shape, others) in shapes.items()
        if one < other
        and shape == other_shape
        and sum(a != b for a, b in zip(numbers, others, strict=True)) < 2
    ]
    assert twins == []


def test_every_card_is_in_a_deck_and_one_deck_is_the_first_to_learn():
    assert {card for deck in DECKS for card in deck.cards} == set(built_in("first").cards)
    assert Counter(deck.yard for deck in DECKS) == {"village": 3, "city": 3}
    assert [deck.id for deck in DECKS if deck.starter] == ["rola"]
    assert all(deck.plan.pl and deck.plan.en for deck in DECKS)
