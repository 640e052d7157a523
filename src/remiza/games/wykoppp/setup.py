"""Options and presets."""

from collections.abc import Mapping, Sequence
from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from remiza.core.errors import RemizaError
from remiza.core.protocol import Setup, Source

HOUSE_RULES = ("vote_own", "round_up", "comment_mood", "janitor_acts", "head_start", "slow_blog")
FEWEST_AT_A_PARTY = 3


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    """docs/rules explains each."""

    preset_defaults: ClassVar[Mapping[str, Mapping[str, object]]] = {"party": {"rounds": 7}}

    rounds: Annotated[int, Meta(ge=1, le=50)] = 12
    rules: Literal["original", "balanced", "party"] = "original"
    # House rules. None follows the preset.
    vote_own: bool | None = None
    round_up: bool | None = None
    comment_mood: bool | None = None
    janitor_acts: bool | None = None
    head_start: bool | None = None
    slow_blog: bool | None = None
    hot_topic_flat: bool = False
    glass: bool = False


class WykopppSetup(Setup, frozen=True):
    """Its house rules are all true or false, with none left to the preset."""

    options: Options


def make_setup(
    players: int, options: Options, decks: Sequence[Source] | None, packs: Sequence[Source] | None
) -> WykopppSetup:
    """Refuses decks and packs, since the game has no cards."""
    if decks or packs:
        raise RemizaError("no-cards", game="wykoppp")
    if options.rules == "party" and players < FEWEST_AT_A_PARTY:
        raise RemizaError("wykoppp-small-party", least=FEWEST_AT_A_PARTY)
    # The preset is spelled out, so that a save keeps its rules if the preset changes.
    preset = {
        rule: options.rules == "balanced" for rule in HOUSE_RULES if getattr(options, rule) is None
    }
    return WykopppSetup("wykoppp", players, replace(options, **preset))
