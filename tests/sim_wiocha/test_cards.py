"""The shipped cards and decks, as sets. What each card does is tested in the folder cards/."""

import json
import re
from collections import Counter
from pathlib import Path

import msgspec
import pytest

from remiza.core.assets import STATIC
from remiza.core.editions import EDITIONS
from remiza.games.sim_wiocha.model.abilities import BLOCKS
from remiza.games.sim_wiocha.packs.loading import built_in

SECOND = built_in("second")


@pytest.fixture(params=EDITIONS)
def edition(request):
    return built_in(request.param)


def playable(edition):
    return [card for card in edition.cards.values() if card.type != "news"]


def repeated(items):
    return [item for item, count in Counter(items).items() if count > 1]


def test_each_card_has_a_test_of_its_own():
    tests = "".join(file.read_text("utf-8") for file in Path(__file__).parent.glob("cards/*.py"))
    assert [key for key in SECOND.cards if f"def test_{key.replace('-', '_')}_" not in tests] == []


def test_the_set_has_every_type_yard_and_kind_of_limit(edition):
    assert len(playable(edition)) >= 100
    assert len({card.type for card in playable(edition)}) == 6
    assert {card.yard for card in edition.cards.values()} == {None, "village", "city"}
    assert {re.sub(r"\d\d", "n", card.limit) for card in edition.cards.values()} == {
        "1",
        "1/n",
        "1/x",
        "BO",
    }


def test_each_card_has_its_own_names_joke_and_icon(edition):
    assert repeated(card.icon for card in edition.cards.values()) == []
    assert {card.icon for card in edition.cards.values()} <= set(
        json.loads((STATIC / "icons.json").read_bytes())
    )
    for language in ("pl", "en"):
        texts = [
            getattr(text, language)
            for card in edition.cards.values()
            for text in (card.name, card.flavour)
        ]
        assert all(texts)
        assert repeated(texts) == []


def test_no_card_is_another_with_one_number_changed(edition):
    def parts(card):
        fields = msgspec.to_builtins(card)
        for name in ("id", "name", "flavour", "icon", "limit", "yard", "tags"):
            fields.pop(name, None)
        numbers = [fields.pop(name, 0) for name in card.__struct_fields__ if is_number(card, name)]
        text = json.dumps(fields)
        return re.sub(r"-?\d+", "#", text), numbers + re.findall(r"-?\d+", text)

    def is_number(card, name):
        return type(getattr(card, name)) is int

    shapes = {card.id: parts(card) for card in edition.cards.values()}
    twins = [
        (one, other)
        for one, (shape, numbers) in shapes.items()
        for other, (other_shape, others) in shapes.items()
        if one < other
        and shape == other_shape
        and sum(a != b for a, b in zip(numbers, others, strict=True)) < 2
    ]
    assert twins == []


def test_every_card_is_in_a_deck_and_one_deck_is_the_first_to_learn(edition):
    assert {card for deck in edition.decks.values() for card in deck.cards} == {
        card.id for card in playable(edition)
    }
    assert Counter(deck.yard for deck in edition.decks.values()) == {"village": 3, "city": 3}
    assert [deck.id for deck in edition.decks.values() if deck.starter] == ["rola"]
    assert all(deck.plan.pl and deck.plan.en for deck in edition.decks.values())


def test_the_second_edition_keeps_every_id_and_name():
    first = built_in("first")
    assert set(first.decks) == set(SECOND.decks)
    assert [key for key, card in first.cards.items() if SECOND.cards[key].name != card.name] == []


def test_no_two_cards_of_the_second_edition_do_the_same_thing():
    """Not even with other numbers, or as another type of card."""

    def rule(card):
        parts = msgspec.json.encode([card.abilities, card.bonuses]).decode()
        return re.sub(r"\d+", "#", parts)

    assert repeated(rule(c) for c in SECOND.cards.values() if c.abilities or c.bonuses) == []


def test_most_of_a_decks_cards_are_its_own_and_none_is_in_more_than_three():
    decks_with = Counter(card for deck in SECOND.decks.values() for card in deck.cards)
    assert max(decks_with.values()) <= 3
    for deck in SECOND.decks.values():
        assert sum(decks_with[card] == 1 for card in deck.cards) > len(deck.cards) / 2


def test_many_cards_ask_or_gamble_and_many_can_meddle_in_other_peoples_raids():
    def effects(card):
        return {effect.do for ability in card.abilities for effect in ability.tree.values()}

    def meddles(ability):
        target = ability.target
        is_any_time = ability.timing in ("play", "any") and ability.needs_raid
        aims_abroad = is_any_time and target.kind != "self" and target.side != "own"
        return aims_abroad or ability.timing == "others_raid"

    cards = playable(SECOND)
    assert sum(bool(effects(card) & BLOCKS) for card in cards) >= 35
    assert sum(any(map(meddles, card.abilities)) for card in cards) >= 15
