"""A puzzle's open hands and its solution, as the player is shown them."""

from collections.abc import Sequence
from itertools import groupby

from remiza.core.briefs import Prose, PuzzleNotes, SolutionLine
from remiza.core.protocol import DONE
from remiza.core.text import Language, in_language, translate
from remiza.games.sim_wiocha.engine import SimWiochaEngine
from remiza.games.sim_wiocha.model.setup import PLAYER
from remiza.games.sim_wiocha.scenarios.model import SimWiochaScenario
from remiza.games.sim_wiocha.scenarios.solving.lines import Ply, follow, name_of
from remiza.games.sim_wiocha.text.faces import face_of

LONGEST_LINE = 600  # as much as a `Prose` holds


def notes_on(scenario: SimWiochaScenario, engine: SimWiochaEngine) -> PuzzleNotes:
    """Moves of one kind in a row, such as a raid's pairs, share a line."""
    plies = [ply for ply in follow(engine, scenario.solution) if _is_worth_saying(ply)]
    runs = (list(run) for _, run in groupby(plies, lambda ply: (ply.seat, ply.move[0])))
    return PuzzleNotes(
        hands=tuple(() if s == PLAYER else tuple(p.hand) for s, p in enumerate(engine.players)),
        solution=tuple(
            SolutionLine(
                run[0].seat, Prose(pl=_line(run, scenario, "pl"), en=_line(run, scenario, "en"))
            )
            for run in runs
        ),
        explanation=scenario.explanation,
    )


def _is_worth_saying(ply: Ply) -> bool:
    is_only_victim = ply.move[0] == "raid" and len(ply.before.players) == 2
    return ply.step is not None and ply.move != DONE and not is_only_victim


def _line(run: Sequence[Ply], scenario: SimWiochaScenario, language: Language) -> str:
    label = translate(language, f"sim-wiocha-move-{run[0].move[0]}", {}).rstrip("!")
    details = "; ".join(filter(None, (_details(ply, scenario, language) for ply in run)))
    line = f"{label}: {details}" if details else label
    return line if len(line) <= LONGEST_LINE else f"{line[: LONGEST_LINE - 1]}…"


def _details(ply: Ply, scenario: SimWiochaScenario, language: Language) -> str:
    engine, (verb, *parts) = ply.before, ply.move
    if verb == "choose" and (choice := engine.view(None, ()).choice):
        if not choice.targets:
            face = face_of(engine.cards[choice.card], engine.cards)
            return in_language(face.options[choice.block][int(parts[0])], language)
        parts = [choice.targets[int(parts[0])]]
    if verb == "use":
        del parts[1]  # which of the card's abilities
    names = []
    for name in name_of(engine, tuple(parts)).split():
        card = name.rpartition(":")[2].partition("#")[0]
        if card in engine.cards:
            names.append(in_language(engine.cards[card].name, language))
        elif name == str(PLAYER) or len(engine.players) > 2:
            names.append(_player(scenario, int(name), language))
    if verb == "attack" and len(parts) == 1:
        return translate(language, "puzzle-unopposed", {"card": names[0]})
    return " → ".join(names)


def _player(scenario: SimWiochaScenario, seat: int, language: Language) -> str:
    if name := seat != PLAYER and scenario.cast[seat - 1].name:
        return in_language(name, language)
    return translate(language, "puzzle-seat", {"seat": seat + 1})
