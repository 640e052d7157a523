"""`remiza play`."""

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
from remiza.core.game import AnyGame
from remiza.core.narration import Narrator
from remiza.core.protocol import Move
from remiza.core.text import translate
from remiza.games import find_game

ME = 0


def play(
    game: GameName,
    bots: Annotated[
        str, typer.Option(help="A bot for each rival, with commas, as in easy,hard:bold.")
    ] = "normal",
    decks: Decks = None,
    pack: Packs = None,
    edition: EditionFlag = None,
    option: Options = None,
    seed: Seed = None,
    lang: Lang = None,
) -> None:
    """Play against bots in the terminal."""
    use_language(lang)
    rules, levels = find_game(game), split_list(bots) or []
    options = with_edition(game, edition, parse_options(option), pack, split_list(decks))
    match = new_match(
        game, len(levels) + 1, seed=seed, options=options, decks=split_list(decks), packs=pack
    )
    rivals = {seat: new_bot(level, match.setup, seed=seed) for seat, level in enumerate(levels, 1)}
    names = [say("you"), *(_name(rules, seat, level) for seat, level in enumerate(levels, 1))]
    words = Narrator(rules, match.setup, chosen_language(), names)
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
        move = _ask(rules, match, words) if seat == ME else rivals[seat].choose(match.view(seat))
        if move is None:
            return
        match.play(seat, move)


def _name(game: AnyGame, seat: int, level: str) -> str:
    if character := character_of(game, level):
        return f"Bot {seat} ({translate(chosen_language(), f'bot-character-{character}')})"
    return f"Bot {seat}"


def _ask(game: AnyGame, match: Match, words: Narrator) -> Move | None:
    """None if the player has had enough."""
    view = match.view(ME)
    if len(view.moves) == 1:
        return match.moves(ME)[0]
    print("", *game.words.describe_view(view, words), "", sep="\n")
    choices = {str(number): move for number, move in enumerate(match.moves(ME), 1)}
    for number, move in choices.items():
        print(f"{number:>3}. {game.words.describe_move(view, move, words)}")
    while True:
        try:
            answer = input(say("prompt", last=len(choices)) + " ").strip().lower()
        except EOFError:
            return None
        if answer in choices or answer == "q":
            print()
            return choices.get(answer)
        print(say("not-a-choice", last=len(choices)))
