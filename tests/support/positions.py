"""Sim Wiocha positions, and moves in the table's language.

A yard lists its cards: "mob2+boss+gun" is a led crowd whose leader holds a gun, and
"mill:mob2" a place with a worker. The start of a long id is enough. In moves, "1:mob2" is the
one in yard 1, and "mob2#2" the second of its kind. Seat 0 is in step 7 of its turn.
"""

import tomllib
from collections import Counter
from pathlib import Path

import msgspec

from remiza.core.chance import new_chance
from remiza.core.match import Match, all_events
from remiza.games.sim_wiocha import GAME
from remiza.games.sim_wiocha.board.board import cards_in_play
from remiza.games.sim_wiocha.model.cards import Card, Deck
from remiza.games.sim_wiocha.model.records import Text
from remiza.games.sim_wiocha.model.state import Gear, Group, Member, Place, Player, State, Turn
from remiza.games.sim_wiocha.packs.loading import built_in
from remiza.games.sim_wiocha.rules.engine import SimWiochaEngine
from remiza.games.sim_wiocha.setup import Options, SimWiochaSetup

_PLAIN = tomllib.loads(Path(__file__).with_name("plain_cards.toml").read_text())["cards"]
CARDS = built_in().cards | {
    key: msgspec.convert({"id": key, "name": {"pl": key, "en": key}, **fields}, Card)
    for key, fields in _PLAIN.items()
}


def card_id(name):
    if name in CARDS:
        return name
    (found,) = (card for card in CARDS if card.startswith(name))
    return found


def yard(*pieces, hand="", deck="", aside="", **numbers):
    piles = {"hand": hand, "deck": deck, "aside": aside}
    return pieces, {pile: list(map(card_id, text.split())) for pile, text in piles.items()}, numbers


def position(*yards, **options):
    state = State([], [Turn("deeds")])

    def number():
        state.last_id += 1
        return state.last_id

    def group(text, job=0):
        members = []
        for card in map(card_id, text.split("+")):
            if CARDS[card].type == "property":
                members[-1] = Member(members[-1].id, members[-1].card, Gear(number(), card))
            else:
                members.append(Member(number(), card))
        return Group(members[0].id, tuple(members), False, job)

    decks = []
    for pieces, piles, numbers in yards:
        player = Player(places=[], groups=[], **piles, **numbers)
        for first, *workers in (piece.split(":") for piece in pieces):
            if "+" not in first and CARDS[card_id(first)].type == "place":
                player.places.append(Place(number(), card_id(first), False))
                player.groups += [group(text, player.places[-1].id) for text in workers]
            else:
                player.groups.append(group(first))
        state.players.append(player)
        owned = Counter([*cards_in_play(player), *player.hand, *player.deck, *player.aside])
        decks.append(Deck("test", Text("", ""), "village", dict(owned)))
    setup = SimWiochaSetup("sim-wiocha", len(yards), Options(**options), CARDS, tuple(decks))
    return Position(SimWiochaEngine(setup, state, new_chance(1)))


class Position:
    def __init__(self, engine):
        self.engine = engine
        self.match = Match(GAME, engine)
        self.history = []

    # Looking

    @property
    def view(self):
        return self.match.view(None)

    def __getitem__(self, seat):
        return self.view.players[seat]

    def hand(self, seat):
        return [each.card for each in self.match.view(seat).hand]

    def yard(self, seat):
        """Groups first, then places."""
        groups = [
            "+".join(card for m in g.members for card in (m.card, m.gear and m.gear.card) if card)
            for g in self[seat].groups
        ]
        return groups + [place.card for place in self[seat].places]

    def piece(self, name):
        number = self.number(name)
        pieces = (piece for player in self.view.players for piece in player.groups + player.places)
        return next(
            piece
            for piece in pieces
            if piece.id == number or any(m.id == number for m in getattr(piece, "members", ()))
        )

    def marks(self, name):
        return [mark.kind for mark in self.piece(name).marks]

    def duels(self):
        return [(duel.attack, duel.defence, duel.verdict) for duel in self.view.raid.duels]

    def told(self, kind):
        return [event for event in self.history if event.kind == kind]

    def number(self, name):
        seat, _, name = name.rpartition(":")
        name, _, copy = name.partition("#")
        found = [] if seat else list(reversed(self.view.announced))
        for player in [self[int(seat)]] if seat else self.view.players:
            members = [member for group in player.groups for member in group.members]
            found += [*members, *(m.gear for m in members if m.gear), *player.places]
        return [each.id for each in found if each.card == card_id(name)][int(copy or 1) - 1]

    def _move(self, verb, parts):
        parts = list(parts)
        stem = [card_id(parts.pop(0))] if verb in ("organise", "give", "play", "set_aside") else []
        numbers = [self.number(part) if isinstance(part, str) else part for part in parts]
        if verb == "use":
            numbers.insert(1, self.engine.cards[self._card_of(parts[0])].activated[0][0])
        return (verb, *stem, *numbers)

    def _card_of(self, name):
        return card_id(name.rpartition(":")[2].partition("#")[0])

    def can(self, verb, *parts, by=None):
        seat = self.match.waiting[0] if by is None else by
        return self._move(verb, parts) in self.match.moves(seat)

    # Playing

    def do(self, verb, *parts, by=None):
        self.match.play(self.match.waiting[0] if by is None else by, self._move(verb, parts))
        self.history += all_events(self.match)
        self.engine.check()
        return self

    def resolve(self):
        """Everybody passes until no announced card is left."""
        while self.view.announced:
            self.do("pass")
        return self

    def settle(self):
        """Everybody passes until no window is open."""
        while self.view.prompt == "window":
            self.do("pass")
        return self

    def play(self, card, *target, by=None):
        return self.do("play", card, *target, by=by).resolve()

    def use(self, card, *target, by=None):
        return self.do("use", card, *target, by=by).resolve()

    def raid(self, pairs, victim=1):
        """Attackers map to defenders, or to None. It stops at the raid's window, if one opens."""
        raider = self.view.active
        self.do("raid", victim)
        for attacker, defender in pairs.items():
            self.do(
                "attack", f"{raider}:{attacker}", *([f"{victim}:{defender}"] if defender else [])
            )
        return self.do("done")

    def order(self, outcome, *groups):
        self.settle()
        seat = self.match.waiting[0]
        for group in groups:
            self.do(outcome, f"{seat}:{group}")
        return self

    def demolish(self, place, by):
        self.settle()
        for group in by:
            self.do("demolish", f"{self.view.active}:{group}", f"{self.view.raid.victim}:{place}")
        return self

    def finish_raid(self):
        while self.settle().view.raid:
            self.do("done")
        return self

    def end_turn(self, times=1):
        for _ in range(times):
            self.do("end_turn")
            while self.view.prompt == "set_aside":
                over = self.match.view(self.view.active).over_limit
                self.do(*(self.match.moves(self.view.active)[0] if over else ["done"]))
        return self
