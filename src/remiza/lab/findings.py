"""An experiment's whole report: the figures, and what stands out among them in words."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from remiza.core.text import Language, translate
from remiza.games import find_game
from remiza.lab.batches import Batch
from remiza.lab.outliers import outliers
from remiza.lab.plan import Plan, Variant
from remiza.lab.report import build_report
from remiza.lab.sections import Sections


def findings(
    plan: Plan,
    batch: Batch,
    crashes: list[dict[str, Any]],
    language: Language,
    change: Sequence[str],
) -> Sections:
    """Each of `crashes` has the fields of a `Crash`, with the name of a file as its `save`."""
    report = build_report(plan, batch)
    report.crashes = crashes
    names: dict[str, str] = {}
    for variant in reversed(plan.variants):  # so that a renamed card keeps its first name
        names |= _card_names(variant, language)
    report.outliers = [about_crash(crash, language) for crash in crashes]
    report.outliers += outliers(report, language, names)
    return Sections(report, language, names, change)


def about_crash(crash: dict[str, Any], language: Language) -> str:
    """What went wrong, and where its save is."""
    shown = {"move": str(crash["move"] or "-"), "seat": str(crash["seat"])}
    return translate(language, "lab-crash", crash | shown)


def _card_names(variant: Variant, language: Language) -> dict[str, str]:
    if not variant.decks:
        return {}
    faces = find_game(variant.setup.game).faces(replace(variant.setup, decks=variant.decks))
    return {face.id: getattr(face.name, language) for face in faces}
