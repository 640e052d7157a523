"""Everything that crosses the wire. OpenAPI and the client's types are generated from it."""

from typing import Annotated, Any, Literal, TypedDict

from msgspec import Meta, Struct

from remiza.core.briefs import Brief, CardCounts
from remiza.core.editions import Edition
from remiza.core.options import OptionField
from remiza.core.text import Language
from remiza.server.edits import Edit

Status = Literal["lobby", "playing", "over"]
Pace = Literal["fair", "quick"]
Asks = Literal["all", "mine"]
CommandId = Annotated[str, Meta(min_length=1, max_length=200)]
Reaction = Literal["ha", "ouch", "bravo", "revenge", "truce", "hurry"]
HUMAN = "human"


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    """How a table is paced. Unlike options, they can change during a game."""

    pace: Pace | None = None  # None: fair with two or more people, quick with one
    windows: Literal["slow", "normal", "fast"] = "normal"
    bots: Literal["slow", "normal", "fast", "instant"] = "normal"
    clock: Annotated[int, Meta(ge=0, le=604_800)] = 0  # seconds for a turn; 0 for no clock
    locked: bool = False  # nobody new can sit down
    phases: Literal["normal", "long", "off"] = "normal"  # a party's clocks
    language: Language = "pl"  # of a party's stock text, as it is at the start


# Requests


class Request(Struct, frozen=True, forbid_unknown_fields=True):
    """The base of what a client sends. An unknown field is refused, since it may be a slip."""


class NewTable(Request, frozen=True):
    """Each of `seats` is "human" or a bot, such as "easy" or "hard:bold". `name` is the host's."""

    game: str
    name: str
    seats: list[str]
    options: dict[str, Any] | None = None
    settings: dict[str, Any] | None = None


class NewLesson(Request, frozen=True):
    """Asks for a guided game against a bot."""

    game: str
    name: str
    scenario: str | None = None  # one of the game's lessons; by default its first
    language: Language = "pl"  # of a party's stock text


class NewScenario(Request, frozen=True):
    """Asks for a built-in puzzle or chapter. A chapter is played with `deck`, if that is given."""

    game: str
    name: str
    scenario: str
    language: Language = "pl"  # of the rivals' names
    deck: CardCounts | None = None


class Join(Request, frozen=True):
    """Asks for a seat, under the name that others will see."""

    name: str
    seat: int | None = None  # a bot's seat to take, in a game that has started
    former: str | None = None  # a token that this device has lost at the table


class Relink(Request, frozen=True):
    """Asks for a new token for the `target` seat."""

    target: int
    when_used: bool = False  # the old token keeps the seat until the new one is first sent


class Applause(Request, frozen=True):
    """A spectator's vote at a party. `voter` is any text that tells them from the others."""

    voter: CommandId
    find: int


class Command(Request, frozen=True, kw_only=True, tag_field="type"):
    """Posted to /api/tables/{code}/{type}, or sent on the socket with its `type`."""

    id: CommandId | None = None
    seat: int | None = None  # which of the token's seats acts, if it holds several


class Moves(Command, frozen=True, kw_only=True, tag="moves"):
    """Makes a list of moves, all or nothing. 409 if the step is stale."""

    id: CommandId
    step: int
    moves: Annotated[list[list[str | int]], Meta(min_length=1, max_length=200)]
    text: str | None = None  # at a party, in place of the stock line that a move picks


class Undo(Command, frozen=True, tag="undo"):
    """Takes back your last move, if nothing has been learned and nobody has moved since."""

    step: int


class Hold(Command, frozen=True, tag="hold"):
    """Buys more time in a window, from a limited bank."""


class Ask(Command, frozen=True, tag="ask"):
    """Sets whether you are asked in every window, or only in those that concern you."""

    about: Asks


class Resign(Command, frozen=True, tag="resign"):
    """Leaves the game."""


class Start(Command, frozen=True, tag="start"):
    """The host starts the game. Empty seats are dropped."""


class Configure(Command, frozen=True, tag="configure"):
    """The host changes the named options (in the lobby) or settings (at any time)."""

    options: dict[str, Any] | None = None
    settings: dict[str, Any] | None = None


class AddSeat(Command, frozen=True, tag="add-seat"):
    """The host adds a bot, or an empty seat for a person."""

    player: str


class RemoveSeat(Command, frozen=True, tag="remove-seat"):
    """The host removes a player, or a player leaves. In a game, a bot takes the seat."""

    target: int


class Rename(Command, frozen=True, tag="rename"):
    """Changes your seat's name. The host may change any person's."""

    target: int
    name: str


class MoveSeat(Command, frozen=True, tag="move-seat"):
    """The host changes the order of play."""

    target: int
    to: int


class ChooseDeck(Command, frozen=True, tag="deck"):
    """Picks a deck for your seat, by its id or as a whole list. The host may pick for any.

    A list may name its `edition`. One that names none is for the first.
    """

    target: int
    deck: str | dict[str, Any]


class Consent(Command, frozen=True, tag="consent"):
    """The host allows the cards that came with a seat's deck, or turns them and the deck down."""

    target: int
    digest: str
    allow: bool


class Rematch(Command, frozen=True, tag="rematch"):
    """Opens a new lobby with the same seats and tokens. Its code appears as `rematch`."""


class Restart(Command, frozen=True, tag="restart"):
    """Puts a puzzle back to its start, whether it is over or not."""


class Skip(Command, frozen=True, tag="skip"):
    """Has the bots finish the game at once. Refused while any person is still in it."""


class Pause(Command, frozen=True, tag="pause"):
    """The host stops the game and its clocks, or lets them go on."""

    paused: bool = True


class Cover(Command, frozen=True, tag="cover"):
    """A bot plays your seat until you are back. The host may ask it for somebody who is away."""

    target: int


class Back(Command, frozen=True, tag="back"):
    """Takes your seat back from the bot that covers it."""


class Say(Command, frozen=True, tag="say"):
    """Adds a line, or a quick reaction, to the table's chat.

    A short line may be `about` a find in Wykoppp!, under which the page then shows it.
    """

    text: str = ""
    reaction: Reaction | None = None
    about: Annotated[int, Meta(ge=1, le=100_000)] | None = None


class Headlines(Command, frozen=True, kw_only=True, tag="headlines"):
    """The host gives a party headlines of their own, one on each line, with ___ for the blank."""

    text: str


class Strike(Command, frozen=True, kw_only=True, tag="strike"):
    """The host removes a line from a party for good, by its key in `party.texts`."""

    line: str


AnyCommand = (
    Moves
    | Undo
    | Hold
    | Ask
    | Resign
    | Start
    | Configure
    | AddSeat
    | RemoveSeat
    | Rename
    | MoveSeat
    | ChooseDeck
    | Consent
    | Rematch
    | Restart
    | Skip
    | Pause
    | Cover
    | Back
    | Say
    | Headlines
    | Strike
)


class Hello(Request, frozen=True, tag="hello"):
    """The first frame on a socket. Without a token, you watch."""

    token: str | None = None
    seat: int | None = None
    since: Annotated[int, Meta(ge=0, lt=2**31)] = 0  # send the events after this step
    lang: Literal["pl", "en"] = "en"
    edits: bool = False  # after the first `state` frame, send `edits` frames in their place


class Ping(Request, frozen=True, tag="ping"):
    """Asks for a pong, to learn that the socket still works."""


class Look(Request, frozen=True, tag="look"):
    """Chooses whose view a socket gets, among the seats of its token."""

    seat: int


# Replies


class Seated(Struct, frozen=True):
    """The token is the only proof of the seat, and is never sent again."""

    code: str
    seat: int
    token: str


class Name(TypedDict):
    """Of a card or a deck, in both languages."""

    pl: str
    en: str


class BroughtView(Struct, frozen=True):
    """A deck from somebody's workshop, and the new or changed cards that came with it."""

    is_mine: bool  # the viewer's device holds it
    stamp: str
    cards: list[Name]
    is_allowed: bool
    digest: str


class LostDeck(Struct, frozen=True):
    """The deck that a seat had until it was replaced, and why."""

    name: Name
    why: Literal["cards-changed", "declined", "edited"]


class SeatView(Struct, frozen=True):
    """What everybody may know of who sits there."""

    name: str | None  # None while it is empty
    bot: str | None  # its level, and after a colon its character, if it has one
    deck: str | None
    own_deck: Any  # a player's own list, in the lobby
    away: bool  # not heard from for a minute
    covered: bool  # a bot plays it for now
    brought: BroughtView | None = None
    lost_deck: LostDeck | None = None  # in the lobby, until another is picked


class Countdown(Struct, frozen=True):
    """In seconds of the server's clock, which read `now` when this was sent."""

    now: float
    opened_at: float
    ends_at: float
    can_hold: bool
    brief: bool  # a bystander's window, which passes by itself too soon to call anybody to it
    holds: int = 0  # how many the seat has left


class Seconds(Struct, frozen=True):
    """How long things take at a table's settings, from which a lobby estimates its game."""

    bot_move: float
    window: float  # a usual one, at the fair pace


class Advice(Struct, frozen=True):
    """The move that a bot would make in your place."""

    move: list[str | int]


class GuideView(Struct, frozen=True):
    """Where a guided game has got to. Its one offered move is the next in the script."""

    says: str
    done: int
    steps: int


class PackView(Struct, frozen=True):
    """The pack that the host has loaded. The `id` changes with its content."""

    id: str
    name: str
    edition: Edition | None  # the one that its file names


class PartyTable(Struct, frozen=True):
    """What a table keeps beside a party's rules."""

    texts: dict[str, str | None]  # the words of what the view shows; null for a struck line
    min_players: int
    longest_line: int
    own_headlines: int
    pasted: str  # those headlines, for the host in the lobby
    applause: dict[int, int]  # the audience's votes, by find


class TableView(Struct, frozen=True):
    """A table as one viewer sees it. `view` is the game's own, and null in the lobby."""

    code: str
    game: str
    status: Status
    step: int
    seat: int | None
    my_seats: list[int]
    host: int
    seats: list[SeatView]
    options: dict[str, Any]
    settings: Settings
    pack: PackView | None
    edition: Edition | None  # of the cards, however it was decided; null in a game without any
    pace: Pace
    seconds: Seconds
    awaited: bool
    awaited_seats: list[int]  # among `my_seats`
    chores: list[int]  # those of `my_seats` that have a glass to empty
    window: int | None  # the open reaction window's number
    paused: bool
    asks: Asks
    can_undo: bool
    countdown: Countdown | None  # your window's, or the turn clock
    guide: GuideView | None
    only_bots_left: bool  # then `skip` and `rematch` need not wait for the end
    skipping: bool
    rematch: str | None
    replay: str | None  # once the game is over
    view: Any
    party: PartyTable | None = None
    scenario: Brief | None = None
    attempt: int = 1  # at a puzzle, it rises with each retry


class LogEntry(Struct, frozen=True):
    """An event, with the step at which it happened."""

    step: int
    kind: str
    seat: int | None
    data: dict[str, Any]


class ChatLine(Struct, frozen=True):
    """Text or a reaction. Its `number` rises, so that a line sent twice is shown once."""

    number: int
    seat: int
    name: str
    text: str
    reaction: Reaction | None
    about: int | None = None  # the number of a find


class GameInfo(Struct, frozen=True):
    """What a client needs in order to offer a game."""

    id: str
    min_players: int
    max_players: int
    bots: list[str]
    characters: list[str]  # that a bot of any level can have
    options: dict[str, Any]  # the defaults
    decks: list[Any]
    option_fields: list[OptionField]
    print_fields: list[OptionField]  # of an order to print; none if the game cannot be printed


class Problem(Struct, frozen=True):
    """A refusal. The `code` is stable, and the `message` is for people."""

    code: str
    message: str
    details: dict[str, str | int]


class StateFrame(Struct, frozen=True, tag="state"):
    """The whole table, and what has happened since the last frame."""

    table: TableView
    events: list[LogEntry]
    chat: list[ChatLine]  # on connecting, the latest lines, which the client may have already


class EditsFrame(Struct, frozen=True, tag="edits"):
    """A `state` frame as a difference from the table in the one before."""

    number: int  # from 1 on each socket
    edits: list[Edit]
    events: list[LogEntry]
    chat: list[ChatLine]


class AckFrame(Struct, frozen=True, tag="ack"):
    """The command with that `id` is stored. If `repeated`, it had been already."""

    id: str | None
    repeated: bool


class ErrorFrame(Problem, frozen=True, tag="error"):
    """The command with that `id` was refused, and nothing has changed."""

    id: str | None


class PongFrame(Struct, frozen=True, tag="pong"):
    """The answer to a ping."""


ClientFrame = Hello | Ping | Look | AnyCommand
ServerFrame = StateFrame | EditsFrame | AckFrame | ErrorFrame | PongFrame
