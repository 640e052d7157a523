"""Positions in which a pack's cards ask, gamble and react."""

from pathlib import Path

from tests.support.positions import position, yard

PACK = Path(__file__).with_suffix(".toml")
CARDS = PACK.read_text("utf-8")


def shrine_in_danger():
    """Seat 0 has paired its raid. Once it is done, seat 1 chooses: gain 1, or roll for 7."""
    game = position(yard("zule"), yard("kapliczka-z-kostka", jabol=10), cards=CARDS, dice=[5])
    return game.do("raid", 1).do("attack", "zule")


def finger_in_hand():
    """Seat 0 can play a card that has it pick one of three groups, in two yards."""
    rivals = yard("zule", "gang-uliczny"), yard("zule")
    return position(yard("zule", hand="wskaz-palcem"), *rivals, cards=CARDS)


def long_meeting():
    """Seat 1, with a full hand, has four long options."""
    rival = yard("zule", "gang-uliczny", hand="zule " * 7, jabol=9)
    game = position(yard("zule", hand="dluga-narada"), rival, cards=CARDS)
    return game.do("play", "dluga-narada", 1).settle()
