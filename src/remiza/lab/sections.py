"""A report as titled tables, which the terminal and the HTML page both draw."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from remiza.core.text import Language, translate
from remiza.lab.outliers import percent
from remiza.lab.report import CardRate, Difference, Rate, Report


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
        for name in ("bots", "decks", "bots_by_deck", "pairings", "places"):
            rows = [self._rate(str(rate.name), rate) for rate in getattr(report, name)]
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

    def _cards(self, title: str, cards: Sequence[CardRate]) -> Section:
        rows = [
            self._rate(self.card_names[str(c.name)], c, percent(c.drawn), percent(c.played))
            for c in sorted(cards, key=lambda card: -card.win_rate)
        ]
        columns = self._columns("drawn", "played", "games", "wins", "interval")
        return Section(self.say(title), columns, rows)

    def _columns(self, *names: str) -> list[str]:
        return ["", *(self.say(f"column-{name}") for name in names)]

    def _rate(self, name: str, rate: Rate, *first: str) -> Row:
        interval = f"{percent(rate.low)} – {percent(rate.high)}"
        cells = [name, *first, str(rate.games), percent(rate.win_rate), interval]
        return Row(cells, rate.win_rate, (rate.low, rate.high))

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
