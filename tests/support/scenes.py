"""Short ways to set a scene with the second edition's cards. Everybody starts with 10 jabol."""

from msgspec.structs import replace

from remiza.games.sim_wiocha.packs.loading import built_in
from tests.support.positions import card_id, position, yard

CARDS = built_in("second").cards


def table(*yards, **more):
    return position(*yards, edition="second", **more)


def morning(*yards, **more):
    """Seat 0's turn has just begun, with its income and triggers."""
    return table(*yards, step="start", **more)


def watched(raider, victim, *others, **more):
    """A bystander holds a card, so a raid waits in its window."""
    return table(raider, victim, *others, yard(hand="veto"), **more)


def cost(*cards):
    return sum(CARDS[card_id(card, CARDS)].cost for card in cards)


def strength(game, group):
    return game.piece(group).strength


def scores(game):
    return [duel[:2] for duel in game.duels()]


def purses(game):
    return [player.jabol for player in game.view.players]


def guard(game, place):
    """The least effect that demolishes it."""
    return game.piece(place).to_demolish


def headline(card, *yards, **more):
    """Seat 0's turn in the week that has just begun with that headline."""
    game = table(*yards, active=len(yards) - 1, news=True, **more)
    state = game.engine.state
    state.news = replace(state.news, coming=card)
    return game.end_turn()
