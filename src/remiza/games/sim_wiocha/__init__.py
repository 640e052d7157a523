"""Sim Wiocha, a take-that card game of village heads, raids and out-of-turn events.

`model` is its data, `board` the questions and small changes that every rule needs, `abilities`
what cards do, and `rules` the order in which it all happens. `views` and `text` show it, `packs`
and `scenarios` read what people write for it, `bots` play it, `review` judges a person's play, and
`encoding` puts it in numbers.
"""

from importlib.resources import files
from types import MappingProxyType

from remiza.core.cards import Cards
from remiza.core.game import Game
from remiza.core.narration import Narrator, Words
from remiza.core.policies import Bots
from remiza.core.printing import Printing
from remiza.games.sim_wiocha.bots.levels import Easy, Hard, Normal
from remiza.games.sim_wiocha.bots.pacifist import Pacifist
from remiza.games.sim_wiocha.bots.weights import CHARACTERS
from remiza.games.sim_wiocha.encoding import SimWiochaEncoding
from remiza.games.sim_wiocha.engine import SimWiochaEngine
from remiza.games.sim_wiocha.model.migrations import state_from_format_1
from remiza.games.sim_wiocha.model.setup import Options, SimWiochaSetup
from remiza.games.sim_wiocha.model.show import SHOW_SECONDS
from remiza.games.sim_wiocha.model.state import State, new_state
from remiza.games.sim_wiocha.model.views import SimWiochaView
from remiza.games.sim_wiocha.packs.deck_building import SimWiochaDeckBuilder
from remiza.games.sim_wiocha.packs.loading import claims_of, remarks_on
from remiza.games.sim_wiocha.packs.workshop import CardWorkshop
from remiza.games.sim_wiocha.review import REVIEWER
from remiza.games.sim_wiocha.scenarios import SCENARIOS
from remiza.games.sim_wiocha.setup import faces, make_setup, ready_decks
from remiza.games.sim_wiocha.summary import SimWiochaObserver
from remiza.games.sim_wiocha.text import terminal
from remiza.games.sim_wiocha.text.faces import Face
from remiza.games.sim_wiocha.text.printing import print_data


class SimWiocha(Game[SimWiochaSetup, State, SimWiochaView]):
    """It has every optional part."""

    id = "sim-wiocha"
    min_players = 2
    max_players = 16
    options_type = Options
    setup_type = SimWiochaSetup
    state_type = State
    view_type = SimWiochaView
    turn_event = "turn"
    show_seconds = SHOW_SECONDS
    migrations = MappingProxyType({1: state_from_format_1})

    make_setup = staticmethod(make_setup)
    new_state = staticmethod(new_state)
    engine = staticmethod(SimWiochaEngine)
    observer = staticmethod(SimWiochaObserver)

    bots = Bots(
        {"easy": Easy, "normal": Normal, "hard": Hard},
        scripts={"pacifist": Pacifist},
        characters=tuple(CHARACTERS),
        cut_in_after=frozenset({"turn", "give"}),
    )
    words = Words(
        terminal.describe_view,
        terminal.describe_move,
        fields={
            "card": Narrator.card_name,
            "cards": Narrator.card_names,
            "foes": Narrator.card_names,
        },
        seat_words=lambda setup, seat: {"yard": setup.decks[seat].yard},
    )
    scenarios = SCENARIOS
    cards = Cards(
        ready_decks,
        faces,
        Face,
        claims_of,
        remarks_on,
        lambda state: [each.hand for each in state.players],
        SimWiochaDeckBuilder,
    )
    workshop = CardWorkshop()
    printing = Printing(files(__name__) / "text" / "print.typ", print_data)
    reviewer = REVIEWER
    encoding = SimWiochaEncoding


GAME = SimWiocha()
