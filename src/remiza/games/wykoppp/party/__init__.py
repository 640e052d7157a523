"""The party: Wykoppp! with everybody playing at once, and with jokes that the players write.

A round is a few phases, and each ends when nobody is busy. The rules know headlines and stock
lines only by number, and never see what anybody types. `hosting` has the words and the clocks.
"""

from remiza.core.game import Game
from remiza.core.narration import Words
from remiza.core.policies import Bots
from remiza.games.wykoppp.party import terminal
from remiza.games.wykoppp.party.bot import party_bot
from remiza.games.wykoppp.party.engine import PartyEngine
from remiza.games.wykoppp.party.hosting import PartyHosting
from remiza.games.wykoppp.party.rules import ACTIONS
from remiza.games.wykoppp.party.state import State, new_state
from remiza.games.wykoppp.party.summary import PartyObserver
from remiza.games.wykoppp.party.view import PartyView
from remiza.games.wykoppp.setup import FEWEST_AT_A_PARTY, Options, WykopppSetup, make_setup


class WykopppParty(Game[WykopppSetup, State, PartyView]):
    """The variant of Wykoppp! for `rules = "party"`."""

    id = "wykoppp"
    min_players = FEWEST_AT_A_PARTY
    max_players = 10
    options_type = Options
    setup_type = WykopppSetup
    state_type = State
    view_type = PartyView
    turn_event = "phase"

    make_setup = staticmethod(make_setup)
    new_state = staticmethod(new_state)
    engine = staticmethod(PartyEngine)
    observer = staticmethod(PartyObserver)

    bots = Bots(
        levels={"easy": party_bot(2.5), "normal": party_bot(0.8), "hard": party_bot(0.3)},
        scripts={action: party_bot(0.8, action) for action in ACTIONS},
    )
    words = Words(terminal.describe_view, terminal.describe_move)
    party = PartyHosting()


PARTY = WykopppParty()
