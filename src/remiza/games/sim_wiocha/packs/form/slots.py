"""The shape of a form, and the making of one record's pickers."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Literal

import msgspec
from msgspec import Struct, inspect

from remiza.core.text import Language, has_message, translate
from remiza.games.sim_wiocha.packs.form.mending import Data, Fits, Path, patched


class FormChoice(Struct, frozen=True):
    """Taking it lays `patch` over the slot's record. A null there stands for the default."""

    word: str
    label: str
    patch: dict[str, Any]


class FormSlot(Struct, frozen=True):
    """One picker in a sentence. A number or a tag goes into the field `name` of its record."""

    kind: Literal["pick", "number", "tag", "dice", "add"]
    name: str
    path: tuple[str | int, ...]  # of its record in the card; one that is missing is made
    label: str
    before: str  # the words of the sentence that lead up to it
    value: str  # the word, number or tag that is taken, if any
    choices: list[FormChoice] = []
    numbers: list[int] = []
    is_extra: bool = False  # it says nothing yet, and may be kept out of sight


class FormLine(Struct, frozen=True):
    """A sentence, and those under it."""

    name: str
    slots: list[FormSlot]
    lines: list["FormLine"] = []
    removes: tuple[str | int, ...] = ()  # the item of a list that it stands for, if that may go


@cache
def _field(record: type[Struct], name: str) -> tuple[Any, Any]:
    """Its type, with any None left out, and its default."""
    info = inspect.type_info(record)
    assert isinstance(info, inspect.StructType)
    field = next(each for each in info.fields if each.name == name)
    kind = field.type.types[0] if isinstance(field.type, inspect.UnionType) else field.type
    kind = kind.type if isinstance(kind, inspect.Metadata) else kind
    return kind, None if field.default is msgspec.NODEFAULT else field.default


def longest(record: type[Struct], name: str) -> int:
    """The most items, or letters, that a field may have."""
    return int(_field(record, name)[0].max_length)


@dataclass(frozen=True)
class Slots:
    """Makes the pickers of one record. One with no choice is left out, unless `always`."""

    language: Language
    shape: type[Struct]
    record: Data
    path: Path
    fits: Fits = lambda _: True

    def part(self, name: str, kind: type[Struct]) -> "Slots":
        """For the record in one of its fields."""
        return Slots(
            self.language,
            kind,
            self.record.get(name, {}),
            (*self.path, name),
            lambda part: self.allows({name: part}),
        )

    def unchecked(self) -> "Slots":
        """For choices that are known to fit."""
        return replace(self, fits=lambda _: True)

    def allows(self, patch: Data) -> bool:
        """Whether the record still fits with that change."""
        return self.fits(patched(self.record, patch))

    def value(self, name: str) -> Any:
        """Or the field's default."""
        return self.record.get(name, _field(self.shape, name)[1])

    def say(self, key: str) -> str:
        """The message `editor-KEY`."""
        return translate(self.language, f"editor-{key}")

    def slot(self, kind: Any, name: str, value: object, words: str = "", **more: Any) -> FormSlot:
        """Its messages are named after `words`, or else after its field."""
        words = words or name
        before = self.say(f"before-{words}") if has_message(f"editor-before-{words}") else ""
        label = self.say(words) if has_message(f"editor-{words}") else before
        shown = "" if value is None else str(value)
        return FormSlot(kind, name, self.path, label, before, shown, **more)

    def choose(
        self,
        name: str,
        value: str,
        patches: Mapping[str, Data],
        prefix: str,
        always: bool = False,
        **more: Any,
    ) -> list[FormSlot]:
        """A word's label is the message `PREFIX-WORD`, and that of none is `editor-no-NAME`."""

        def label(word: str) -> str:
            return translate(self.language, f"{prefix}-{word}") if word else self.say(f"no-{name}")

        choices = [
            FormChoice(word, label(word), patch)
            for word, patch in patches.items()
            if word == value or self.allows(patch)
        ]
        is_moot = len(choices) < 2 and not always
        return [] if is_moot else [self.slot("pick", name, value, choices=choices, **more)]

    def pick(
        self, name: str, options: Iterable[str], prefix: str, extra: bool = False, **more: Any
    ) -> list[FormSlot]:
        """Among words for one field, where "" is none. An `extra` one hides at its default."""
        value = self.value(name) or ""
        patches = {word: {name: word or None} for word in (*options, value)}
        is_extra = extra and value == (_field(self.shape, name)[1] or "")
        return self.choose(name, value, patches, prefix, is_extra=is_extra, **more)

    def flag(self, name: str, extra: bool = True) -> list[FormSlot]:
        """Worded either way, as `editor-NAME-yes` and `editor-no-NAME`."""
        value = "yes" if self.value(name) else ""
        patches = {"": {name: False}, "yes": {name: True}}
        return self.choose(name, value, patches, f"editor-{name}", is_extra=extra and not value)

    def number(self, name: str, extra: bool = False, words: str = "") -> list[FormSlot]:
        """Within the field's bounds, as far as the checks allow."""
        (kind, default), value = _field(self.shape, name), self.value(name)
        numbers = list(range(kind.ge, kind.le + 1))
        # The checks mind only a number's sign, and how it stands to the record's other numbers.
        others = [each for each in self.record.values() if type(each) is int]
        edges = sorted({kind.ge, 0, 1, *others, *(each + 1 for each in others)} & {*numbers})
        is_allowed = {edge: self.allows({name: edge}) for edge in edges}
        numbers = [n for n in numbers if is_allowed[max(edge for edge in edges if edge <= n)]]
        is_optional = default is None and name != "amount" and self.allows({name: None})
        if len(numbers) + is_optional < 2:
            return []
        blank = [FormChoice("", self.say("no-number"), {name: None})] * is_optional
        is_extra = extra and value == default
        more = {"numbers": numbers, "choices": blank, "is_extra": is_extra}
        return [self.slot("number", name, value, words, **more)]

    def tag(self, name: str, *special: str, required: bool = False) -> list[FormSlot]:
        """The page lists the tags, since it knows all of its own cards."""
        if not self.allows({name: "any-tag"}):
            return []
        choices = [FormChoice("", self.say("no-number"), {name: None})] * (not required)
        choices += [FormChoice(word, self.say(word), {name: word}) for word in special]
        value = self.value(name)
        return [self.slot("tag", name, value, choices=choices, is_extra=not value)]

    def adder(self, name: str, field: Path, item: Data) -> FormLine:
        """A button that puts an item at that place in one of its lists."""
        label = self.say(f"add-{name}")
        choices = [FormChoice(name, label, item)]
        slot = FormSlot("add", f"add-{name}", (*self.path, *field), label, "", "", choices)
        return FormLine("add", [slot])
