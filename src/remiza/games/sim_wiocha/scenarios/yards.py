"""Laying out one seat's cards from its plan, and saying what the rules would not allow.

A piece is a place with its workers, "mill:mob2:mob3", or a group. A group is a crowd, a person,
or a crowd and then its leader, each followed by any property that it holds: "mob2+boss+gun".
A "~" before a place or a group makes it exhausted.
"""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from remiza.core.errors import RemizaError
from remiza.core.files import Fault
from remiza.games.sim_wiocha.board import work
from remiza.games.sim_wiocha.board.board import Board, cards_in_play
from remiza.games.sim_wiocha.model.cards import Card
from remiza.games.sim_wiocha.model.state import Gear, Group, Member, Place, Player
from remiza.games.sim_wiocha.packs.card_names import cards_by_name, no_such_card
from remiza.games.sim_wiocha.scenarios.model import YardPlan

_GROUPS = (["crowd"], ["person"], ["crowd", "person"])


def lay_out(board: Board, seat: int, plan: YardPlan) -> Iterator[Fault]:
    """Fills the seat's empty yard and piles, yielding the faults of what it has to leave out."""
    player = board.players[seat]
    player.jabol, player.anger, player.debt = plan.jabol, plan.anger, plan.debt
    if plan.jabol and plan.debt:
        yield Fault("debt", RemizaError("scenario-jabol-and-debt"))
    for number, piece in enumerate(plan.pieces, 1):
        try:
            _add_piece(board, player, piece)
        except RemizaError as error:
            yield Fault(f"pieces[{number}]", error)
    for card, copies in Counter(cards_in_play(player)).items():
        if copies > 1 and board.cards[card].type in ("place", "person"):
            yield Fault("pieces", RemizaError("scenario-two-copies", card=card))
    for key, pile in (("hand", player.hand), ("top", player.deck), ("aside", player.aside)):
        for number, name in enumerate(getattr(plan, key), 1):
            try:
                pile.append(_card(board, name).id)
            except RemizaError as error:
                yield Fault(f"{key}[{number}]", error)
    for name in plan.cards:
        try:
            _card(board, name)
        except RemizaError as error:
            yield Fault(f"cards.{name}", error)
    player.deck.reverse()  # it is drawn from the end


def _card(board: Board, name: str) -> Card:
    if (card := board.cards.get(name.strip())) is None:
        raise no_such_card(name, cards_by_name(board.cards))
    if card.type == "news":
        raise RemizaError("deck-news", card=card.name.pl)
    return card


def _cards(board: Board, text: str) -> tuple[list[Card], bool]:
    """Of a place or a group, and whether it is exhausted."""
    text = text.strip()
    return [_card(board, name) for name in text.removeprefix("~").split("+")], text[:1] == "~"


def _add_piece(board: Board, player: Player, piece: str) -> None:
    head, *workers = piece.split(":")
    (card, *others), exhausted = _cards(board, head)
    if card.type != "place" or others:
        if workers:
            raise RemizaError("scenario-not-a-place", piece=head)
        player.groups.append(_group(board, head))
        return
    place = Place(board.new_id(), card.id, exhausted)
    player.places.append(place)
    for text in workers:
        group = _group(board, text)
        if place not in work.employers(board, work.vacancies(board, player), group):
            raise RemizaError("scenario-no-job", place=card.id, worker=text)
        group.job = place.id
        player.groups.append(group)


def _group(board: Board, text: str) -> Group:
    cards, exhausted = _cards(board, text)
    members: list[Member] = []
    for card in cards:
        if card.type != "property":
            members.append(Member(board.new_id(), card.id))
        elif members and members[-1].gear is None:
            members[-1] = replace(members[-1], gear=Gear(board.new_id(), card.id))
        else:
            raise RemizaError("scenario-no-holder", card=card.id)
    if [board.cards[member.card].type for member in members] not in _GROUPS:
        raise RemizaError("scenario-not-a-group", piece=text)
    return Group(members[0].id, tuple(members), exhausted)
