"""`remiza scenarios`."""

from pathlib import Path
from typing import Annotated

import typer

from remiza.cli.common import AsJson, Lang, chosen_language, print_json, say, use_language
from remiza.core.text import in_language
from remiza.games import GAMES, find_game
from remiza.scenarios import check_scenario, scenarios_of

app = typer.Typer(no_args_is_help=True, help="Lessons, puzzles and the career's chapters.")

GameFlag = Annotated[str, typer.Option(help=f"{' or '.join(GAMES)}.")]


@app.command("list")
def list_scenarios(
    as_json: AsJson = False, game: GameFlag = "sim-wiocha", lang: Lang = None
) -> None:
    """List a game's built-in scenarios, in order of play."""
    use_language(lang)
    built_in = scenarios_of(find_game(game)).built_in.values()
    if as_json:
        fields = ("id", "kind", "players", "title")
        print_json({"scenarios": [{key: getattr(s, key) for key in fields} for s in built_in]})
        return
    width = max(len(each.id) for each in built_in)
    for each in built_in:
        title = in_language(each.title, chosen_language())
        about = say("scenario", title=title, kind=each.kind, players=each.players)
        print(f"{each.id:{width}}  {about}")


@app.command("check")
def check(
    file: Annotated[Path | None, typer.Argument(help="By default, every built-in one.")] = None,
    game: GameFlag = "sim-wiocha",
    lang: Lang = None,
) -> None:
    """Check that a scenario starts, that its guide can be followed, and that its solution wins."""
    use_language(lang)
    rules = find_game(game)
    if file is not None:
        check_scenario(rules, scenarios_of(rules).find(file))
        print(say("scenario-fine", file=str(file)))
        return
    built_in = [(each, s) for each in GAMES.values() for s in scenarios_of(each).built_in.values()]
    for each, scenario in built_in:
        check_scenario(each, scenario)
    print(say("scenarios-fine", count=len(built_in)))
