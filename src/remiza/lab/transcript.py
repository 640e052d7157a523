"""One bot game as a story, with every hand open."""

from collections.abc import Iterator

from remiza.core.match import all_events
from remiza.core.narration import Narrator
from remiza.core.text import Language
from remiza.games import game_of
from remiza.lab.bot_game import BotGame
from remiza.lab.plan import Plan


def transcript(plan: Plan, language: Language) -> Iterator[str]:
    """The experiment's first game."""
    variant, fixture = plan.variants[0], plan.fixture(0)
    game = BotGame(plan.setup_for(variant, fixture), plan.levels(fixture), fixture.seed)
    events = list(all_events(game.match))
    for _ in game.steps():
        events += all_events(game.match)
    names = [f"{level.capitalize()} {seat + 1}" for seat, level in enumerate(game.levels)]
    words = Narrator(game_of(variant.setup), game.match.setup, language, names)
    for name, deck in zip(names, fixture.decks, strict=False):
        yield f"{name}: {getattr(variant.decks[deck].name, language)}"
    for event in events:
        sentence = words.sentence(event)
        if sentence and event.seat is None:
            yield f"\n== {sentence} =="
        elif sentence:
            yield sentence if event.only is None else f"    ({sentence})"
