"""What stands out in a report, in plain words. A whole interval must be past the line."""

from collections.abc import Iterator

from remiza.core.text import Language, translate
from remiza.lab.report import Report, wilson

DECK_LEEWAY = 0.16  # of a fair share
PLACE_LEEWAY = 0.10
WORST_PAIRING = 0.30
RARELY_PLAYED = 0.25
DOMINANT_ACTION = 0.45
OFTEN_AT_THE_LIMIT = 0.10
EARLY_WEEK, OFTEN_OUT_EARLY = 5, 0.05


def percent(share: float) -> str:
    """To one decimal place, as every share in a report is shown."""
    return f"{share:.1%}"


def outliers(report: Report, language: Language) -> Iterator[str]:
    """A sentence for each, with the changes between two variants first."""

    def say(key: str, share: float, **values: object) -> str:
        return translate(language, f"lab-outlier-{key}", {"share": percent(share), **values})

    for each in report.against or ():
        if each.kind != "seat" and each.verdict != "unclear":
            measure = translate(language, "lab-measure", {"kind": each.kind, "name": each.name})
            figures = {"before": each.show(each.before), "after": each.show(each.after)}
            yield translate(language, "lab-outlier-change", {"measure": measure, **figures})
    fair = 1 / len(report.seats)
    for kind, rates, leeway in (
        ("deck", report.decks, DECK_LEEWAY),
        ("place", report.places, PLACE_LEEWAY),
    ):
        for rate in rates:
            if rate.low > fair * (1 + leeway) or rate.high < fair * (1 - leeway):
                side = "strong" if rate.win_rate > fair else "weak"
                yield say(kind, rate.win_rate, name=rate.name, side=side, fair=percent(fair))
    for rate in report.pairings:
        if rate.high < WORST_PAIRING or rate.low > 1 - WORST_PAIRING:
            yield say("pairing", rate.win_rate, name=rate.name)
    for card in report.cards:
        if wilson(card.played * card.games, card.games)[1] < RARELY_PLAYED:
            yield say("card", card.played, name=card.name)
    turns = sum(report.actions.values())
    for action, count in report.actions.items():
        if wilson(count, turns)[0] > DOMINANT_ACTION:
            name = translate(language, f"{report.game}-move-{action}")
            yield say("action", count / turns, name=name)
    at_limit = report.endings.get("week_limit", 0)
    if wilson(at_limit, report.games)[0] > OFTEN_AT_THE_LIMIT:
        yield say("limit", at_limit / report.games)
    early = sum(games for week, games in report.first_out.items() if week < EARLY_WEEK)
    if wilson(early, report.games)[0] > OFTEN_OUT_EARLY:
        yield say("early", early / report.games, week=EARLY_WEEK)
