"""`remiza play`."""

from contextlib import suppress
from typing import Annotated

import typer

from remiza import Match, new_bot, new_match
from remiza.bots import CutIns, character_of
from remiza.cli.common import (
    Decks,
    GameName,
    Lang,
    Options,
    Packs,
    Seed,
    chosen_language,
    parse_options,
    say,
    split_list,
    use_language,
)
from remiza.cli.editions import EditionFlag, with_edition
from remiza.core.briefs import Brief
from remiza.core.errors import RemizaError
from remiza.core.game import AnyGame
from remiza.core.match import party_of, secrets_of
from remiza.core.narration import Narrator
from remiza.core.party import Writing
from remiza.core.protocol import Move
from remiza.core.scenarios import Scenario
from remiza.core.text import in_language, translate
from remiza.games import find_game, game_of
from remiza.scenarios import brief_of, scenarios_of

ME = 0


def play(
    game: GameName,
    bots: Annotated[
        str | None,
        typer.Option(
            help="A bot for each rival, with commas, as in easy,hard:bold.", show_default="normal"
        ),
    ] = None,
    scenario: Annotated[
        str | None, typer.Option(metavar="ID_OR_FILE", help="Start from a scenario.")
    ] = None,
    decks: Decks = None,
    pack: Packs = None,
    edition: EditionFlag = None,
    option: Options = None,
    seed: Seed = None,
    lang: Lang = None,
) -> None:
    """Play against bots in the terminal."""
    use_language(lang)
    plan: Scenario | None = None
    levels = ["normal"]
    if scenario is not None:
        plan = scenarios_of(find_game(game)).find(scenario)
        levels = [each.bot for each in plan.cast] or levels * (plan.players - 1)
    levels = split_list(bots) or levels
    options = with_edition(game, edition, parse_options(option), pack, split_list(decks))
    match = new_match(
        game,
        len(levels) + 1,
        seed=seed,
        options=options,
        decks=split_list(decks),
        packs=pack,
        scenario=scenario,
    )
    rules, writing = game_of(match.setup), Writing(chosen_language())
    rivals = {seat: new_bot(level, match.setup, seed=seed) for seat, level in enumerate(levels, 1)}
    names = [say("you"), *(_name(rules, seat, level) for seat, level in enumerate(levels, 1))]
    for seat, rival in enumerate(plan.rivals if plan else (), 1):
        names[seat] = in_language(rival.name, chosen_language()) if rival.name else names[seat]
    words = Narrator(rules, match.setup, chosen_language(), names)
    if plan is not None:
        _tell_brief(brief_of(rules, plan, match), words)
    moments = CutIns(rules)
    while True:
        for event in match.events(ME):
            if sentence := words.sentence(event):
                print(sentence)
        if match.result is not None:
            return
        moments.hear(event.kind for event in match.events(None))
        if taken := moments.take(match, rivals):
            match.play(*taken)
            continue
        seat = match.waiting[0]
        if seat == ME:
            move = _ask(rules, match, words, writing)
        else:
            move = rivals[seat].choose(match.view(seat))
        if move is None:
            return
        match.play(seat, move)


def _tell_brief(brief: Brief, words: Narrator) -> None:
    language = chosen_language()
    lines = [in_language(text, language) for text in (brief.title, brief.about) if text]
    if brief.goal:
        lines.append(say("goal", goal=in_language(brief.goal, language)))
    if brief.twist:
        lines.append(say("twist", cards=words.card_names(brief.twist)))
    for seat, hand in enumerate(brief.puzzle.hands if brief.puzzle else ()):
        if hand:
            cards = ", ".join(map(words.card_name, hand))
            lines.append(say("holds", who=words.players[seat], cards=cards))
    if brief.hint:
        lines.append(say("hint", hint=in_language(brief.hint, language)))
    print(*lines, "", sep="\n")


def _name(game: AnyGame, seat: int, level: str) -> str:
    if character := character_of(game, level):
        return f"Bot {seat} ({translate(chosen_language(), f'bot-character-{character}')})"
    return f"Bot {seat}"


def _ask(game: AnyGame, match: Match, words: Narrator, writing: Writing) -> Move | None:
    """None if the player has had enough."""
    view, party = match.view(ME), party_of(match)
    if party is not None:
        words.texts = party.texts(secrets_of(match), view, writing)
    if len(view.moves) > 1 or party is not None:  # a party's reveal is there to be read
        print("", *game.words.describe_view(view, words), "", sep="\n")
    if len(view.moves) == 1:
        return match.moves(ME)[0]
    choices = {str(number): move for number, move in enumerate(match.moves(ME), 1)}
    for number, move in choices.items():
        print(f"{number:>3}. {game.words.describe_move(view, move, words)}")
    while True:
        try:
            answer = input(say("prompt", last=len(choices)) + " ").strip().lower()
        except EOFError:
            return None
        if answer in choices or answer == "q":
            if answer in choices:
                _write(match, choices[answer], writing)
            print()
            return choices.get(answer)
        print(say("not-a-choice", last=len(choices)))


def _write(match: Match, move: Move, writing: Writing) -> None:
    """At a party, offers to put the player's own words in place of the stock line."""
    party = party_of(match)
    if party is None or (key := party.line_for(secrets_of(match), ME, move)) is None:
        return
    with suppress(EOFError):
        prompt = say("own-words", most=party.longest_line)
        while len(line := " ".join(input(prompt + " ").split())) > party.longest_line:
            print(RemizaError("bad-line", most=party.longest_line).message(chosen_language()))
        if line:
            writing.lines[key] = line
