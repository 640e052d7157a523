"""A report as titled tables, which the terminal and the HTML page both draw."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from remiza.core.text import Language, translate
from remiza.lab.card_rates import CardRate
from remiza.lab.counts import Rate
from remiza.lab.drama import Measure
from remiza.lab.outliers import percent
from remiza.lab.report import Difference, Report


class Row(NamedTuple):
    """Its cells, and where it has one, the figure to draw as a bar."""

    cells: Sequence[str]
    bar: float | None = None  # from 0 to 1
    interval: tuple[float, float] | None = None


class Section(NamedTuple):
    """One titled table."""

    title: str
    columns: Sequence[str]
    rows: Sequence[Row]


def rate_row(rate: Rate) -> Row:
    """Its name, games, wins and interval."""
    interval = f"{percent(rate.low)} – {percent(rate.high)}"
    cells = [str(rate.name), str(rate.games), percent(rate.win_rate), interval]
    return Row(cells, rate.win_rate, (rate.low, rate.high))


def _cells(measure: Measure | None) -> tuple[str, str]:
    if measure is None:
        return "", ""
    value, low, high = map(measure.show, (measure.value, measure.low, measure.high))
    return value, f"{low} – {high}"


class Sections:
    """Iterates over those of a report's tables that have any rows."""

    def __init__(
        self,
        report: Report,
        language: Language,
        card_names: Mapping[str, str],
        change: Sequence[str],
    ) -> None:
        self.change = change  # what the second variant differs by, as the user wrote it
        self.report = report
        self.language = language
        self.card_names = card_names

    def say(self, key: str, **values: object) -> str:
        """One of the lab's messages, in the report's language."""
        return translate(self.language, f"lab-{key}", values)

    def headline(self) -> str:
        """What was played, by whom, and whether it was cut short."""
        report, title = self.report, translate(self.language, f"{self.report.game}-title")
        bots = ", ".join(seat.bot for seat in report.seats)
        text = self.say(
            "headline", title=title, games=report.games, bots=bots, seed=str(report.seed)
        )
        if self.change:
            text += " " + self.say("change", change=", ".join(self.change))
        return f"{text} {self.say('interrupted')}" if report.interrupted else text

    def __iter__(self) -> Iterator[Section]:
        return (section for section in self._all() if section.rows)

    def _all(self) -> Iterator[Section]:
        report = self.report
        changes = [self._change(each) for each in report.against or () if each.kind != "seat"]
        columns = self._columns("before", "after", "change", "interval", "verdict")
        yield Section(self.say("against"), columns, changes)
        yield self._cards("changed-cards", report.changed_cards)
        yield self._drama()
        for name in ("bots", "decks", "bots_by_deck", "pairings", "places"):
            rows = [rate_row(rate) for rate in getattr(report, name)]
            yield Section(self.say(name), self._columns("games", "wins", "interval"), rows)
        unit = translate(self.language, f"{report.game}-length-unit")
        length = self.say(
            "length", unit=unit, median=report.length.median, mean=str(report.length.mean)
        )
        yield self._shares(length, report.length.counts)
        if len(report.seats) > 2:  # with two, that is the game's length
            yield self._shares(self.say("first-out"), report.first_out)
        yield self._shares(self.say("endings"), report.endings, f"{report.game}-ending")
        yield self._shares(self.say("actions"), report.actions, f"{report.game}-move")
        yield self._shares(self.say("anger"), report.anger, f"{report.game}-anger-from")
        yield self._cards("cards", report.cards)

    def _drama(self) -> Section:
        before, after = (
            {each.name: each for each in drama}
            for drama in (self.report.drama, self.report.changed_drama)
        )
        shown = (before, after) if after else (before,)
        rows = [
            Row([self.say(f"drama-{name}"), *(c for each in shown for c in _cells(each.get(name)))])
            for name in before | after
        ]
        columns = ("before", "interval", "after", "interval") if after else ("value", "interval")
        return Section(self.say("drama"), self._columns(*columns), rows)

    def _cards(self, title: str, cards: Sequence[CardRate]) -> Section:
        rows = [self._card(card) for card in sorted(cards, key=lambda card: -card.sureness)]
        columns = self._columns("draws", "played", "set-aside", "effect", "interval")
        return Section(self.say(title), columns, rows)

    def _card(self, card: CardRate) -> Row:
        cells = [self.card_names[str(card.name)], str(card.draws)]
        cells += [percent(card.play_rate), percent(card.set_aside_rate)]
        if card.effect is None or card.effect_low is None or card.effect_high is None:
            return Row([*cells, "", ""])
        cells += [f"{card.effect:+.1%}", f"{card.effect_low:+.0%} – {card.effect_high:+.0%}"]
        fair = 1 / len(self.report.seats)  # the bar starts from the line that the page draws there
        bar, low, high = (
            min(max(fair + each, 0), 1) for each in (card.effect, card.effect_low, card.effect_high)
        )
        return Row(cells, bar, (low, high))

    def _columns(self, *names: str) -> list[str]:
        return ["", *(self.say(f"column-{name}") for name in names)]

    def _shares(self, title: str, counts: Mapping[Any, int], names: str | None = None) -> Section:
        total, most = sum(counts.values()), max(counts.values(), default=0)
        rows = []
        for key, count in counts.items():
            name = translate(self.language, f"{names}-{key}") if names else str(key)
            rows.append(Row([name, str(count), percent(count / total)], count / most))
        return Section(title, self._columns("count", "share"), rows)

    def _change(self, each: Difference) -> Row:
        interval = ""
        if each.low is not None and each.high is not None:
            interval = f"{each.show(each.low, '+')} – {each.show(each.high, '+')}"
        figures = [each.show(each.before), each.show(each.after), each.show(each.change, "+")]
        name = self.say("measure", kind=each.kind, name=each.name)
        return Row([name, *figures, interval, self.say(f"verdict-{each.verdict}")])
