"""The functions of the public API, which join the registry to matches and bots."""

from collections.abc import Callable, Mapping, Sequence

from remiza.bots import Bot
from remiza.core.cards import Deck, decks_of
from remiza.core.chance import Chance, new_chance
from remiza.core.editions import Claim
from remiza.core.errors import RemizaError, quote
from remiza.core.game import AnyGame, check_player_count
from remiza.core.match import Match
from remiza.core.options import read_options
from remiza.core.protocol import Setup, Source, State
from remiza.core.saves import load_match
from remiza.core.scenarios import Scenario
from remiza.games import find_game, game_of
from remiza.scenarios import scenarios_of, start_scenario


def new_match(
    game: str,
    players: int,
    *,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    decks: Sequence[Source] | None = None,
    packs: Sequence[Source] | None = None,
    dice: Sequence[int] | None = None,
    scenario: Source | None = None,
) -> Match:
    """Starts a game.

    `decks` is a deck id or file for each seat, by default the ready-made decks in turn.
    `dice` scripts the first die rolls. A seed repeats within one release.
    `scenario` is an id or a file that sets the start; a seed, dice or options given here win.
    """
    if scenario is None:
        return start_match(new_setup(game, players, options, decks, packs), new_chance(seed, dice))
    rules = find_game(game)
    _check_arguments(rules, players, decks, packs)
    scenarios = scenarios_of(rules)
    if decks is not None:
        raise RemizaError("scenario-sets-decks")
    plan: Scenario = scenarios.find(scenario)
    match = start_scenario(rules, plan, seed=seed, options=options, packs=packs or (), dice=dice)
    if players != plan.players:
        raise RemizaError("scenario-players", scenario=plan.id, players=plan.players, given=players)
    return match


def loads(text: str | bytes) -> Match:
    """Opens the text of `match.dumps()`."""
    return load_match(text, find_game)


def new_bot(level: str, setup: Setup, *, seed: int | None = None) -> Bot:
    """A bot for matches with this `match.setup`."""
    if not isinstance(setup, Setup):
        raise RemizaError("bad-setup", given=quote(setup))
    return Bot(game_of(setup), level, setup, seed)


def new_setup(
    game: str,
    players: int,
    options: Mapping[str, object] | None = None,
    decks: Sequence[Source] | None = None,
    packs: Sequence[Source] | None = None,
) -> Setup:
    """Checks a match's arguments and reads its files, without starting it."""
    rules = find_game(game)
    _check_arguments(rules, players, decks, packs)
    chosen = read_options(rules.options_type, options)
    setup: Setup = rules.make_setup(players, chosen, decks, packs)
    return setup


def _check_arguments(game: AnyGame, players: object, decks: object, packs: object) -> None:
    check_player_count(game, players)
    for name, sources in (("decks", decks), ("packs", packs)):
        if sources is not None and not isinstance(sources, list | tuple):
            raise RemizaError("not-a-list", name=name, given=quote(sources))


def claims_of(
    game: str, packs: Sequence[Source] | None, decks: Sequence[Source] | None
) -> Sequence[Claim]:
    """The editions that the packs and deck lists are for; none in a game without cards."""
    cards = find_game(game).cards
    return cards.claims(packs or (), decks or ()) if cards else ()


def load_deck(
    game: str,
    deck: Source,
    packs: Sequence[Source] | None,
    options: Mapping[str, object] | None = None,
) -> Deck:
    """By its id or its file, as a match would."""
    seats = find_game(game).min_players
    return decks_of(new_setup(game, seats, options, [deck] * seats, packs))[0]


def start_match(
    setup: Setup, chance: Chance, prepare: Callable[[State], None] | None = None
) -> Match:
    """From the usual start, which `prepare` may change, and on to the first decision."""
    game = game_of(setup)
    engine = game.engine(setup, game.new_state(setup), chance)
    if prepare is not None:
        prepare(engine.state)
    engine.start()
    return Match(game, engine)
