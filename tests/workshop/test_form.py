"""The editor's form: whatever its pickers offer makes a sound card."""

import json
import re
from random import Random
from typing import get_args

import msgspec
import pytest

from remiza import loads
from remiza.core.editions import EDITIONS
from remiza.games import GAMES
from remiza.games.sim_wiocha.model import abilities
from remiza.games.sim_wiocha.packs.form.mending import mended
from remiza.games.sim_wiocha.packs.loading import built_in
from remiza.server.jobs.workshop import start_sandbox

WORKSHOP = GAMES["sim-wiocha"].workshop
GOATS = {"type": "crowd", "name": "Kozy"}


def form_of(card, language="en"):
    form = WORKSHOP.card_form({"edition": "second", "cards": {"kozy": card}}, "kozy", language)
    return json.loads(msgspec.json.encode(form))


def every(lines):
    for line in lines:
        yield line
        yield from every(line["lines"])


def slots_of(form):
    return [slot for line in every(form["lines"]) for slot in line["slots"]]


def words(form, name):
    return [c["word"] for slot in slots_of(form) if slot["name"] == name for c in slot["choices"]]


def take(card, path, patch):
    """As the page does."""
    record = card
    for step in path:
        if step == len(record):
            record.append({})
        record = record.setdefault(step, {}) if isinstance(step, str) else record[step]
    record.update(patch)
    for name in [name for name, value in patch.items() if value is None and path]:
        del record[name]


def test_opening_a_built_in_card_changes_nothing_in_it():
    for edition in EDITIONS:
        assert [key for key, card in built_in(edition).cards.items() if mended(card) != card] == []


def test_any_run_of_offered_choices_leaves_a_sound_card_that_has_what_was_chosen():
    luck, offered = Random(1), set()
    for start in luck.sample(sorted(built_in().cards), 12):
        form = form_of(GOATS | {"like": start, "type": built_in().cards[start].type})
        for _ in range(15):
            card, slots = form["card"], slots_of(form)
            offered |= {*words(form, "do"), *words(form, "timing")}
            slot = luck.choice([each for each in slots if each["choices"] or each["numbers"]])
            if slot["kind"] == "number":
                word = luck.choice(slot["numbers"][:3] + slot["numbers"][-1:])
                patch = {slot["name"]: word}
            else:
                word, _, patch = luck.choice(slot["choices"]).values()
            take(card, slot["path"], patch)
            form = form_of(card, luck.choice(["pl", "en"]))
            assert form["faults"] == []
            same = [
                s for s in slots_of(form) if (s["path"], s["name"]) == (slot["path"], slot["name"])
            ]
            if slot["kind"] in ("pick", "number"):
                assert [each["value"] for each in same] in ([str(word)], [])
    assert offered >= {*get_args(abilities.PlayerVerb), *abilities.BLOCKS, *abilities.TRIGGERED}


def test_pickers_follow_the_target_and_the_timing():
    def aimed(timing, **target):
        ability = {"timing": timing, "effects": [{"do": "gain", "amount": 1}]}
        return form_of(GOATS | {"abilities": [ability | ({"target": target} if target else {})]})

    assert not {"exhaust", "foil"} & {*words(aimed("turn"), "do")}
    assert words(aimed("turn"), "who") == ["you", "rivals", "everybody"]
    assert "foe" in words(aimed("raided"), "who")
    assert "exhaust" in words(aimed("turn", kind="group"), "do")
    assert not {"refresh", "foil", "resistance"} & {*words(aimed("turn", kind="group"), "do")}
    assert {"refresh", "foil"} <= {*words(aimed("enter", kind="group", role="attacker"), "do")}


@pytest.mark.parametrize("language", ["pl", "en"])
def test_every_picker_has_words(language):
    for key, card in list(built_in().cards.items())[::4]:
        for slot in slots_of(form_of(GOATS | {"like": key, "type": card.type}, language)):
            labels = [slot["label"], *(choice["label"] for choice in slot["choices"])]
            assert all(labels), slot["name"]
            assert not re.search("_|editor-", " ".join(labels))


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("kind", ["place", "property", "special", "news"])
@pytest.mark.parametrize("key", ["kozy", "rolnicy"])
def test_a_card_can_be_tried_even_if_it_replaces_one_of_the_scenery(edition, kind, key):
    card = form_of(GOATS | {"type": kind, "cost": 30})["card"]
    job = {"pack": {"edition": edition, "cards": {key: card}}, "card": key}
    match = loads(start_sandbox("sim-wiocha", json.dumps(job).encode())[1])
    if kind == "news":
        assert match.view(0).news.coming == key
    else:
        assert [move for move in match.moves(0) if key in move]


def test_whatever_mending_changes_is_told_in_the_pickers_words():
    boost = {"target": {"kind": "place"}, "effects": [{"do": "strength", "amount": 1}]}
    card = GOATS | {"abilities": [boost | {"timing": "turn"}]}
    form = form_of(card)
    assert form["notices"] == [
        "“changes strength by” no longer fits, so it has become “changes resistance by”."
    ]
    assert form_of(form["card"])["notices"] == []
    bonus = {"stat": "strength", "amount": 1}
    event = {"type": "event", "bonuses": [bonus], "abilities": [*form["card"]["abilities"]] * 2}
    assert form_of(GOATS | event, "pl")["notices"][:2] == [
        "Karta tego typu nie ma stałych premii, więc znikają.",
        "Karta tego typu ma jedną zdolność, więc zostaje tylko pierwsza.",
    ]


def test_the_owner_is_never_offered_to_take_from_the_owner():
    raided = {"timing": "raided", "effects": [{"do": "steal", "who": "foe", "amount": 2}]}
    form = form_of(GOATS | {"type": "special", "abilities": [raided]})
    assert form["card"]["abilities"][0]["effects"][0]["who"] == "rivals"
    assert words(form, "who") == ["rivals", "everybody"]


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_tried_headline_comes_out_and_acts_as_its_authors_turn_ends(edition):
    riot = {"timing": "enter", "effects": [{"do": "anger", "who": "everybody", "amount": 2}]}
    card = {"type": "news", "name": "Kozy", "from_week": 20, "abilities": [riot]}
    job = {"pack": {"edition": edition, "cards": {"kozy": card}}, "card": "kozy"}
    match = loads(start_sandbox("sim-wiocha", json.dumps(job).encode())[1])
    match.play(0, ("end_turn",))
    view = match.view(0)
    assert view.news.now == "kozy"
    assert [player.anger for player in view.players] == [3, 3]
