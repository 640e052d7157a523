"""What stands out in a report, in plain words. A whole interval must be past the line."""

from collections.abc import Iterator, Mapping
from math import inf
from statistics import NormalDist

from remiza.core.text import Language, translate
from remiza.lab.counts import wilson
from remiza.lab.drama import PACIFIST
from remiza.lab.report import Report

DECK_LEEWAY = 0.16  # of a fair share
PLACE_LEEWAY = 0.10
WORST_PAIRING = 0.30
RARELY_PLAYED = 0.25
DOMINANT_ACTION = 0.45
OFTEN_AT_THE_LIMIT = 0.10
OFTEN_SET_ASIDE = 0.50
FALSE_ALARMS = 0.05  # the chance of naming any card's effect by luck, however many cards there are
PACIFIST_WINS = 0.40  # of a fair share
# The least and the most of a measure of drama that pass without remark.
USUAL_DRAMA = {
    "largest_yard": (0, 15),
    "raids_with_a_card": (0.50, 1),
    "raids_with_a_third_party": (0.05, 1),
    "raids_on_the_weakest": (0, 0.65),
    "raids_on_the_leader": (0.15, 1),
    **dict.fromkeys(("smash", "kick", "riot", "demolish"), (0.12, 0.45)),
    "anger_from_cards": (0, 0.25),
    "outs_by_a_card": (0, 0.25),
    "early_outs": (0, 0.10),
}


def percent(share: float) -> str:
    """To one decimal place, as every share in a report is shown."""
    return f"{share:.1%}"


def outliers(report: Report, language: Language, card_names: Mapping[str, str]) -> Iterator[str]:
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
    yield from _drama(report, language)
    yield from _cards(report, language, card_names)
    turns = sum(report.actions.values())
    for action, count in report.actions.items():
        if wilson(count, turns)[0] > DOMINANT_ACTION:
            name = translate(language, f"{report.game}-move-{action}")
            yield say("action", count / turns, name=name)
    at_limit = report.endings.get("week_limit", 0)
    if wilson(at_limit, report.games)[0] > OFTEN_AT_THE_LIMIT:
        yield say("limit", at_limit / report.games)


def _drama(report: Report, language: Language) -> Iterator[str]:
    usual = USUAL_DRAMA | {PACIFIST: (0, PACIFIST_WINS / len(report.seats))}
    for each in report.drama:
        least, most = usual.get(each.name, (0, inf))
        if each.high < least or each.low > most:
            side, line = ("low", least) if each.high < least else ("high", most)
            name = translate(language, f"lab-drama-{each.name}")
            values = {"name": name, "value": each.show(each.value), "line": each.show(line)}
            yield translate(language, "lab-outlier-drama", {"side": side, **values})


def _cards(report: Report, language: Language, names: Mapping[str, str]) -> Iterator[str]:
    unwanted = []
    for card in sorted(report.cards, key=lambda card: -card.sureness):
        values = {"name": names[str(card.name)]}
        by_luck = 2 * NormalDist().cdf(-abs(card.sureness))
        if card.effect and by_luck < FALSE_ALARMS / len(report.cards):
            values |= {"side": "strong" if card.effect > 0 else "weak"}
            values |= {"points": f"{abs(card.effect) * 100:.1f}"}
            yield translate(language, "lab-outlier-effect", values)
        if wilson(card.played * card.games, card.games)[1] < RARELY_PLAYED:
            yield translate(language, "lab-outlier-card", values | {"share": percent(card.played)})
        elif wilson(card.set_aside_rate * card.games, card.games)[0] > OFTEN_SET_ASIDE:
            unwanted.append((card.set_aside_rate, values["name"]))
    if unwanted:
        cards = ", ".join(f"{name} ({rate:.0%})" for rate, name in sorted(unwanted, reverse=True))
        yield translate(language, "lab-outlier-unwanted", {"cards": cards})
