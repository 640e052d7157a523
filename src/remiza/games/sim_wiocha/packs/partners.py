"""Which cards go together, as far as their definitions show. It guides the search for decks."""

from collections.abc import Iterable, Iterator

from remiza.games.sim_wiocha.model.abilities import Filter, Target
from remiza.games.sim_wiocha.model.cards import Card

_TARGET_TYPES = {"group": ("crowd", "person"), "place": ("place",)}
_STAYS_IN_PLAY = ("place", "crowd", "person")
# How closely two cards are tied: one names the other, its type, or only its type among others.
BY_NAME, BY_TYPE, LOOSELY = 3, 2, 1


def closeness(one: Card, other: Card) -> int:
    """How much either helps or needs the other; 0 if neither does."""
    return max(_needs(one, other), _needs(other, one))


def _needs(card: Card, other: Card) -> int:
    is_sponsor = card.org and card.org == other.org and other.type in _STAYS_IN_PLAY
    if is_sponsor and card.type not in _STAYS_IN_PLAY:
        return BY_TYPE
    if card.limit_per in other.labels or card.works_at in other.labels:
        return BY_NAME
    return max((_fit(wanted, other) for wanted in _filters(card)), default=0)


def _filters(card: Card) -> Iterator[Filter]:
    """Those by which it picks out cards of its own yard."""
    yield from (bonus for bonus in card.bonuses if bonus.scope != "rivals" and bonus.amount > 0)
    for ability in card.abilities:
        effects = ability.tree.values()
        targets = [ability.target, *(effect.target for effect in effects)]
        yield from (target for target in targets if target and target.side == "own")
        counts = [count for effect in effects for count in (effect.per, effect.test) if count]
        yield from (count for count in counts if count.count == "cards")


def _fit(wanted: Filter, card: Card) -> int:
    is_of_the_kind = not isinstance(wanted, Target) or card.type in _TARGET_TYPES.get(
        wanted.kind, ()
    )
    if not is_of_the_kind or card.type not in _STAYS_IN_PLAY or not wanted.matches(card):
        return 0
    if wanted.tag or wanted.org:
        return BY_NAME
    return BY_TYPE if wanted.type or (isinstance(wanted, Target) and wanted.every) else LOOSELY


def themes(cards: Iterable[Card]) -> list[list[Card]]:
    """The cards of each tag, of each organisation, with each kind of effect or of bonus."""
    found: dict[tuple[str, str], list[Card]] = {}
    for card in cards:
        marks = [("tag", tag) for tag in card.tags]
        marks += [("org", card.org)] if card.org else []
        marks += [("bonus", bonus.stat) for bonus in card.bonuses]
        marks += [("do", each.do) for ability in card.abilities for each in ability.tree.values()]
        for mark in dict.fromkeys(marks):
            found.setdefault(mark, []).append(card)
    return sorted(found.values(), key=len, reverse=True)
