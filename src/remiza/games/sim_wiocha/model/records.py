"""The small types that cards, abilities and decks are made of."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

CardType = Literal["place", "crowd", "person", "property", "event", "special"]
AnyCardType = Literal[CardType, "news"]  # a headline is in no deck or yard
Org = Literal["church", "state", "mafia"]
YardKind = Literal["village", "city"]
Slug = Annotated[
    str, Meta(pattern=r"^[a-z0-9][a-z0-9-]*\Z", max_length=60, extra={"error": "field-slug"})
]
Number = Annotated[int, Meta(ge=0, le=99)]
Signed = Annotated[int, Meta(ge=-99, le=99)]
Line = Annotated[str, Meta(max_length=200, pattern=r"^[^\x00-\x1f\x7f-\x9f\ufffe\uffff]*\Z")]

# Organisations as bits, since a group can belong to several.
CHURCH, STATE, MAFIA = 1, 2, 4
ORG_BITS: dict[Org | None, int] = {None: 0, "church": CHURCH, "state": STATE, "mafia": MAFIA}


def org_names(bits: int) -> tuple[Org, ...]:
    """The organisations in a set of bits, as views list them."""
    return tuple(org for org, bit in ORG_BITS.items() if org and bit & bits)


class Record(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, dict=True):
    """Data from a pack. It is frozen, so whatever is worked out from it may be kept on it."""


class Text(Record, frozen=True):
    """A line in both languages."""

    pl: Line
    en: Line
