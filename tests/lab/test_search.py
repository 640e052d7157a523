"""`remiza deck search`, and the decks that it makes."""

import json
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from random import Random

from remiza.games.sim_wiocha.packs.deck_building import SimWiochaDeckBuilder
from remiza.games.sim_wiocha.packs.deck_checks import deck_faults
from remiza.lab.deck_search import DeckSearch
from remiza.lab.plan import new_variant
from remiza.lab.run import Dispatcher
from tests.support.commands import remiza

SHORT = ("deck", "search", "--option", "weeks=3", "--games")
GIANTS = "name,type,cost,strength,limit\nGiants,crowd,0,30,BO"


def ready(*packs):
    return new_variant("sim-wiocha", ["normal"] * 2, {"weeks": 3}, None, packs)


def test_it_finds_a_broken_card_that_is_in_no_deck_and_writes_a_list_that_reads_back(tmp_path):
    (pack := tmp_path / "giants.csv").write_text(GIANTS)
    found = tmp_path / "found.txt"
    run = remiza(*SHORT, 600, "--pack", pack, "--output", found, "--json")
    assert run.returncode == 0, run.stderr
    report = json.loads(run.stdout)
    assert (report["games"], report["fresh"], report["options"]["weeks"]) == (600, True, 3)
    assert report["best"]["deck"]["cards"]["giants"] >= 10
    assert report["best"]["low"] > 0.6
    assert sum(rival["games"] for rival in report["rivals"]) == report["best"]["games"]
    assert remiza("deck", "check", found, "--pack", pack).returncode == 0


def test_one_seed_gives_one_deck_whatever_the_number_of_workers():
    one, three = (
        remiza(*SHORT, 90, "--lang", "pl", "--jobs", jobs, fresh=jobs == 1).stdout
        for jobs in (1, 3)
    )
    assert one == three
    assert "Najlepsza talia, zmierzona ponownie" in one


def test_an_interrupted_search_has_the_best_so_far_and_does_not_call_it_fresh():
    with ThreadPoolExecutor(1) as executor:
        dispatcher = Dispatcher(executor, 1)
        report = DeckSearch(ready(), 6000, 0).run(
            dispatcher, lambda done: setattr(dispatcher, "is_interrupted", True)
        )
    assert (report.interrupted, report.fresh) == (True, False)
    assert 0 < report.best.games <= report.games < 20


def test_every_deck_that_is_made_is_legal_and_few_are_ready_made_ones():
    field, luck = ready(), Random(1)
    cards = field.setup.cards
    builder = SimWiochaDeckBuilder(field.setup, field.decks, luck)
    decks = list(islice(builder.starts(), 100))
    for _ in range(200):
        worth = {card: luck.random() for card in cards}
        decks.append(builder.vary(decks[-1], worth))
        decks.append(builder.cross(*luck.sample(decks, 2), worth))
    assert [fault for deck in decks for fault in deck_faults(deck, cards)] == []
    assert sum(deck in field.decks for deck in decks) < len(decks) / 50
