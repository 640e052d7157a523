"""A view as tables of numbers."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import get_args

from remiza.core.encoding import Grid, Row, named
from remiza.games.sim_wiocha.encoding import features
from remiza.games.sim_wiocha.encoding.actions import MOST_OPTIONS
from remiza.games.sim_wiocha.encoding.slots import Slots, numbered_cards
from remiza.games.sim_wiocha.model.abilities import block_key
from remiza.games.sim_wiocha.model.pending import Outcome, RaidStage
from remiza.games.sim_wiocha.model.records import Org, YardKind
from remiza.games.sim_wiocha.model.setup import SimWiochaSetup
from remiza.games.sim_wiocha.model.state import END_OF_RAID, Mark, MarkKind
from remiza.games.sim_wiocha.model.views import ChoiceView, Prompt, SimWiochaView, YardView

_GAME_NUMBERS = ("week", "weeks", "over_limit", "rearrangements")
_YARD_NUMBERS = features.number_fields(YardView)
_MARKS = [*named("mark", get_args(MarkKind)), "raid_marks"]
_GAME = [*_GAME_NUMBERS, "all_paired", "resolving"]
_GAME += [*named("prompt", get_args(Prompt)), *named("stage", get_args(RaidStage))]
_PLAYER = [*_YARD_NUMBERS, *named("kind", get_args(YardKind)), *_MARKS, "rank", "ally"]
_PLAYER += ["first", "active", "decider", "raided", "victim", "aimed_at"]
_CARD = ["present", "card", *features.CARD_COLUMNS]
_IN_PLAY = [
    *("exhausted", "group", "holder", "job", "aimed_at"),
    *("strength_now", "attack_now", "defence_now", "income_now", "to_demolish", *_MARKS),
    *("attacking", "defending", "opponent", "duel_strength", "duel_lead", "duel_won"),
    *(*named("order", get_args(Outcome)), "order_place", "siege_attack", "held_back", "brought_in"),
]
_USE = ["present", "card", "source", *named("org", get_args(Org)), *features.ABILITY_COLUMNS]


def grids(setup: SimWiochaSetup, sizes: Mapping[str, int]) -> dict[str, Grid]:
    """Only the last five, which count cards by id, have columns that depend on the packs."""
    seats, cards = range(setup.players), list(setup.cards)
    use = [*_USE, *named("by", seats)]
    targets = [*named("target_player", seats), "target_card", "target_announced"]
    return {
        "game": Grid(1, _GAME),
        "players": Grid(len(seats), [*_PLAYER, *named("raided_by", seats)]),
        "hand": Grid(sizes["hand"], [*_CARD, "copies", "picked", "cost_now", "playable"]),
        "yards": Grid(len(seats) * sizes["yard"], [*_CARD, *_IN_PLAY]),
        "announced": Grid(sizes["announced"], [*use, *targets]),
        "question": Grid(1, use),
        "options": Grid(MOST_OPTIONS, ["present", "cost", *features.EFFECT_COLUMNS]),
        "in_hand": Grid(1, cards),
        "aside": Grid(1, cards),
        **{name: Grid(len(seats), cards) for name in ("in_play", "spent", "unseen")},
    }


class Describer:
    """Works out each card's features once, and then fills the tables from views."""

    def __init__(self, setup: SimWiochaSetup) -> None:
        self._setup = setup
        self._cards = {
            key: {"present": 1, "card": number, **features.card_features(card)}
            for number, (key, card) in enumerate(setup.cards.items(), 1)
        }

    def rows(self, view: SimWiochaView, slots: Slots) -> Iterator[Row]:
        """Those of every table."""
        aimed_at = Counter(use.target for use in view.announced)
        aimed_at.update(number for use in view.resolving for _, number in use.targets)
        yield "game", 0, _game(view)
        yield from self._hand(view, slots)
        yield from self._pending(view, slots)
        in_raid = _raid(view, slots)
        for seat, offset in slots.seats.items():
            yield "players", offset, self._player(view, slots, seat) | {"aimed_at": aimed_at[seat]}
            yield from self._piles(view, seat, offset)
            for number, card, values in _yard(view.players[seat], slots):
                values |= self._cards[card] | in_raid.get(number, {})
                yield "yards", slots.row(number), values | {"aimed_at": aimed_at[number]}

    def _player(self, view: SimWiochaView, slots: Slots, seat: int) -> dict[str, int]:
        yard = view.players[seat]
        return {name: getattr(yard, name) for name in _YARD_NUMBERS} | {
            f"kind_{yard.kind}": 1,
            **_marks(yard.marks),
            **Counter(f"raided_by_{slots.seats[raider]}" for raider in yard.raided_by),
            "rank": view.ranks[seat],
            "ally": view.seat in self._setup.sides[seat],
            "first": seat == view.first,
            "active": seat == view.active,
            "decider": seat == view.decider,
            "raided": seat in view.raided,
            "victim": view.raid is not None and seat == view.raid.victim,
        }

    def _hand(self, view: SimWiochaView, slots: Slots) -> Iterator[Row]:
        copies = Counter(each.card for each in view.hand)
        yield "in_hand", 0, copies
        yield "aside", 0, Counter(view.aside)
        for card, held in {each.card: each for each in view.hand}.items():
            now = {"cost_now": held.cost, "playable": held.refusal is None}
            now |= {"copies": copies[card], "picked": view.picks.count(card)}
            yield "hand", slots.hand[card], self._cards[card] | now

    def _piles(self, view: SimWiochaView, seat: int, offset: int) -> Iterator[Row]:
        yard = view.players[seat]
        in_play = [card for _, card in numbered_cards(yard)]
        unseen = Counter(self._setup.decks[seat].cards)
        unseen.update(yard.moved_in)
        unseen.subtract([*in_play, *yard.spent, *yard.moved_out])
        if seat == view.seat:
            unseen.subtract([*(each.card for each in view.hand), *view.aside])
        yield "in_play", offset, Counter(in_play)
        yield "spent", offset, Counter(yard.spent)
        yield "unseen", offset, unseen

    def _pending(self, view: SimWiochaView, slots: Slots) -> Iterator[Row]:
        for slot, use in enumerate(view.announced):
            values = self._use(slots, use.seat, use.card, use.ability, use.source, use.orgs)
            if use.target in slots.seats:
                values[f"target_player_{slots.seats[use.target]}"] = 1
            elif use.target in slots.announced:
                values["target_announced"] = slots.announced[use.target] + 1
            yield "announced", slot, values | {"target_card": slots.link(use.target)}
        if view.choice:
            asker = view.resolving[-1]
            facts = (asker.seat, asker.card, asker.ability, asker.source, asker.orgs)
            yield "question", 0, self._use(slots, *facts)
            yield from self._options(view.choice)

    def _use(
        self, slots: Slots, seat: int, card: str, ability: int, source: int, orgs: Iterable[Org]
    ) -> dict[str, int]:
        return {
            **features.ability_features(self._setup.cards[card].abilities[ability]),
            **dict.fromkeys(["present", f"by_{slots.seats[seat]}", *named("org", orgs)], 1),
            "card": self._cards[card]["card"],
            "source": slots.link(source),
        }

    def _options(self, choice: ChoiceView) -> Iterator[Row]:
        """For a `pick`, the one row says what will befall the target."""
        for path, block in self._setup.cards[choice.card].abilities[choice.ability].tree.items():
            if block_key(choice.ability, path) == choice.block:
                for index, branch in enumerate(block.branches):
                    cost = block.options[index].cost if block.options else 0
                    effects = features.effect_features(branch)
                    yield "options", index, {"present": 1, "cost": cost, **effects}


def _game(view: SimWiochaView) -> dict[str, int]:
    values = {name: getattr(view, name) for name in _GAME_NUMBERS}
    values |= {f"prompt_{view.prompt}": 1, "resolving": len(view.resolving)}
    if view.raid:
        values |= {f"stage_{view.raid.stage}": 1, "all_paired": view.raid.all_paired}
    return values


def _marks(marks: tuple[Mark, ...]) -> dict[str, int]:
    values: dict[str, int] = defaultdict(int)
    for mark in marks:
        values[f"mark_{mark.kind}"] += mark.amount or 1
        values["raid_marks"] += mark.until == END_OF_RAID
    return values


def _yard(yard: YardView, slots: Slots) -> Iterator[tuple[int, str, dict[str, int]]]:
    """Each card's number, id and state. Both members of a group have the group's."""
    for place in yard.places:
        state = {"exhausted": place.exhausted, "to_demolish": place.to_demolish}
        yield place.id, place.card, state | {"income_now": place.income} | _marks(place.marks)
    for group in yard.groups:
        state = {
            "exhausted": group.exhausted,
            "group": slots.link(group.id),
            "job": slots.link(group.job),
            "strength_now": group.strength,
            "attack_now": group.attack,
            "defence_now": group.defence,
            "income_now": group.income,
        }
        for member in group.members:
            yield member.id, member.card, state | _marks(group.marks)
            if gear := member.gear:
                held = {"group": state["group"], "holder": slots.link(member.id)}
                yield gear.id, gear.card, held | {"exhausted": gear.exhausted}


def _raid(view: SimWiochaView, slots: Slots) -> Mapping[int, dict[str, int]]:
    """The part that each card has in the raid, by its number."""
    parts: dict[int, dict[str, int]] = defaultdict(dict)
    if (raid := view.raid) is None:
        return parts
    for duel in raid.duels:
        for role, group, other, strength, against in (
            ("attacking", duel.attacker, duel.defender, duel.attack, duel.defence),
            ("defending", duel.defender, duel.attacker, duel.defence, duel.attack),
        ):
            parts[group] |= {role: 1, "opponent": slots.link(other), "duel_strength": strength}
            parts[group] |= {"duel_lead": strength - against, "duel_won": duel.winner == group}
    for order in raid.orders:
        parts[order.group] |= {f"order_{order.outcome}": 1, "order_place": slots.link(order.place)}
    for siege in raid.sieges:
        parts[siege.place]["siege_attack"] = siege.attack
    for weapon in raid.held_back:
        parts[weapon] |= {"held_back": 1, "brought_in": weapon in raid.brought_in}
    return parts
