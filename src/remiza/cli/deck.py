"""`remiza deck`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from remiza.cli.common import (
    AsJson,
    Lang,
    Options,
    Packs,
    chosen_language,
    parse_options,
    print_json,
    say,
    use_language,
    write_file,
)
from remiza.cli.editions import EditionFlag, edition_for, with_edition
from remiza.cli.experiments import (
    INTERRUPTED,
    Jobs,
    LabSeed,
    Scheduler,
    check_folder,
    plain_console,
    print_section,
    progress_bar,
    save_crashes,
)
from remiza.core.text import translate
from remiza.games.sim_wiocha.packs.deck_lists import deck_text, find_deck
from remiza.games.sim_wiocha.packs.loading import load_cards

if TYPE_CHECKING:
    from remiza.core.cards import DeckBuilder
    from remiza.lab.deck_search import FoundDeck, SearchReport

app = typer.Typer(no_args_is_help=True, help="Sim Wiocha's deck lists.")


@app.command("check")
def check_deck(
    file: Annotated[str, typer.Argument(help="A deck list, or a ready-made deck's id.")],
    pack: Packs = None,
    edition: EditionFlag = None,
    as_json: AsJson = False,
    lang: Lang = None,
) -> None:
    """Check a deck, and print it as a clean list."""
    use_language(lang)
    card_set = load_cards(pack, edition_for(edition, pack, [file]))
    deck = find_deck(file, card_set)
    if as_json:
        cards = dict(sorted(deck.cards.items()))
        print_json({"edition": card_set.edition, "yard": deck.yard, "cards": cards})
    else:
        _, *lines = deck_text(deck, card_set, chosen_language()).splitlines()
        print(f"# {say('deck-fine', size=sum(deck.cards.values()))}", *lines, sep="\n")


@app.command("search")
def search_decks(
    games: Annotated[int, typer.Option(min=60, help="The budget: how many to play in all.")] = 6000,
    pack: Packs = None,
    edition: EditionFlag = None,
    option: Options = None,
    seed: LabSeed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
    output: Annotated[Path | None, typer.Option(help="Also write the deck's list here.")] = None,
    lang: Lang = None,
) -> None:
    """Find the legal deck that best beats the ready-made ones."""
    use_language(lang)
    from remiza.lab.deck_search import DeckSearch
    from remiza.lab.plan import new_variant
    from remiza.lab.run import dispatching

    options = with_edition("sim-wiocha", edition, parse_options(option), pack)
    ready = new_variant("sim-wiocha", ["normal"] * 2, options, None, pack or ())
    check_folder(output)
    search = DeckSearch(ready, games, seed)
    with dispatching(jobs, scheduler) as dispatcher, progress_bar(games) as on_progress:
        report = search.run(dispatcher, on_progress)
    report.crashes = save_crashes(search.crashes, seed)
    try:
        print_json(report) if as_json else _print_search(report, search.builder)
    finally:  # a pipe that closes early, as `head` does, must not cost the file
        if output is not None and report.best is not None:
            write_file(output, search.builder.as_text(report.best.deck, chosen_language()))
    raise typer.Exit(INTERRUPTED if report.interrupted else int(report.crashed > 0))


def _print_search(report: "SearchReport", builder: "DeckBuilder") -> None:
    from remiza.lab.findings import about_crash
    from remiza.lab.outliers import percent
    from remiza.lab.sections import Section, rate_row

    console, language = plain_console(), chosen_language()

    def show(key: str, found: "FoundDeck", separator: str) -> None:
        shares = {name: percent(getattr(found, name)) for name in ("win_rate", "low", "high")}
        figures = say(
            "search-figures", games=found.games, weeks=f"{found.median_length:g}", **shares
        )
        console.print(f"\n{say(key)} {figures}", style="bold")
        _, *lines = builder.as_text(found.deck, language).splitlines()
        console.print(separator.join(lines))

    counts = {"games": report.games, "decks": report.decks_tried, "seed": str(report.seed)}
    console.print(say("search-interrupted" if report.interrupted else "search-done", **counts))
    if report.best is not None:
        show("search-best" if report.fresh else "search-best-so-far", report.best, "\n")
        names = (
            translate(language, f"lab-column-{name}") for name in ("games", "wins", "interval")
        )
        rows = [rate_row(rate) for rate in report.rivals]
        print_section(console, Section(say("search-rivals"), ["", *names], rows))
    for found in report.others:
        show("search-other", found, ", ")
    for crash in report.crashes:
        console.print(about_crash(crash, language))
