"""Putting a scenario's goal and twist into its brief."""

from msgspec.structs import replace

from remiza.core.briefs import Brief, Prose
from remiza.core.text import Language, in_language, translate
from remiza.games.sim_wiocha.engine import SimWiochaEngine
from remiza.games.sim_wiocha.model.setup import PLAYER, Goal, Options
from remiza.games.sim_wiocha.scenarios.model import SimWiochaScenario
from remiza.games.sim_wiocha.scenarios.solving.wording import notes_on


def describe(scenario: SimWiochaScenario, engine: SimWiochaEngine, brief: Brief) -> Brief:
    """Adds what is particular to this game."""
    setup, goal = engine.setup, scenario.goal or Goal()
    is_vote = goal.kind == "win" and not goal.week and 0 < setup.options.weeks < Options().weeks
    week = goal.week or (setup.options.weeks if goal.kind == "survive" or is_vote else 0)
    position = scenario.position
    is_now = goal.kind != "survive" and (position.week, position.active) == (week, PLAYER)

    def sentence(language: Language) -> str:
        name = brief.rival_at(goal.seat).name if goal.kind == "oust" else None
        values = {
            "when": "now" if is_now else "by" if week else "ever",
            "week": week,
            "rivals": setup.players - len(setup.sides[PLAYER]),
            "who": in_language(name, language) if name else str(goal.seat + 1),
            "card": in_language(setup.cards[goal.card].name, language) if goal.card else "",
        }
        kind: str = "vote" if is_vote else goal.kind
        if kind == "oust" and scenario.players > 2:
            kind = "oust-named" if name else "oust-seat"
        return translate(language, f"scenario-goal-{kind}", values)

    return replace(
        brief,
        goal=Prose(pl=sentence("pl"), en=sentence("en")),
        goal_seat=goal.seat if goal.kind in ("oust", "demolish") else None,
        goal_card=goal.card,
        goal_week=week or None,
        twist=scenario.twist.cards,
        allies=scenario.twist.allies,
        deck=setup.decks[PLAYER].cards,
        rewards=scenario.rewards,
        puzzle=notes_on(scenario, engine) if scenario.kind == "puzzle" else None,
    )
