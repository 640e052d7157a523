"""Bends the catalogues' words to their case, number and gender."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from remiza.core.text import Language, translate

# English has no accusative, and its genitive is the possessive.
Case = Literal["nominative", "genitive", "accusative"]


@dataclass(frozen=True)
class Noun:
    """A noun in one case and number, with the gender that its adjectives must take."""

    text: str
    gender: str
    case: Case
    plural: bool


@lru_cache(maxsize=8192)
def _message(language: Language, key: str, values: tuple[tuple[str, object], ...]) -> str:
    # A part that a phrase does not need is empty, and leaves its space behind.
    return re.sub(" +", " ", translate(language, key, dict(values))).strip(" ")


class Grammar:
    """The words of one language. English needs no more than this class does."""

    def __init__(self, language: Language) -> None:
        self.language = language

    def message(self, key: str, **values: object) -> str:
        """Any message of the catalogues."""
        return _message(self.language, key, tuple(values.items()))

    def say(self, key: str, **values: object) -> str:
        """A message of `phrases.ftl`."""
        return self.message(f"phrase-{key}", **values)

    def parts(self, key: str) -> list[str]:
        """A message that lists several things, with bars between them."""
        return [part.strip() for part in self.say(key).split("|")]

    def noun(self, name: str, case: Case = "nominative", plural: bool = False) -> Noun:
        """The noun `phrase-noun-NAME`, in the form asked for."""
        return Noun(self.parts(f"noun-{name}")[plural], "neuter", case, plural)

    def player(self, name: str, case: Case) -> str:
        """The player `phrase-who-NAME`."""
        return self.parts(f"who-{name}")[case == "genitive"]

    def counted(self, name: str, number: int) -> Noun:
        """The noun as an object after a numeral."""
        return self.noun(name, "accusative", plural=number != 1)

    def agree(self, adjective: str, noun: Noun) -> str:
        """An adjective, given in its dictionary form, as it stands beside the noun."""
        return adjective

    def link(self, lead: str, rest: str) -> str:
        """Two pieces side by side, where the second may change how the first ends."""
        if lead == "a" and re.match("“?[aeiou]", rest, re.IGNORECASE):
            lead = "an"
        elif lead == "then" and rest.startswith("if "):
            lead += ","
        return f"{lead} {rest}".strip()

    def series(self, items: list[str], last: str) -> str:
        """A list with commas, whose last item is joined on by the message `last`."""
        if len(items) == 1:
            return items[0]
        return self.say(last, first=", ".join(items[:-1]), second=items[-1])


class _Polish(Grammar):
    def noun(self, name: str, case: Case = "nominative", plural: bool = False) -> Noun:
        gender, *forms = self.parts(f"noun-{name}")
        return Noun(forms[_column(case, plural)], gender, case, plural)

    def player(self, name: str, case: Case) -> str:
        return self.parts(f"who-{name}")[case != "nominative"]

    def counted(self, name: str, number: int) -> Noun:
        few = number % 10 in (2, 3, 4) and number % 100 not in (12, 13, 14)
        return self.noun(name, "accusative" if few or number == 1 else "genitive", number != 1)

    def agree(self, adjective: str, noun: Noun) -> str:
        ending = _ENDINGS[noun.gender][_column(noun.case, noun.plural)]
        if ending == "y" or not adjective:
            return adjective
        if adjective == "jeden":
            return "jedno" if ending == "e" else "jedn" + ending
        if adjective.endswith("ój"):
            return adjective[:-2] + "oj" + ending if ending != "ych" else adjective[:-2] + "oich"
        if adjective.endswith("i"):
            hard = adjective[-2] in "kg" and ending in ("a", "ą")
            return adjective[:-1] + ending if hard else adjective + ending.removeprefix("y")
        return adjective[:-1] + ending

    def link(self, lead: str, rest: str) -> str:
        if lead.endswith(" z") and rest.startswith("sw"):
            lead += "e"
        elif lead.endswith(" na"):
            rest = {"go": "niego", "ją": "nią", "je": "nie"}.get(rest, rest)
        elif lead[-1:].isalnum() and rest.startswith("jeśli "):
            lead += ","
        return f"{lead} {rest}".strip()


# In the order in which a Polish noun lists its forms. No plural of men is ever a subject.
_ENDINGS = {
    "personal": ("y", "ego", "ego", "e", "ych"),
    "masculine": ("y", "ego", "y", "e", "ych"),
    "feminine": ("a", "ej", "ą", "e", "ych"),
    "neuter": ("e", "ego", "e", "e", "ych"),
}


def _column(case: Case, plural: bool) -> int:
    if plural:
        return 4 if case == "genitive" else 3
    return ("nominative", "genitive", "accusative").index(case)


GRAMMARS: dict[Language, Grammar] = {"pl": _Polish("pl"), "en": Grammar("en")}


def sentence(text: str) -> str:
    """With a capital letter and a full stop."""
    return capitalised(text) + "."


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters alone."""
    return text[:1].upper() + text[1:]
