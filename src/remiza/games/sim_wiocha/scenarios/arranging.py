"""From a scenario to an engine that waits for its first decision."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from remiza.core.chance import Chance
from remiza.core.errors import RemizaError, unknown
from remiza.core.files import Fault, FileFaults
from remiza.core.protocol import Move, Source
from remiza.core.scenarios import no_such_seat, plain_name
from remiza.games.sim_wiocha.board.board import Board, cards_in_play
from remiza.games.sim_wiocha.engine import SimWiochaEngine
from remiza.games.sim_wiocha.model.cards import CardSet, Deck
from remiza.games.sim_wiocha.model.pending import Turn
from remiza.games.sim_wiocha.model.records import Text
from remiza.games.sim_wiocha.model.setup import Options, SimWiochaSetup
from remiza.games.sim_wiocha.model.state import Player, State
from remiza.games.sim_wiocha.model.views import SimWiochaView
from remiza.games.sim_wiocha.packs.loading import apply_entries, cards_for, load_cards, pack_from
from remiza.games.sim_wiocha.rules import news, turn
from remiza.games.sim_wiocha.scenarios.goals import goal_faults, naming_faults, twist_faults
from remiza.games.sim_wiocha.scenarios.model import SimWiochaScenario, YardPlan
from remiza.games.sim_wiocha.scenarios.yards import lay_out


def arrange(
    scenario: SimWiochaScenario, options: Options, chance: Chance, packs: Sequence[Source]
) -> SimWiochaEngine:
    """The scenario's own cards are laid over those of the packs."""
    return arrange_with(load_cards(packs, options.edition), scenario, options, chance)


def arrange_with(
    base: CardSet, scenario: SimWiochaScenario, options: Options, chance: Chance
) -> SimWiochaEngine:
    """As `arrange`, over cards that have been read already."""
    pack = pack_from({"cards": scenario.cards, "decks": scenario.decks}, scenario.id)
    card_set, position = apply_entries(base, pack, scenario.id), scenario.position
    players = [Player([], [], [], [], []) for _ in position.yards]
    state = State(players, [Turn(position.step)], position.first, position.active, position.week)
    options = replace(options, edition=base.edition)
    # A setup lists each seat's cards, which are known only once the yards are laid out.
    setup = SimWiochaSetup(
        "sim-wiocha", scenario.players, options, cards_for(card_set, options), ()
    )
    setup = replace(setup, goal=scenario.goal, twist=scenario.twist)
    board = Board(setup, state, chance)
    faults = _position_faults(board, scenario, card_set)
    found = [fault._replace(key=f"position.{fault.key}") for fault in faults]
    checks = (twist_faults, goal_faults, naming_faults)
    if found := found or [fault for check in checks for fault in check(board, scenario)]:
        raise FileFaults(scenario.id, found)
    blank = Deck(scenario.id, Text(scenario.title.pl, scenario.title.en), "village", {})
    decks = tuple(
        _complete_deck(player, plan, card_set.decks[plan.deck] if plan.deck else blank, chance)
        for player, plan in zip(players, position.yards, strict=True)
    )
    engine = SimWiochaEngine(replace(setup, decks=decks), state, chance)
    if position.step == "start":
        turn.tell_week(engine)
    news.start(engine)
    engine.run()
    return engine


def _position_faults(
    board: Board, scenario: SimWiochaScenario, card_set: CardSet
) -> Iterator[Fault]:
    """Lays out the yards as it goes."""
    position, weeks = scenario.position, board.setup.options.weeks
    if len(position.yards) != scenario.players:
        counts = {"yards": len(position.yards), "players": scenario.players}
        yield Fault("yards", RemizaError("scenario-yard-count", **counts))
    for key, seat in (("first", position.first), ("active", position.active)):
        if seat >= scenario.players:
            yield Fault(key, no_such_seat(seat, scenario))
    if 0 < weeks < position.week:
        yield Fault("week", RemizaError("scenario-past-the-limit", weeks=weeks))
    for seat, plan in enumerate(position.yards):
        faults = list(lay_out(board, seat, plan))
        if plan.deck and plan.deck not in card_set.decks:
            faults.append(Fault("deck", unknown("unknown-deck", plan.deck, card_set.decks)))
        yield from (fault._replace(key=f"yards[{seat + 1}].{fault.key}") for fault in faults)


def _complete_deck(player: Player, plan: YardPlan, deck: Deck, chance: Chance) -> Deck:
    """Shuffles the deck's other cards in under the top. The list gains any that it lacked."""
    named = Counter([*cards_in_play(player), *player.hand, *player.deck, *player.aside])
    listed = Counter(deck.cards)
    for card, copies in plan.cards.items():
        listed[card.strip()] += copies
    rest = list((listed - named).elements())
    chance.shuffle(rest)
    player.deck[:0] = rest
    return replace(deck, yard=plan.kind or deck.yard, cards=dict(listed | named))


def name_move(view: SimWiochaView, move: Move) -> str:
    """Writes a card in play or announced as "seat:card", since its number depends on the play.

    A later copy of the same card in that yard is "seat:card#2", and so on.
    """
    numbered = [(use.id, use.seat, use.card) for use in view.announced]
    for seat, yard in enumerate(view.players):
        members = [member for group in yard.groups for member in group.members]
        numbered += [(each.id, seat, each.card) for each in members]
        numbered += [(each.gear.id, seat, each.gear.card) for each in members if each.gear]
        numbered += [(each.id, seat, each.card) for each in yard.places]
    names: dict[str | int, str] = {}
    copies = Counter[str]()
    for number, seat, card in sorted(numbered):
        copies[name := f"{seat}:{card}"] += 1
        names[number] = name if copies[name] == 1 else f"{name}#{copies[name]}"
    return plain_name(view, tuple(names.get(part, part) for part in move))
