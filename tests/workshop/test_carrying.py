"""Carrying a deck over to another edition."""

import msgspec
import pytest

from remiza.games import GAMES
from remiza.games.sim_wiocha.packs.deck_checks import deck_faults
from remiza.games.sim_wiocha.packs.loading import built_in

WORKSHOP = GAMES["sim-wiocha"].workshop
GOATS = {"type": "crowd", "name": "Goats", "strength": 2}


def deck_of(**cards):
    return {"id": "d", "name": {"pl": "D", "en": "D"}, "yard": "village", "cards": cards}


def carried(deck, edition="first", source=None, **changes):
    pool = WORKSHOP.card_pool({"edition": edition, "cards": changes})
    return pool, WORKSHOP.carry_deck(pool, deck, source, "en")


@pytest.mark.parametrize(("old", "new"), [("first", "second"), ("second", "first")])
def test_every_ready_made_deck_arrives_legal_and_as_large(old, new):
    for deck in built_in(old).decks.values():
        pool, result = carried(msgspec.to_builtins(deck) | {"edition": old}, new)
        assert list(deck_faults(result.deck, pool.cards)) == []
        assert (result.deck.edition, sum(result.deck.cards.values())) == (
            new,
            sum(deck.cards.values()),
        )


def test_a_deck_that_fits_is_unchanged_even_if_it_is_unfinished():
    _, result = carried(deck_of(zule=5, pole=1))
    assert (result.deck.cards, result.cuts, result.added) == ({"zule": 5, "pole": 1}, [], [])


def test_each_cut_has_its_reason_and_the_gaps_are_filled():
    deck = deck_of(zule=36, rolnicy=5, robotnicy=4, geese=3)
    pool, result = carried(deck, rolnicy={"limit": "1/15"}, robotnicy={"yard": "city"})
    assert result.cuts == [
        "2 × Farmers: over its limit of 1/15",
        "4 × Workers: belongs in the other kind of yard",
        "3 × a card that does not exist here",
    ]
    assert sum(int(line.split()[0]) for line in result.added) == 9
    assert list(deck_faults(result.deck, pool.cards)) == []


def test_a_card_whose_limit_hangs_on_a_cut_one_goes_too():
    deck = deck_of(zule=40, pseudokibice=3, **{"mecz-ligowy": 3})
    _, result = carried(deck, pseudokibice={"limit": "1"})
    assert (result.deck.cards["pseudokibice"], result.deck.cards["mecz-ligowy"]) == (1, 1)


def test_the_users_own_cards_come_along_but_not_their_changes_to_built_in_ones():
    source = {"cards": {"goats": GOATS, "unused": GOATS, "zule": {"cost": 9}}}
    _, result = carried(deck_of(goats=39, zule=1), "second", source)
    assert (list(result.cards), result.deck.cards["goats"]) == (["goats"], 39)


def test_an_own_card_keeps_its_meaning_if_the_other_edition_has_taken_its_id(monkeypatch):
    first = built_in("first")
    without = {key: card for key, card in first.cards.items() if key != "zule"}
    sets = {"first": msgspec.structs.replace(first, cards=without), "second": built_in("second")}
    monkeypatch.setattr("remiza.games.sim_wiocha.packs.carrying.built_in", sets.get)
    _, result = carried(deck_of(zule=40), "second", {"cards": {"zule": {"cost": 9}}})
    assert (result.deck.cards, result.cards["zule-own"]["cost"]) == ({"zule-own": 40}, 9)
