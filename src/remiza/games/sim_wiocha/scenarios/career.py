"""The deck that a player brings to a chapter of the career."""

from collections import Counter
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from remiza.games.sim_wiocha.scenarios.model import SimWiochaScenario


def with_deck(scenario: SimWiochaScenario, deck: Mapping[str, int]) -> SimWiochaScenario:
    """The same scenario, with those cards as seat 0's deck."""
    yards = [
        replace(yard, deck=None, cards=dict(deck)) if seat == 0 else yard
        for seat, yard in enumerate(scenario.position.yards)
    ]
    return replace(scenario, position=replace(scenario.position, yards=tuple(yards)))


def with_usual_deck(
    scenario: SimWiochaScenario, built_in: Iterable[SimWiochaScenario]
) -> SimWiochaScenario:
    """A chapter that names no deck gets that of a player who always took the first reward."""
    own = scenario.position.yards[:1]
    if scenario.kind != "career" or any(yard.deck or yard.cards for yard in own):
        return scenario
    chapters = [each for each in built_in if each.kind == "career"]
    ids = [chapter.id for chapter in chapters]
    if scenario.id not in ids:
        return scenario
    taken = Counter(chapter.rewards[0] for chapter in chapters[: ids.index(scenario.id)])
    return with_deck(scenario, Counter(chapters[0].position.yards[0].cards) + taken)
