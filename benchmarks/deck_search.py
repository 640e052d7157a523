"""Whether the deck search finds anything as strong as a deck that is known to be broken.

For each budget, it searches the first edition's cards, and then plays the found deck and the swarm
on the same fresh seeds.

    python benchmarks/deck_search.py 2500 6000
"""

import argparse
import pickle
import tempfile
from pathlib import Path

from remiza.api import load_deck
from remiza.core.cards import Deck
from remiza.lab.bouts import Bout, Outcome, play_bouts
from remiza.lab.counts import wilson
from remiza.lab.deck_search import DeckSearch
from remiza.lab.plan import Variant, new_variant
from remiza.lab.run import Dispatcher, dispatching

SWARM = """Edition: first
27 zule
5 sklep-monopolowy
2 silownia-w-piwnicy
3 skup-zlomu
3 ustawka
"""


def wins(deck: Deck, ready: Variant, dispatcher: Dispatcher, seed: int, games: int) -> str:
    """Against the ready-made decks in turn, with its interval."""
    packed = pickle.dumps(ready)
    calls = ((packed, seed, [Bout(number, deck, number)]) for number in range(games))
    won = 0.0
    for finished in dispatcher.results(play_bouts, calls):
        (outcome,) = finished.values()
        assert isinstance(outcome, Outcome), outcome.error
        won += outcome.won
    low, high = wilson(won, games)
    return f"{won / games:.1%} ({low:.1%} – {high:.1%})"


def main() -> None:
    """Prints a line for the swarm, and one for each budget."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("budgets", type=int, nargs="+")
    parser.add_argument("--seed", type=int, default=1229)
    parser.add_argument("--games", type=int, default=900, help="to measure each deck")
    arguments = parser.parse_args()
    ready = new_variant("sim-wiocha", ["normal"] * 2, {"edition": "first"}, None, ())
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder) / "swarm.txt").write_text(SWARM)
        swarm = load_deck("sim-wiocha", file, ())
    with dispatching(None, None) as dispatcher:
        trial = (ready, dispatcher, arguments.seed + 1, arguments.games)
        print("the swarm:", wins(swarm, *trial), flush=True)
        for budget in arguments.budgets:
            best = DeckSearch(ready, budget, arguments.seed).run(dispatcher, lambda _: None).best
            assert best is not None
            print(f"{budget} games:", wins(best.deck, *trial), best.deck.cards, flush=True)


if __name__ == "__main__":
    main()
