"""The guided game: building, work, an answer, debt and a raid, in three turns."""

from remiza.core.chance import new_chance
from remiza.core.game import Lesson, LessonStep
from remiza.core.protocol import Move
from remiza.games.sim_wiocha.model.state import FATAL_ANGER, Group, Member, new_state
from remiza.games.sim_wiocha.rules.engine import SimWiochaEngine
from remiza.games.sim_wiocha.setup import Options, make_setup
from remiza.games.sim_wiocha.views.build import SimWiochaView

ME, RIVAL = 0, 1
SEED = 2  # with which the learner goes first
_HAND = (
    *("gospodarstwo-rolne", "kombajnisci", "pobicie", "noze-palki-cepy-kosy"),
    *("bazar", "ksiadz", "remiza"),
)
_YARDS = (["rolnicy"], ["kombajnisci", "zule"])


def _start() -> SimWiochaEngine:
    setup = make_setup(2, Options(), ["rola", "rola"], None)
    engine = SimWiochaEngine(setup, new_state(setup), new_chance(SEED))
    for player, cards in zip(engine.players, _YARDS, strict=True):
        for card in cards:
            player.deck.remove(card)
            number = engine.new_id()
            player.groups.append(Group(number, (Member(number, card),)))
    for card in _HAND:
        engine.players[ME].deck.remove(card)
        engine.players[ME].hand.append(card)
    engine.players[RIVAL].anger = FATAL_ANGER - 1
    engine.start()
    return engine


def _name(view: SimWiochaView, move: Move) -> Move:
    """Writes a card in play as "seat:card", since its number depends on the play so far."""
    names: dict[str | int, str] = {}
    for seat, yard in enumerate(view.players):
        members = [member for group in yard.groups for member in group.members]
        names |= {each.id: f"{seat}:{each.card}" for each in members}
        names |= {each.id: f"{seat}:{each.card}" for each in yard.places}
    return tuple(names.get(part, part) for part in move)


_STEPS = (
    LessonStep(ME, ("organise", "gospodarstwo-rolne"), "build"),
    LessonStep(ME, ("hire", "0:rolnicy", "0:gospodarstwo-rolne"), "work"),
    LessonStep(ME, ("organise", "kombajnisci"), "guard"),
    LessonStep(ME, ("end_turn",), "end-turn"),
    LessonStep(ME, ("done",), "keep"),
    LessonStep(RIVAL, ("raid", ME)),
    LessonStep(RIVAL, ("attack", "1:kombajnisci", "0:kombajnisci")),
    LessonStep(RIVAL, ("attack", "1:zule")),
    LessonStep(RIVAL, ("done",)),
    LessonStep(ME, ("play", "pobicie", "0:kombajnisci"), "answer"),
    LessonStep(RIVAL, ("smash", "1:zule")),
    LessonStep(ME, ("kick", "0:kombajnisci"), "kick"),
    LessonStep(RIVAL, ("end_turn",)),
    LessonStep(RIVAL, ("done",)),
    LessonStep(ME, ("give", "noze-palki-cepy-kosy", "0:kombajnisci"), "debt"),
    LessonStep(ME, ("raid", RIVAL), "raid"),
    LessonStep(ME, ("attack", "0:kombajnisci", "1:zule"), "pair"),
    LessonStep(ME, ("done",), "charge"),
    LessonStep(ME, ("riot", "0:kombajnisci"), "riot"),
)

LESSON = Lesson(_start, _STEPS, _name)
