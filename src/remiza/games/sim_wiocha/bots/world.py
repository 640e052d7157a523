"""A game rebuilt from one seat's view, which is all that a bot ever has."""

from collections import Counter
from random import Random

from remiza.core.chance import KEY_BYTES, Chance
from remiza.games.sim_wiocha.board.board import Board, cards_in_play
from remiza.games.sim_wiocha.bots.values import is_answer
from remiza.games.sim_wiocha.engine import SimWiochaEngine
from remiza.games.sim_wiocha.model.pending import (
    NO_TARGET,
    Announcement,
    Choice,
    Duel,
    Editing,
    Pending,
    Raid,
    Resolving,
    SetAside,
    Trigger,
    Turn,
    Window,
)
from remiza.games.sim_wiocha.model.records import ORG_BITS, Org
from remiza.games.sim_wiocha.model.setup import SimWiochaSetup
from remiza.games.sim_wiocha.model.state import Group, Place, Player, State
from remiza.games.sim_wiocha.model.views import SimWiochaView, YardView

FACE_DOWN = ""


class SeenBoard:
    """The board with every hidden card face down. It can be judged, but not played on."""

    def __init__(self, setup: SimWiochaSetup) -> None:
        players = [Player([], [], [], [], []) for _ in range(setup.players)]
        self._board = Board(setup, State(players, []), Chance(bytes(KEY_BYTES)))
        self._viewer: int | None = None
        self._shown: list[YardView | None] = [None] * setup.players

    def show(self, view: SimWiochaView) -> Board:
        """Lays the view out, in place of the last. Only the yards that differ are touched."""
        board, state = self._board, self._board.state
        for seat, (yard, last) in enumerate(zip(view.players, self._shown, strict=True)):
            player = board.players[seat]
            if seat != view.seat and seat != self._viewer and yard == last:
                continue
            _set_numbers(player, yard)
            if last is None or yard.groups != last.groups or yard.places != last.places:
                _set_pieces(player, yard)
                if last is None or _cards_differ(yard, last):
                    board.yard_changed(seat)
            if seat == view.seat:
                player.hand, player.aside = [each.card for each in view.hand], list(view.aside)
            self._shown[seat] = yard
        if view.news != state.news:
            state.news = view.news
            board.region_changed()
        self._viewer = view.seat
        state.pending, state.last_id = _pending(view), view.last_id
        state.first, state.active, state.week = view.first, view.active, view.week
        return board


def sample_world(seen: Board, hoarding: float, luck: Random) -> SimWiochaEngine:
    """One way that the hidden cards could lie, by the open deck lists.

    A hand is what its owner chose to keep, so an answer is `hoarding` times as likely to be there.
    """
    world = SimWiochaEngine(seen.setup, seen.state.copy(), Chance(luck.randbytes(KEY_BYTES)))
    for player, deck in zip(world.players, world.setup.decks, strict=True):
        known = Counter([*cards_in_play(player), *player.spent, *player.hand, *player.aside])
        known.update(player.moved_out)
        unseen = list((Counter(deck.cards) + Counter(player.moved_in) - known).elements())
        if FACE_DOWN in player.hand:
            odds = {card: hoarding if is_answer(world.cards[card]) else 1.0 for card in unseen}
            unseen.sort(key=lambda card: -luck.expovariate(odds[card]))
            player.hand[:] = [unseen.pop() for _ in player.hand]
        luck.shuffle(unseen)
        for pile in (player.aside, player.deck):
            pile[:] = [unseen.pop() if card == FACE_DOWN else card for card in pile]
    return world


def _set_numbers(player: Player, yard: YardView) -> None:
    player.deck, player.hand = [FACE_DOWN] * yard.deck_size, [FACE_DOWN] * yard.hand_size
    player.aside = [FACE_DOWN] * yard.aside_size
    player.jabol, player.anger, player.debt = yard.jabol, yard.anger, yard.debt
    player.spent, player.marks, player.out_in_week = yard.spent, yard.marks, yard.out_in_week
    player.moved_in, player.moved_out = yard.moved_in, yard.moved_out
    player.raided_by = yard.raided_by


def _cards_differ(yard: YardView, last: YardView) -> bool:
    places, groups = [p.card for p in yard.places], [g.members for g in yard.groups]
    return groups != [g.members for g in last.groups] or places != [p.card for p in last.places]


def _set_pieces(player: Player, yard: YardView) -> None:
    player.places = [Place(p.id, p.card, p.exhausted, p.marks) for p in yard.places]
    player.groups = [Group(g.id, g.members, g.exhausted, g.job, g.marks) for g in yard.groups]


def _bits(orgs: tuple[Org, ...]) -> int:
    return sum(ORG_BITS[org] for org in orgs)


def _pending(view: SimWiochaView) -> list[Pending]:
    ending = view.prompt == "set_aside" or view.players[view.active].out
    pending: list[Pending] = [Turn("done" if ending else "deeds", view.raided, view.rearrangements)]
    if view.prompt == "set_aside":
        pending.append(SetAside(view.picks))
    if view.editing:
        pending.append(Editing(view.editing.seat, view.editing.offers))
    if raid := view.raid:
        duels = tuple(
            Duel(d.attacker, d.defender, d.attack, d.defence, d.winner) for d in raid.duels
        )
        weapons = (raid.held_back, raid.brought_in)
        pending.append(Raid(raid.victim, raid.stage, duels, raid.all_paired, raid.orders, *weapons))
    for use in view.announced:
        orgs = _bits(use.orgs)
        target = NO_TARGET if use.target is None else use.target
        pending.append(
            Announcement(use.id, use.seat, use.card, use.ability, use.source, orgs, target)
        )
    for each in view.resolving:
        named = (each.seat, each.card, each.ability, each.source, _bits(each.orgs))
        pending.append(
            Resolving(*named, each.targets, each.steps, cause=each.cause)
            if each.steps
            else Trigger(*named, each.cause)
        )
    if choice := view.choice:
        steps = view.resolving[-1].steps
        path = steps[0].path if steps else ()
        pending.append(Choice(choice.seat, path, choice.options, choice.targets))
    if view.prompt == "window":  # who has passed is private, so suppose that nobody has
        announcer = view.announced[-1].seat if view.announced else None
        seats = (s for s, yard in enumerate(view.players) if s != announcer and not yard.out)
        pending.append(Window(view.last_id, tuple(seats)))
    return pending
