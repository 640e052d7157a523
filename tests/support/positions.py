"""Sim Wiocha positions, and moves in the table's language.

Each is a scenario, so a yard lists its cards as one does: "mob2+boss+gun" is a led crowd whose
leader holds a gun, and "mill:mob2" a place with a worker. The start of a long id is enough. In
moves, "1:mob2" is the one in yard 1, and "mob2#2" the second of its kind. Unless a test says
otherwise, seat 0 is at the deeds of its turn, and the cards are the first edition's with some plain
ones beside them.
"""

import re
import tomllib
from pathlib import Path

import msgspec

from remiza.core.chance import new_chance
from remiza.core.match import Match, all_events
from remiza.games.sim_wiocha import GAME
from remiza.games.sim_wiocha.model.cards import Card, CardSet
from remiza.games.sim_wiocha.model.setup import Options
from remiza.games.sim_wiocha.packs.loading import built_in
from remiza.games.sim_wiocha.scenarios.arranging import arrange_with

_PLAIN = tomllib.loads(Path(__file__).with_name("plain_cards.toml").read_text())["cards"]
PLAIN = {
    key: msgspec.convert({"id": key, "name": {"pl": key, "en": key}, **fields}, Card)
    for key, fields in _PLAIN.items()
}
CARDS = built_in("first").cards | PLAIN


def card_id(name, cards=CARDS):
    if name in cards:
        return name
    (found,) = (card for card in cards if card.startswith(name))
    return found


def yard(*pieces, hand="", deck="", aside="", **numbers):
    """The last card of `deck` is drawn first."""
    piles = {"hand": hand.split(), "top": deck.split()[::-1], "aside": aside.split()}
    return {"pieces": pieces, **piles}, numbers


def position(
    *yards,
    dice=(),
    cards="",
    goal=None,
    twist=None,
    active=0,
    week=1,
    step="deeds",
    edition="first",
    **options,
):
    """`cards` is TOML as in a pack, with or without its "cards." prefixes. Names are optional."""
    written, base = tomllib.loads(cards), built_in(edition).cards | PLAIN
    own = {
        key: entry if key in base else {"name": key, **entry}
        for key, entry in written.get("cards", written).items()
    }
    known = base | own

    def in_full(text):
        return re.sub(r"[\w-]+", lambda name: card_id(name[0], known), text)

    plans = [
        {key: list(map(in_full, texts)) for key, texts in lists.items()} | numbers
        for lists, numbers in yards
    ]
    data = {
        "id": "test",
        "kind": "puzzle",
        "title": {"pl": "", "en": ""},
        "players": len(yards),
        "cards": own,
        "goal": goal,
        "twist": twist or {},
        "position": {"yards": plans, "active": active, "week": week, "step": step},
    }
    scenario, luck = GAME.scenarios.read(data, "test"), new_chance(1, dice)
    return Position(arrange_with(CardSet(base, {}, edition), scenario, Options(**options), luck))


def _options_that(verb, data):
    """The index of each option, however deep in a card's data, that begins with that effect."""
    if isinstance(data, dict):
        for index, option in enumerate(data.get("options", ())):
            if [effect["do"] for effect in option.get("effects", ())[:1]] == [verb]:
                yield index
        data = list(data.values())
    for part in data if isinstance(data, list | tuple) else ():
        yield from _options_that(verb, part)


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

    def jabol(self, seat):
        return self[seat].jabol

    def anger(self, seat):
        return self[seat].anger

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
        return [each.id for each in found if each.card == self._id(name)][int(copy or 1) - 1]

    def _move(self, verb, parts):
        parts = list(parts)
        stem = [self._id(parts.pop(0))] if verb in ("organise", "give", "play", "set_aside") else []
        numbers = [self.number(part) if isinstance(part, str) else part for part in parts]
        if verb == "use":
            numbers.insert(1, self.engine.cards[self._card_of(parts[0])].activated[0][0])
        return (verb, *stem, *numbers)

    def _id(self, name):
        return card_id(name, self.engine.cards)

    def _card_of(self, name):
        return self._id(name.rpartition(":")[2].partition("#")[0])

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
        """Everybody passes until no announced card is left, or one asks a question."""
        while self.view.announced and self.view.prompt == "window":
            self.do("pass")
        return self

    def settle(self):
        """Everybody passes until no window is open."""
        while self.view.prompt == "window":
            self.do("pass")
        return self

    def play(self, card, *target, at=None, by=None):
        return self.do("play", card, *target, *([] if at is None else [at]), by=by).resolve()

    def use(self, card, *target, by=None):
        return self.do("use", card, *target, by=by).resolve()

    def choose(self, seat, option):
        """By its index, or by what its first effect does, if no card here puts that elsewhere."""
        if isinstance(option, str):
            cards = [self.engine.cards[c] for deck in self.engine.setup.decks for c in deck.cards]
            (option,) = set(_options_that(option, msgspec.to_builtins(cards)))
        return self.do("choose", option, by=seat)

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
