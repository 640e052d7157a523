"""Sim Wiocha, a take-that card game of village heads, raids and out-of-turn events."""

from importlib.resources import files

from remiza.core.protocol import Game
from remiza.games.sim_wiocha import bots
from remiza.games.sim_wiocha.bots.lookahead import Lookahead
from remiza.games.sim_wiocha.model.state import State, new_state
from remiza.games.sim_wiocha.packs.workshop import CardWorkshop
from remiza.games.sim_wiocha.rules.engine import SimWiochaEngine
from remiza.games.sim_wiocha.scenarios.lesson import LESSON
from remiza.games.sim_wiocha.setup import Options, SimWiochaSetup, faces, make_setup, ready_decks
from remiza.games.sim_wiocha.summary import summarise
from remiza.games.sim_wiocha.text import terminal
from remiza.games.sim_wiocha.text.faces import Face
from remiza.games.sim_wiocha.text.printing import print_data
from remiza.games.sim_wiocha.views.build import SimWiochaView

GAME = Game(
    id="sim-wiocha",
    min_players=2,
    max_players=16,
    options_type=Options,
    setup_type=SimWiochaSetup,
    state_type=State,
    view_type=SimWiochaView,
    make_setup=make_setup,
    new_state=new_state,
    engine=SimWiochaEngine,
    policies={"easy": bots.easy, "normal": bots.normal},
    search=Lookahead,
    describe_view=terminal.describe_view,
    describe_move=terminal.describe_move,
    summarise=summarise,
    lesson=LESSON,
    print_template=files(__name__) / "text" / "print.typ",
    print_data=print_data,
    workshop=CardWorkshop(),
    turn_event="turn",
    hands=lambda state: [player.hand for player in state.players],
    revealing_events=frozenset({"turn", "draw", "discard", "window"}),
    decks=ready_decks,
    faces=faces,
    face_type=Face,
    seat_words=lambda setup, seat: {"yard": setup.decks[seat].yard},
)
