"""A game rebuilt from one seat's view, which is all that a bot ever has."""

from collections import Counter
from random import Random

from remiza.core.chance import KEY_BYTES, Chance
from remiza.games.sim_wiocha.board.board import cards_in_play
from remiza.games.sim_wiocha.model.records import ORG_BITS
from remiza.games.sim_wiocha.model.state import (
    NO_TARGET,
    Announcement,
    Duel,
    Group,
    Pending,
    Place,
    Player,
    Raid,
    SetAside,
    State,
    Turn,
    Window,
)
from remiza.games.sim_wiocha.rules.engine import SimWiochaEngine
from remiza.games.sim_wiocha.setup import SimWiochaSetup
from remiza.games.sim_wiocha.views.build import SimWiochaView, YardView

FACE_DOWN = ""


def seen_world(setup: SimWiochaSetup, view: SimWiochaView) -> SimWiochaEngine:
    """The board with every hidden card face down. It can be judged, but not played on."""
    players = [_player(yard) for yard in view.players]
    assert view.seat is not None
    players[view.seat].hand = [each.card for each in view.hand]
    players[view.seat].aside = list(view.aside)
    state = State(players, _pending(view), view.first, view.active, view.week, view.last_id)
    return SimWiochaEngine(setup, state, Chance(bytes(KEY_BYTES)))


def sample_world(seen: SimWiochaEngine, luck: Random) -> SimWiochaEngine:
    """One way that the hidden cards could lie, by the open deck lists."""
    world = seen.copy()
    world.chance = Chance(luck.randbytes(KEY_BYTES))
    for player, deck in zip(world.players, world.setup.decks, strict=True):
        known = Counter([*cards_in_play(player), *player.spent, *player.hand, *player.aside])
        unseen = list((Counter(deck.cards) - known).elements())
        luck.shuffle(unseen)
        for pile in (player.hand, player.aside, player.deck):
            pile[:] = [unseen.pop() if card == FACE_DOWN else card for card in pile]
    return world


def _player(yard: YardView) -> Player:
    return Player(
        deck=[FACE_DOWN] * yard.deck_size,
        hand=[FACE_DOWN] * yard.hand_size,
        aside=[FACE_DOWN] * yard.aside_size,
        places=[Place(p.id, p.card, p.exhausted, p.marks) for p in yard.places],
        groups=[Group(g.id, g.members, g.exhausted, g.job, g.marks) for g in yard.groups],
        spent=yard.spent,
        marks=yard.marks,
        jabol=yard.jabol,
        anger=yard.anger,
        debt=yard.debt,
        out_in_week=yard.out_in_week,
    )


def _pending(view: SimWiochaView) -> list[Pending]:
    ending = view.prompt == "set_aside" or view.players[view.active].out
    pending: list[Pending] = [Turn("end" if ending else "deeds", view.raided, view.rearrangements)]
    if view.prompt == "set_aside":
        pending.append(SetAside(view.picks))
    if raid := view.raid:
        duels = tuple(
            Duel(d.attacker, d.defender, d.attack, d.defence, d.winner) for d in raid.duels
        )
        weapons = (raid.held_back, raid.brought_in)
        pending.append(Raid(raid.victim, raid.stage, duels, raid.all_paired, raid.orders, *weapons))
    for use in view.announced:
        orgs = sum(ORG_BITS[org] for org in use.orgs)
        target = NO_TARGET if use.target is None else use.target
        pending.append(
            Announcement(use.id, use.seat, use.card, use.ability, use.source, orgs, target)
        )
    if view.prompt == "window":  # who has passed is private, so suppose that nobody has
        announcer = view.announced[-1].seat if view.announced else None
        seats = (s for s, yard in enumerate(view.players) if s != announcer and not yard.out)
        pending.append(Window(view.last_id, tuple(seats)))
    return pending
