"""Prints the JSON Schema from which the web client's types are generated."""

import json

import msgspec

from remiza.games.sim_wiocha.model.cards import Card, Deck
from remiza.games.sim_wiocha.packs.workshop import (
    CardForm,
    Carried,
    Catalogue,
    PastedDeck,
    Review,
    Upload,
)
from remiza.games.sim_wiocha.review.report import GameReview
from remiza.games.sim_wiocha.text.faces import Face
from remiza.lab.trial import Progress
from remiza.server.http.openapi import WIRE_TYPES

_, definitions = msgspec.json.schema_components(
    [
        *WIRE_TYPES,
        Face,
        Deck,
        Card,
        CardForm,
        Carried,
        Catalogue,
        PastedDeck,
        Review,
        Upload,
        Progress,
        GameReview,
    ]
)
for definition in definitions.values():
    for field in definition["properties"].values():
        for option in field.get("anyOf", [field]):
            if option == {"type": "object"}:  # dict[str, Any]
                option["additionalProperties"] = True
everything = {name: {"$ref": f"#/$defs/{name}"} for name in definitions}
print(json.dumps({"title": "Protocol", "properties": everything, "$defs": definitions}))
