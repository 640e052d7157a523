"""Wykoppp!, a dice party game that parodies a link-voting site.

A turn is a die for the mood and then one action, which may give points to spend on finds. Nothing
interrupts it, so the state needs only a phase. `rules` has the numbers, `moves` what is allowed,
and `engine` what happens. The preset `party` plays so differently that it has a package of its own.
"""

from importlib.resources import files
from types import MappingProxyType

from remiza.core.game import Game
from remiza.core.narration import Words
from remiza.core.policies import Bots, plain
from remiza.core.printing import Printing
from remiza.games.wykoppp import bot, terminal
from remiza.games.wykoppp.bot.odds import hard
from remiza.games.wykoppp.encoding import WykopppEncoding
from remiza.games.wykoppp.engine import WykopppEngine
from remiza.games.wykoppp.events import SHOW_SECONDS
from remiza.games.wykoppp.party import PARTY
from remiza.games.wykoppp.printing import print_data
from remiza.games.wykoppp.rules import EMPTY_GLASS
from remiza.games.wykoppp.scenarios import SCENARIOS
from remiza.games.wykoppp.setup import Options, WykopppSetup, make_setup
from remiza.games.wykoppp.state import State, new_state
from remiza.games.wykoppp.summary import WykopppObserver
from remiza.games.wykoppp.view import WykopppView


class Wykoppp(Game[WykopppSetup, State, WykopppView]):
    """It has no cards, and so no workshop."""

    id = "wykoppp"
    min_players = 2
    max_players = 10
    options_type = Options
    setup_type = WykopppSetup
    state_type = State
    view_type = WykopppView
    turn_event = "mood"
    show_seconds = SHOW_SECONDS

    make_setup = staticmethod(make_setup)
    new_state = staticmethod(new_state)
    engine = staticmethod(WykopppEngine)
    observer = staticmethod(WykopppObserver)

    bots = Bots(
        levels={"easy": plain(bot.easy), "normal": plain(bot.normal), "hard": plain(hard)},
        scripts={"microblog": plain(bot.only_microblog)},
        chore=EMPTY_GLASS,
    )
    words = Words(terminal.describe_view, terminal.describe_move, {"headline": terminal.headline})
    scenarios = SCENARIOS
    printing = Printing(files(__name__) / "print.typ", print_data)
    encoding = WykopppEncoding
    variants = MappingProxyType({"party": PARTY})


GAME = Wykoppp()
