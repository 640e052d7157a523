"""What a seat sees of Sim Wiocha, built field by field from public facts and its own cards."""

from typing import Literal

from msgspec import Struct

from remiza.core.protocol import Move, Result
from remiza.games.sim_wiocha.board import queries
from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.board.economy import anger_from
from remiza.games.sim_wiocha.model.records import ORG_BITS, Org, YardKind
from remiza.games.sim_wiocha.model.state import (
    NO_TARGET,
    Announcement,
    Duel,
    Group,
    Mark,
    Member,
    Order,
    Place,
    Raid,
    RaidStage,
    SetAside,
    Turn,
    Window,
)
from remiza.games.sim_wiocha.rules.raid import duels, outcomes
from remiza.games.sim_wiocha.rules.raid.stages import decider
from remiza.games.sim_wiocha.rules.refusals import HAND_VERBS, why_unplayable
from remiza.games.sim_wiocha.rules.turn import cards_over_limit

Prompt = Literal["deeds", "set_aside", "raid", "window", "over"]


class GroupView(Struct, frozen=True, gc=False):
    id: int
    members: tuple[Member, ...]
    exhausted: bool
    job: int
    marks: tuple[Mark, ...]
    strength: int  # as things stand, with bonuses and the weapons that count
    attack: int  # what it would be as an attacker
    defence: int


class PlaceView(Struct, frozen=True, gc=False):
    id: int
    card: str
    exhausted: bool
    marks: tuple[Mark, ...]
    to_demolish: int  # the least effect that brings it down, with its workers


class YardView(Struct, frozen=True, gc=False):
    kind: YardKind
    jabol: int
    anger: int
    debt: int
    anger_due: int  # what the debt will bring
    income: int
    upkeep: int
    worth: int
    hand_size: int
    hand_limit: int
    deck_size: int
    aside_size: int
    out: bool
    out_in_week: int
    places: tuple[PlaceView, ...]
    groups: tuple[GroupView, ...]
    marks: tuple[Mark, ...]
    spent: tuple[str, ...]


class HandCard(Struct, frozen=True, gc=False):
    card: str
    cost: int
    refusal: str | None  # an error code, if no move plays it


class DuelView(Struct, frozen=True, gc=False):
    """Before the fight, the duel as it stands; afterwards, as it ended."""

    attacker: int
    defender: int
    attack: int
    defence: int
    winner: int
    effect: int
    verdict: str
    allows: tuple[str, ...]


class SiegeView(Struct, frozen=True, gc=False):
    place: int
    attack: int
    needed: int


class RaidView(Struct, frozen=True, gc=False):
    victim: int
    stage: RaidStage
    duels: tuple[DuelView, ...]
    all_paired: bool
    orders: tuple[Order, ...]
    sieges: tuple[SiegeView, ...]
    held_back: tuple[int, ...]
    brought_in: tuple[int, ...]


class AnnouncedView(Struct, frozen=True, gc=False):
    id: int
    seat: int
    card: str
    ability: int
    source: int
    orgs: tuple[Org, ...]
    target: int | None  # a seat, or a card's number


class SimWiochaView(Struct, frozen=True, gc=False):
    seat: int | None
    week: int
    weeks: int
    first: int
    active: int
    prompt: Prompt
    decider: int | None  # None in a window, where who has passed is private
    players: tuple[YardView, ...]
    hand: tuple[HandCard, ...]
    aside: tuple[str, ...]
    picks: tuple[str, ...]
    over_limit: int
    raided: tuple[int, ...]
    rearrangements: int
    raid: RaidView | None
    announced: tuple[AnnouncedView, ...]
    last_id: int
    moves: tuple[Move, ...]
    result: Result | None


_PROMPTS: dict[type, Prompt] = {
    Turn: "deeds",
    SetAside: "set_aside",
    Raid: "raid",
    Window: "window",
}


def build_view(board: Board, seat: int | None, moves: tuple[Move, ...]) -> SimWiochaView:
    state, raid = board.state, board.raid()
    top = state.pending[-1] if state.pending else None
    turn = state.pending[0] if state.pending else Turn()
    assert isinstance(turn, Turn)
    selection = top if isinstance(top, SetAside) and seat == state.active else None
    deciding = decider(board, top) if isinstance(top, Raid) else state.active
    return SimWiochaView(
        seat=seat,
        week=state.week,
        weeks=board.setup.options.weeks,
        first=state.first,
        active=state.active,
        prompt=_PROMPTS.get(type(top), "over"),
        decider=None if top is None or isinstance(top, Window) else deciding,
        players=tuple([_yard_view(board, each) for each in range(len(state.players))]),
        hand=() if seat is None else _hand_view(board, seat, moves),
        aside=() if seat is None else tuple(sorted(state.players[seat].aside)),
        picks=selection.picks if selection else (),
        over_limit=cards_over_limit(board, selection) if selection else 0,
        raided=turn.raided,
        rearrangements=turn.rearrangements,
        raid=_raid_view(board, raid) if raid else None,
        announced=tuple([_announced(board, r) for r in state.pending if type(r) is Announcement]),
        last_id=state.last_id,
        moves=moves,
        result=state.result,
    )


def _yard_view(board: Board, seat: int) -> YardView:
    """A move changes one or two yards, and every viewer sees them alike, so the last is kept."""
    player, raid = board.players[seat], board.raid()
    is_active = seat == board.state.active
    if raid is not None and not is_active and seat != raid.victim:
        raid = None
    kept = board.yard_views.get(seat)
    if kept is None or kept[0] != (player, raid, is_active):
        basis = (player.copy(), raid and raid.__copy__(), is_active)
        kept = board.yard_views[seat] = (basis, _build_yard_view(board, seat))
    view: YardView = kept[1]
    return view


def _build_yard_view(board: Board, seat: int) -> YardView:
    player = board.players[seat]

    def place_view(place: Place) -> PlaceView:
        needed = queries.effect_to_demolish(board, seat, place)
        return PlaceView(place.id, place.card, place.exhausted, place.marks, needed)

    def group_view(group: Group) -> GroupView:
        stances: tuple[queries.Stance, ...] = (
            queries.stance_of(board, seat, group),
            "attack",
            "defence",
        )
        strengths = [queries.strength(board, seat, group, stance) for stance in stances]
        return GroupView(
            group.id, group.members, group.exhausted, group.job, group.marks, *strengths
        )

    return YardView(
        kind=board.setup.decks[seat].yard,
        jabol=player.jabol,
        anger=player.anger,
        debt=player.debt,
        anger_due=anger_from(player.debt),
        income=queries.weekly_income(board, seat),
        upkeep=queries.upkeep(board, seat),
        worth=queries.worth(board, player),
        hand_size=len(player.hand),
        hand_limit=queries.hand_limit(board, seat),
        deck_size=len(player.deck),
        aside_size=len(player.aside),
        out=bool(player.out_in_week),
        out_in_week=player.out_in_week,
        places=tuple(map(place_view, player.places)),
        groups=tuple(map(group_view, player.groups)),
        marks=player.marks,
        spent=player.spent,
    )


def _hand_view(board: Board, seat: int, moves: tuple[Move, ...]) -> tuple[HandCard, ...]:
    playable = {move[1] for move in moves if move[0] in HAND_VERBS}

    def refusal(card: str) -> str | None:
        if board.state.result is not None:
            return "game-over"
        return None if card in playable else why_unplayable(board, seat, card)

    return tuple(
        HandCard(card, queries.cost_of(board, seat, board.cards[card]), refusal(card))
        for card in board.players[seat].hand
    )


def _raid_view(board: Board, raid: Raid) -> RaidView:
    fought = raid.stage not in ("pairing", "fight")
    all_paired = raid.all_paired if fought else not duels.free_defenders(board, raid)

    def duel_view(duel: Duel) -> DuelView:
        duel = duel if fought else duels.forecast(board, raid, duel)
        won = duel.winner == duel.attacker
        allowed = outcomes.outcomes_of(board, raid, duel, all_paired) if won else []
        return DuelView(
            attacker=duel.attacker,
            defender=duel.defender,
            attack=duel.attack,
            defence=duel.defence,
            winner=duel.winner,
            effect=duel.effect,
            verdict=duels.verdict(duel, duels.is_void(board, *duels.sides(board, raid, duel))),
            allows=tuple(dict.fromkeys(str(move[0]) for move in allowed)),
        )

    return RaidView(
        victim=raid.victim,
        stage=raid.stage,
        duels=tuple(map(duel_view, raid.duels)),
        all_paired=all_paired,
        orders=raid.orders,
        sieges=tuple(
            SiegeView(s.place.id, s.attack, s.needed) for s in outcomes.sieges(board, raid)
        ),
        held_back=raid.held_back,
        brought_in=raid.brought_in,
    )


def _announced(board: Board, use: Announcement) -> AnnouncedView:
    return AnnouncedView(
        id=use.id,
        seat=use.seat,
        card=use.card,
        ability=use.ability,
        source=use.source,
        orgs=tuple(org for org, bit in ORG_BITS.items() if org and bit & use.orgs),
        target=None if use.target == NO_TARGET else use.target,
    )
