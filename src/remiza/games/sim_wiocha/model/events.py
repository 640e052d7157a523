"""Everything that can happen in Sim Wiocha, one struct for each kind.

`card` and `cards` are ids, for sentences. `pieces` has the numbers of the cards in play that an
event concerns, a group's own number first. `jabol`, `debt`, `total` and the sizes of piles are
the totals after the event, so that a client can play it out and end on the view.
"""

from typing import Literal

from remiza.core.events import GameEvent
from remiza.games.sim_wiocha.model.pending import Cause, Outcome, RaidStage
from remiza.games.sim_wiocha.model.state import MarkKind

AngerCause = Literal["riot", "debt", "church", "feud", "card"]
Verdict = Literal["won", "lost", "tie", "void", "foiled"]
DuelResult = Literal["victory", "repel", "defeat"]
Numbered = tuple[int, str]  # a card in play: its number and its id


class SeatEvent(GameEvent, frozen=True):
    """An event about one player."""

    seat: int


# The turn


class WeekBegan(GameEvent, frozen=True):
    """A new week, with everybody's anger for the chart."""

    kind = "week"
    week: int
    anger: list[int]


class Published(GameEvent, frozen=True):
    """This week's headline takes effect."""

    kind = "headline"
    card: str


class Foretold(GameEvent, frozen=True):
    """Next week's headline is shown. With a seat, that editor has chosen it."""

    kind = "forecast"
    card: str
    by: Literal["lot", "editor"]


class EditorAsked(SeatEvent, frozen=True):
    """The seat, who is out, must choose among these headlines."""

    kind = "editing"
    offers: list[str]


class TurnBegan(SeatEvent, frozen=True):
    """The seat's cards refresh."""

    kind = "turn"


class TurnReady(SeatEvent, frozen=True):
    """Income is in and upkeep is paid."""

    kind = "turn_ready"
    audience = "rules"


class TurnEnded(SeatEvent, frozen=True):
    """The seat does no more deeds."""

    kind = "end_turn"


class WentOut(SeatEvent, frozen=True):
    """Anger has reached its limit."""

    kind = "out"


class Resigned(SeatEvent, frozen=True):
    """The seat leaves of its own accord."""

    kind = "resign"


class Won(SeatEvent, frozen=True):
    """One for each winner."""

    kind = "won"
    reason: str


# The hand


class PilesEvent(SeatEvent, frozen=True):
    """So many cards went from one of a player's piles to another."""

    amount: int
    hand_size: int
    deck_size: int
    aside_size: int


class Drew(PilesEvent, frozen=True):
    """From the deck to the hand."""

    kind = "draw"


class Discarded(PilesEvent, frozen=True):
    """From the hand to the set-aside pile, at random."""

    kind = "discard"


class PutAside(PilesEvent, frozen=True):
    """From the hand to the set-aside pile, at the end of a turn."""

    kind = "set_aside"


class Reshuffled(SeatEvent, frozen=True):
    """The set-aside pile becomes the deck."""

    kind = "reshuffle"


class SawDrawn(SeatEvent, frozen=True):
    """Which cards were drawn."""

    kind = "drawn"
    audience = "seat"
    shows_secret = True
    cards: list[str]


class SawDiscarded(SawDrawn, frozen=True):
    """Which cards were lost from the hand."""

    kind = "discarded"


# Jabol and anger


class MoneyEvent(SeatEvent, frozen=True):
    """Jabol came or went, because of `card` if a card did it."""

    amount: int
    jabol: int
    debt: int
    card: str | None = None


class Gained(MoneyEvent, frozen=True):
    """A card gave jabol."""

    kind = "gain"


class Paid(MoneyEvent, frozen=True):
    """A card took jabol."""

    kind = "pay"


class PaidUpkeep(MoneyEvent, frozen=True):
    """The weekly cost of the yard's cards."""

    kind = "upkeep"


class Smashed(MoneyEvent, frozen=True):
    """The damage of a raid."""

    kind = "smash"


class LostIncome(MoneyEvent, frozen=True):
    """Part of the income just taken goes to nobody."""

    kind = "income_lost"


class Diverted(MoneyEvent, frozen=True, kw_only=True):
    """Jabol goes to a rival, by theft or from the income just taken."""

    kind = "diverted"
    rival: int
    rival_jabol: int
    rival_debt: int


class TookIncome(SeatEvent, frozen=True):
    """What places and workers gave, before rivals' cards take their share."""

    kind = "income"
    amount: int
    jabol: int
    debt: int
    pieces: list[int]


class Collected(TookIncome, frozen=True):
    """One piece took its own income as its deed."""

    kind = "collect"
    cards: list[str]


class FellIntoDebt(SeatEvent, frozen=True):
    """The last payment fell short. `amount` is the whole debt."""

    kind = "debt"
    amount: int


class Angered(SeatEvent, frozen=True):
    """Anger rose. `card` is the card that did it, or the church card that was lost."""

    kind = "anger"
    amount: int
    cause: AngerCause
    total: int
    card: str | None = None


class Calmed(SeatEvent, frozen=True):
    """Anger fell."""

    kind = "calm"
    amount: int
    total: int
    card: str


# Deeds


class PieceEvent(SeatEvent, frozen=True):
    """An event about a group or a place of the seat's."""

    cards: list[str]
    pieces: list[int]


class Joined(PieceEvent, frozen=True):
    """A person leads a crowd."""

    kind = "join"


class Split(PieceEvent, frozen=True):
    """A person and a crowd part."""

    kind = "split"


class Recalled(PieceEvent, frozen=True):
    """A worker leaves its job."""

    kind = "recall"


class Hired(PieceEvent, frozen=True):
    """A group takes a job at the place `card`, whose number is last in `pieces`."""

    kind = "hire"
    card: str


class HandedOver(PieceEvent, frozen=True):
    """The property `card` goes to another holder. `pieces` has the property, then the holder."""

    kind = "move"
    card: str


class Organised(SeatEvent, frozen=True):
    """A place, crowd or person enters play, for `amount`."""

    kind = "organise"
    card: str
    amount: int
    jabol: int
    pieces: list[int]


class Improved(Organised, frozen=True):
    """A spare copy is spent on the one in play, which `pieces` has."""

    kind = "improve"


class Gave(Organised, frozen=True):
    """Property enters play. `pieces` has the property, then the holder, which `cards` names."""

    kind = "give"
    cards: list[str]


class Removed(PieceEvent, frozen=True):
    """A group or a place leaves the game, with any property."""

    kind = "removed"


class LostGear(SeatEvent, frozen=True):
    """Property leaves the game. `pieces` has the property, then its holder."""

    kind = "gear_lost"
    card: str
    pieces: list[int]


class LeftPlay(SeatEvent, frozen=True):
    """One card has left the game, however that came about."""

    kind = "left_play"
    audience = "rules"
    number: int
    card: str


class Transferred(PieceEvent, frozen=True):
    """A group or a place moves to the yard of `rival`, with any property."""

    kind = "transferred"
    rival: int


class Stayed(PieceEvent, frozen=True):
    """It was to move, but `rival` already has that place or person."""

    kind = "stayed"
    rival: int


# Cards and abilities


class Played(SeatEvent, frozen=True):
    """A card is announced, under the number `id`.

    A chosen target belongs to `rival`, even if that is the same seat. If it is a card, `cards`
    names it. `pieces` has the piece that uses the ability, if any, and then all that it aims at.
    """

    kind = "play"
    card: str
    id: int
    ability: int
    jabol: int
    pieces: list[int]
    aim: Literal["none", "player", "card"]
    rival: int | None = None
    cards: list[str] | None = None


class Used(Played, frozen=True):
    """The ability of a card in play is announced."""

    kind = "use"


class Resolved(SeatEvent, frozen=True):
    """An announced card takes effect, on these pieces if on any."""

    kind = "resolved"
    card: str
    id: int
    pieces: list[int]


class Fizzled(SeatEvent, frozen=True):
    """An announced card has lost its target."""

    kind = "fizzled"
    card: str
    id: int


class Cancelled(Fizzled, frozen=True):
    """An announced card is stopped `by` a card of the player `rival`."""

    kind = "cancelled"
    by: str
    rival: int


class Triggered(SeatEvent, frozen=True):
    """A card takes effect by itself. `pieces` has its own piece, and then its targets."""

    kind = "triggered"
    card: str
    ability: int
    pieces: list[int]


class Marked(PieceEvent, frozen=True):
    """A lasting effect of `card` lands on a piece."""

    kind = "marked"
    mark: MarkKind
    amount: int
    until: int
    card: str


class Exposed(SeatEvent, frozen=True):
    """An organisation, or `all`, no longer protects the seat's cards."""

    kind = "exposed"
    org: str
    until: int
    card: str


class Asked(SeatEvent, frozen=True):
    """The seat must answer a card's question."""

    kind = "asked"
    card: str
    block: str


class Chose(Asked, frozen=True):
    """The seat took the option `index`."""

    kind = "chose"
    index: int


class Picked(SeatEvent, frozen=True):
    """The seat picked a target for `card`, named as in `Played`."""

    kind = "picked"
    card: str
    pieces: list[int]
    aim: Literal["player", "card"]
    rival: int
    cards: list[str] | None = None


class Rolled(SeatEvent, frozen=True):
    """A die, and whether the card lists that face."""

    kind = "rolled"
    card: str
    roll: int
    hit: bool


class WindowOpened(GameEvent, frozen=True):
    """Players may answer."""

    kind = "window"


# Raids


class RaidBegan(SeatEvent, frozen=True):
    """The seat raids `rival`."""

    kind = "raid"
    rival: int


class RaidAdvanced(SeatEvent, frozen=True):
    """The raid enters a stage."""

    kind = "raid_stage"
    stage: RaidStage


class RaidEnded(SeatEvent, frozen=True):
    """The raid is over, and what lasted for it expires."""

    kind = "raid_over"


class Unopposed(PieceEvent, frozen=True):
    """An attacker is sent in with nobody left to meet it."""

    kind = "unopposed"
    attacker: int


class Paired(Unopposed, frozen=True):
    """An attacker is sent against a defender, which `foes` names."""

    kind = "pair"
    foes: list[str]
    defender: int


class Fought(Paired, frozen=True):
    """A duel, with its verdict from the attacker's side."""

    kind = "duel"
    attack: int
    defence: int
    verdict: Verdict


class WalkedOver(Fought, frozen=True):
    """An unopposed attacker's result."""

    kind = "walkover"


class DuelDecided(SeatEvent, frozen=True):
    """What a duel came to for one group, with its cards as they were before it lost any."""

    kind = "duel_decided"
    audience = "rules"
    result: DuelResult
    group: int
    orgs: int
    cards: list[Numbered]
    cause: Cause


class HeldBack(SeatEvent, frozen=True):
    """A weapon is kept out of the fight."""

    kind = "hold_back"
    card: str
    pieces: list[int]


class BroughtIn(HeldBack, frozen=True):
    """A weapon that was held back counts after all."""

    kind = "bring_in"


class Ordered(PieceEvent, frozen=True):
    """A winner takes an outcome. A place to demolish is last in `pieces`."""

    kind = "order"
    outcome: Outcome


class Demolished(SeatEvent, frozen=True):
    """A place falls. `pieces` has the place, then its attackers."""

    kind = "demolished"
    card: str
    attack: int
    needed: int
    pieces: list[int]


class Withstood(Demolished, frozen=True):
    """A place was attacked with too little."""

    kind = "withstood"
