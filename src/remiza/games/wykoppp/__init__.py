"""Wykoppp!, a dice party game that parodies a link-voting site."""

from importlib.resources import files

from remiza.core.protocol import Game
from remiza.games.wykoppp import bot, terminal
from remiza.games.wykoppp.bot.odds import hard
from remiza.games.wykoppp.engine import WykopppEngine
from remiza.games.wykoppp.lesson import LESSON
from remiza.games.wykoppp.printing import print_data
from remiza.games.wykoppp.rules import EMPTY_GLASS
from remiza.games.wykoppp.setup import Options, WykopppSetup, make_setup
from remiza.games.wykoppp.state import State, new_state
from remiza.games.wykoppp.summary import summarise
from remiza.games.wykoppp.view import WykopppView

GAME = Game(
    id="wykoppp",
    min_players=2,
    max_players=10,
    options_type=Options,
    setup_type=WykopppSetup,
    state_type=State,
    view_type=WykopppView,
    make_setup=make_setup,
    new_state=new_state,
    engine=WykopppEngine,
    policies={"easy": bot.easy, "normal": bot.normal, "hard": hard},
    scripts={"microblog": bot.only_microblog},
    describe_view=terminal.describe_view,
    describe_move=terminal.describe_move,
    summarise=summarise,
    lesson=LESSON,
    print_template=files(__name__) / "print.typ",
    print_data=print_data,
    turn_event="mood",
    revealing_events=frozenset({"mood", "search", "vote", "comment", "microblog", "admin"}),
    chore=EMPTY_GLASS,
)
