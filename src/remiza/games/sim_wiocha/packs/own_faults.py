"""Faults in a browser's own work. Its ids are random, so they go by names, and name no file."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from remiza.core.errors import RemizaError
from remiza.core.files import Fault, FileFaults
from remiza.core.text import Language
from remiza.games.sim_wiocha.model.cards import Card
from remiza.games.sim_wiocha.packs.card_names import names_in
from remiza.games.sim_wiocha.packs.merging import Pack


def without_id(error: RemizaError) -> RemizaError:
    """Of a card that a deck lists and that is gone, nothing but the id is left to show."""
    return RemizaError("deck-lost-card") if error.code == "deck-unknown-card" else error


def named_in(language: Language, error: RemizaError, by_name: Mapping[str, Card]) -> RemizaError:
    """A deck's faults name its cards in Polish, which `by_name` goes by."""
    card = by_name.get(str(error.details.get("card")))
    named = {"card": getattr(card.name, language)} if card else {}
    return RemizaError(error.code, **error.details | named) if named else without_id(error)


@contextmanager
def faults_by_name(pack: Pack) -> Iterator[None]:
    """Rewords the faults that are raised within."""

    def renamed(fault: Fault) -> Fault:
        section, key, *_ = [*fault.key.split("."), ""]
        entry = {"cards": pack.cards, "decks": pack.decks}.get(section, {}).get(key, {})
        name = next(filter(None, names_in(entry)), fault.key)
        return fault._replace(key=name[:70], error=without_id(fault.error))

    try:
        yield
    except FileFaults as found:
        raise FileFaults("", list(map(renamed, found.faults))) from None
