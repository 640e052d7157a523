"""The functions of the public API, which join the registry to matches and bots."""

from collections.abc import Mapping, Sequence

from remiza.bots import Bot
from remiza.core.cards import Deck, decks_of
from remiza.core.chance import Chance, new_chance
from remiza.core.errors import RemizaError, quote
from remiza.core.game import AnyGame
from remiza.core.match import Match
from remiza.core.options import read_options
from remiza.core.protocol import Setup, Source
from remiza.core.saves import load_match
from remiza.games import find_game


def new_match(
    game: str,
    players: int,
    *,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    decks: Sequence[Source] | None = None,
    packs: Sequence[Source] | None = None,
    dice: Sequence[int] | None = None,
) -> Match:
    """Starts a game.

    `decks` is a deck id or file for each seat, by default the ready-made decks in turn.
    `dice` scripts the first die rolls. A seed repeats within one release.
    """
    return start_match(new_setup(game, players, options, decks, packs), new_chance(seed, dice))


def loads(text: str | bytes) -> Match:
    """Opens the text of `match.dumps()`."""
    return load_match(text, find_game)


def new_bot(level: str, setup: Setup, *, seed: int | None = None) -> Bot:
    """A bot for matches with this `match.setup`."""
    if not isinstance(setup, Setup):
        raise RemizaError("bad-setup", given=quote(setup))
    return Bot(find_game(setup.game), level, setup, seed)


def new_setup(
    game: str,
    players: int,
    options: Mapping[str, object] | None = None,
    decks: Sequence[Source] | None = None,
    packs: Sequence[Source] | None = None,
) -> Setup:
    """Checks a match's arguments and reads its files, without starting it."""
    rules = find_game(game)
    check_player_count(rules, players)
    for name, sources in (("decks", decks), ("packs", packs)):
        if sources is not None and not isinstance(sources, list | tuple):
            raise RemizaError("not-a-list", name=name, given=quote(sources))
    chosen = read_options(rules.options_type, options)
    setup: Setup = rules.make_setup(players, chosen, decks, packs)
    return setup


def load_deck(game: str, deck: Source, packs: Sequence[Source] | None) -> Deck:
    """By its id or its file, as a match would."""
    seats = find_game(game).min_players
    return decks_of(new_setup(game, seats, None, [deck] * seats, packs))[0]


def start_match(setup: Setup, chance: Chance) -> Match:
    """From the usual start, and on to the first decision."""
    game = find_game(setup.game)
    engine = game.engine(setup, game.new_state(setup), chance)
    engine.start()
    return Match(game, engine)


def check_player_count(game: AnyGame, players: object) -> None:
    """Refuses a number that the game cannot seat, and anything that is no number."""
    if type(players) is not int or not game.min_players <= players <= game.max_players:
        raise RemizaError(
            "player-count",
            game=game.id,
            least=game.min_players,
            most=game.max_players,
            given=quote(players),
        )
