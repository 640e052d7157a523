"""The guided game: each of the five actions, and one find taken all the way to a hot topic."""

from remiza.core.chance import new_chance
from remiza.core.game import Lesson, LessonStep
from remiza.games.wykoppp.engine import WykopppEngine
from remiza.games.wykoppp.rules import COMMENTATOR, DIGGER, DRUNK, FINDER, JANITOR, MICROBLOGGER
from remiza.games.wykoppp.setup import Options, make_setup
from remiza.games.wykoppp.state import new_state

ME, RIVAL = 0, 1
MY_FIND, RIVAL_FIND = 1, 3
_DICE = (  # a round on each line: a mood and its rolls, for the learner and then the rival
    *(FINDER, 1, DIGGER, 3),
    *(DIGGER, 5, MICROBLOGGER, 3),
    *(JANITOR, 5, 3, DRUNK),
    *(COMMENTATOR, 1, MICROBLOGGER, 6),
    *(MICROBLOGGER, 4, FINDER, 5),
)


def _start() -> WykopppEngine:
    setup = make_setup(2, Options(rounds=5, rules="balanced"), None, None)
    engine = WykopppEngine(setup, new_state(setup), new_chance(None, _DICE))
    engine.start()
    return engine


_STEPS = (
    LessonStep(ME, ("search",), "search"),
    LessonStep(RIVAL, ("search",)),
    LessonStep(ME, ("vote",), "vote"),
    *[LessonStep(ME, ("dig", MY_FIND), "dig")] * 3,
    LessonStep(ME, ("bury", RIVAL_FIND), "bury"),
    LessonStep(ME, ("done",), "done"),
    LessonStep(RIVAL, ("microblog",)),
    LessonStep(ME, ("admin", "remove", RIVAL_FIND), "admin"),
    LessonStep(ME, ("vote",), "vote-again"),
    *[LessonStep(ME, ("dig", MY_FIND), "front")] * 2,
    LessonStep(ME, ("comment",), "comment"),
    *[LessonStep(ME, ("add_comment", MY_FIND), "hot")] * 5,
    LessonStep(RIVAL, ("microblog",)),
    LessonStep(ME, ("microblog",), "microblog"),
    LessonStep(RIVAL, ("microblog",)),
)

LESSON = Lesson(_start, _STEPS, then={"rules": "balanced"})
