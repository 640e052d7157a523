"""Finding things on a Sim Wiocha table."""

from playwright.sync_api import expect


def spots(game):
    """Selectors for pieces by the names that they have in the opening position."""
    return lambda name: f'[data-piece~="{game.number(name)}"]'


def in_hand(card):
    return f'[data-hand="{card}"]'


def seat(number):
    return f'[data-seat="{number}"]'


def logged(person, *sentences):
    for sentence in sentences:
        expect(person(".chronicle .log")).to_contain_text(sentence)
